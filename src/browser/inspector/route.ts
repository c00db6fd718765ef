/** What is shown lives in the address, as in `#tools/get_page?url=/a/`, so Back, reload and bookmarks work. */
export interface Route {
  view: string;
  /** A tool's name. */
  item?: string;
  params: Record<string, string>;
}

export interface View {
  element: HTMLElement;
  /** It gives the name of what it shows, if that is one thing of many. */
  show(route: Route): string | undefined;
}

export function currentRoute(): Route {
  const [, view = "", item, query] = /^#?([^/?]*)(?:\/([^?]*))?\??(.*)/.exec(location.hash) ?? [];
  return { view, item, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function hrefOf(path: string, params: Route["params"] = {}): string {
  const query = String(new URLSearchParams(params));
  return `#${path}${query && `?${query}`}`;
}

/** `path` is a site path, and may have an anchor. */
export const hrefOfPage = (path: string): string => hrefOf("pages", { path });
