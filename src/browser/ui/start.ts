/**
 * All that a page with `ui` loads before a visitor uses it. It is bundled once for each language. With the loader
 * it must stay within 4 KB gzipped, so whatever can wait is in `page-work.ts` or the dialog's script.
 */
import type { UiConfig } from "../../core/format/page-config.ts";
import { configOf } from "../config.ts";
import type * as Dialog from "./dialog/dialog.ts";
import css from "./page/controls.css";
import { pageActions, searchButton } from "./page/controls.ts";
import { keepActions, keepButton } from "./page/own-elements.ts";
import { keysDuring, onShortcut } from "./page/shortcuts.ts";
import type * as PageWork from "./page-work.ts";
import { ACTIONS, ENTRY_KEY, type OpenPage, routeNow, SEARCH, type Texts } from "./shared/open-page.ts";
import { load } from "./shared/scripts.ts";
import { styledShadow } from "./shared/shadow.ts";

export function start(texts: Texts["page"]): void {
  const config = configOf(document);
  // A router may run this script again.
  if (!config || customElements.get(SEARCH)) return;
  const { search, actions, button, twin } = config.ui as UiConfig;
  const page: OpenPage = {
    config,
    url: new URL(import.meta.url),
    texts,
    route: location.pathname,
    twin,
  };
  const pageWork = (): Promise<typeof PageWork> => load("ui-page", page);

  const open = async (): Promise<void> => {
    const loading = load<typeof Dialog>("ui-dialog", page);
    const keys = await keysDuring(loading);
    (await loading).open(page, keys);
  };
  define(SEARCH, () => (search ? searchButton(page, open) : ""));
  define(ACTIONS, () =>
    actions ? pageActions(page, async (isMarkdown) => (await pageWork()).blobOf(page, isMarkdown)) : "",
  );
  // Through the button, as that says so if the dialog cannot be loaded.
  if (search) onShortcut(() => document.querySelector(SEARCH)?.shadowRoot?.querySelector("button")?.click());

  // A client-side router changes the page and its language, and leaves our tags as they were.
  let seen = page.route + document.documentElement.lang;
  let frame = 0;
  const follow = async (): Promise<void> => (await pageWork()).followPage(page, schedule);
  const update = (): void => {
    const now = routeNow() + document.documentElement.lang;
    if (now !== seen) follow().catch(() => {});
    seen = now;
    keepActions(actions && page.twin);
    if (search) keepButton(button);
  };
  const schedule = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(update);
  };
  new MutationObserver(schedule).observe(document, { subtree: true, childList: true, attributes: true });
  new ResizeObserver(schedule).observe(document.documentElement);
  for (const type of ["resize", "scroll", "transitionend"]) addEventListener(type, schedule, true);
  try {
    if (twin === undefined || sessionStorage[ENTRY_KEY]) seen = "";
  } catch {
    // Storage is turned off, so no entry was noted.
  }
  update();
}

/** Defines an element that shows `content`. Its `connectedCallback` also serves to draw it again. */
function define(name: string, content: () => HTMLElement | string): void {
  customElements.define(
    name,
    class extends HTMLElement {
      root = styledShadow(this, css);
      connectedCallback(): void {
        this.root.replaceChildren(content());
      }
    },
  );
}
