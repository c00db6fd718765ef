/** What is shown lives in the address, as in `#tools/get_page?url=/a/`, so Back, reload and bookmarks work. */
export interface Route {
  view: string;
  /** A tool's name. */
  item?: string;
  params: Record<string, string>;
}

export interface View {
  element: HTMLElement;
  show(route: Route): void;
}

export function currentRoute(): Route {
  const [, view = "", item, query] = /^#?([^/?]*)(?:\/([^?]*))?\??(.*)/.exec(location.hash) ?? [];
  return { view, item, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function hrefOf(path: string, params: Route["params"] = {}): string {
  const query = String(new URLSearchParams(params));
  return `#${path}${query && `?${query}`}`;
}
