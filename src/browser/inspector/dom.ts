import { type Child, h } from "../element.ts";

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

/** One of the two panes of the Pages view. */
export function paneCard(title: string, notes: Child[], body: HTMLElement): HTMLElement {
  return h("section", { class: "card" }, h("header", {}, h("h2", { tabindex: -1 }, title), notes), body);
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
