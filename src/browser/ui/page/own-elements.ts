/** The elements that we add to a page which places none itself. Their `at` attribute says where they stand. */
import { ACTIONS, SEARCH } from "../shared/open-page.ts";
import { findTitle, placeBeside } from "./beside-title.ts";
import { make } from "./make.ts";

const own: Record<string, HTMLElement> = {};

/** Puts our element in `parent`. It takes it away if there is no parent, or if the page has placed one itself. */
function keep(name: string, at: string, parent: Element | false | undefined): HTMLElement {
  own[name] ??= make(name);
  const host = own[name];
  if (!parent || document.querySelector(`${name}:not([at])`)) host.remove();
  else if (host.parentNode !== parent) {
    host.setAttribute("at", at);
    parent.append(host);
  }
  return host;
}

export function keepActions(isWanted: unknown): void {
  const title = isWanted ? findTitle() : undefined;
  const host = keep(ACTIONS, "title", title && document.body);
  if (title && host.parentNode) placeBeside(title, host);
}

/** With `false` the button is there but hidden, as the shortcuts work through it. */
export function keepButton(selector: string | false | undefined): void {
  // A theme may hide its menu on a phone, or have a second one there.
  const chosen = selector && [...document.querySelectorAll(selector)].find((each) => each.checkVisibility());
  if (!chosen) keep(SEARCH, selector === false ? "none" : "corner", document.body);
  else if (!awaitsHydration(chosen)) keep(SEARCH, "selector", chosen);
}

/**
 * A framework that finds a strange element while it takes over the page reports an error, and draws it all again.
 * These are the signs of Docusaurus, Astro and VitePress.
 */
function awaitsHydration(element: Element): unknown {
  const waiting = element.closest("[data-has-hydrated=false],[ssr],:has([content^=VitePress]) #app");
  return waiting && !("__vue_app__" in waiting);
}
