export type Child = Node | string | false | undefined;

type Attributes = Record<string, string | number | boolean | undefined>;

/** Makes an element. A string child becomes a text node, and nothing here parses HTML, so a site's text stays text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/** A link that opens one of the site's URLs in a new tab. Any other address is shown as text. */
export function siteLink(url: string, text: string): HTMLElement {
  return url.startsWith(`${location.origin}/`)
    ? h("a", { href: url, target: "_blank" }, text)
    : h("span", {}, text);
}

/** A box that the keyboard can scroll. */
export function scrollable(label: string, ...children: (Child | Child[])[]): HTMLElement {
  return h("pre", { tabindex: 0, role: "region", "aria-label": label }, ...children);
}

export function notice(text: string): HTMLElement {
  return h("p", { class: "notice" }, text);
}

/** Marks the one link in `container` that leads to `href`. */
export function markCurrent(container: Element, href: string): void {
  for (const link of container.querySelectorAll("a")) {
    if (link.getAttribute("href") === href) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
}
