/** The elements that we add to a page which places none itself. Their `at` attribute says where they stand. */
import { h } from "../../element.ts";
import { findTitle, placeBeside } from "./beside-title.ts";

export const SEARCH = "sitehand-search";
export const ACTIONS = "sitehand-actions";

const own: Record<string, HTMLElement> = {};

/** Puts our element in `parent`. It takes it away if there is no parent, or if the page has placed one itself. */
function keep(name: string, at: string, parent: Element | false | undefined): HTMLElement | undefined {
  own[name] ??= h(name as "div");
  const host = own[name];
  if (!parent || document.querySelector(`${name}:not([at])`)) return void host.remove();
  if (host.parentNode !== parent) {
    host.setAttribute("at", at);
    parent.append(host);
  }
  return host;
}

export function keepActions(isWanted: boolean): void {
  const title = isWanted && findTitle();
  const host = keep(ACTIONS, "title", title && document.body);
  if (title && host) placeBeside(title, host);
}

/** Gives `false` if it has to wait, and should be called again soon. */
export function keepButton(selector: string | undefined): boolean {
  const chosen = selector ? document.querySelector(selector) : null;
  if (chosen && awaitsHydration(chosen)) return false;
  keep(SEARCH, chosen ? "selector" : "corner", chosen ?? document.body);
  return true;
}

/** A framework that finds a strange element while it takes over the page reports an error, and draws it all again. */
function awaitsHydration(element: Element): boolean {
  const vitePress = document.querySelector("meta[content^=VitePress]") && element.closest("#app");
  // The first is Docusaurus.
  const isWaiting = element.closest("[data-has-hydrated=false],astro-island[ssr]");
  return vitePress ? !("__vue_app__" in vitePress) : Boolean(isWaiting);
}
