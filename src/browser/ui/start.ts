/**
 * All that a page with `ui` loads before a visitor uses it. It is bundled once for each language. With the loader
 * it must stay within 4 KB gzipped, so whatever can wait is in `page-work.ts` or the dialog's script.
 */
import { STARTED_MARK, type UiConfig } from "../../core/format/page-config.ts";
import { configOf } from "../config.ts";
import css from "./page/controls.css";
import { type DrawControls, showControls } from "./page/controls.ts";
import { make } from "./page/make.ts";
import { openDialog } from "./page/open-dialog.ts";
import { firstShown, placeRow } from "./page/row.ts";
import { onShortcut } from "./page/shortcuts.ts";
import { showAtEnd } from "./page/show-inside.ts";
import { ACTIONS, LANDING_KEY, type OpenPage, routeOf, SEARCH, type Texts } from "./shared/open-page.ts";
import { load } from "./shared/scripts.ts";
import { styledShadow } from "./shared/shadow.ts";
import type * as PageWork from "./work/page-work.ts";

type ControlsElement = HTMLElement & { draw: DrawControls };

export function start(texts: Texts["page"]): void {
  const config = configOf(document);
  // A router may run this script again.
  if (!config || customElements.get(SEARCH)) return;
  let { search, actions, button, twin, row: place } = config.ui as UiConfig;
  const page: OpenPage = { config, url: new URL(import.meta.url), texts, route: location.pathname, twin };
  const html = document.documentElement;
  const ownButton = define(SEARCH, page);
  const ownRow = define(ACTIONS, page);
  let { lang } = html;
  let frame = 0;

  const follow = (): unknown =>
    load<typeof PageWork>("ui-page", page)
      .then(({ followPage }) => followPage(page, schedule))
      .catch(() => {});

  const update = (): void => {
    // A client-side router changes the page and its language, and leaves our tags as they were.
    if (routeOf() !== page.route) {
      page.route = routeOf();
      page.twin = undefined;
      // Another page of the site is likely to have its title in the same place, if it has one.
      if (place?.content) place = undefined;
      follow();
    } else if (lang !== html.lang) follow();
    lang = html.lang;
    html.toggleAttribute(STARTED_MARK, true);

    const needsButton = draw(ownButton, [search && "search"]) && search && button !== false;
    const holder = needsButton && firstShown(button);
    const inRow = [needsButton && !holder && "search"];
    if (actions && page.twin !== false) inRow.push("copy", page.twin !== true && "view", "connect");
    if (holder) showAtEnd(ownButton, holder);
    else ownButton.remove();
    if (draw(ownRow, inRow) && inRow.some(Boolean)) placeRow(ownRow, place);
    else ownRow.remove();
  };
  const schedule = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(update);
  };

  if (search) onShortcut(() => openDialog(page));
  new MutationObserver(schedule).observe(document, { subtree: true, childList: true, attributes: true });
  addEventListener("resize", schedule);
  update();
  try {
    if (twin === undefined || localStorage[LANDING_KEY]) follow();
  } catch {
    // Storage is turned off, so no result was noted.
  }
}

/** Draws our `own` element and those of its kind that the owner has placed. It tells whether ours is needed. */
function draw(own: ControlsElement, names: unknown[]): boolean {
  const placed = document.querySelectorAll<ControlsElement>(`${own.localName}:not([part])`);
  for (const element of [own, ...placed]) element.draw(names);
  return !placed[0];
}

/** Defines an element, and makes the one that we add to a page which has none. A `part` tells it from the owner's. */
function define(name: string, page: OpenPage): ControlsElement {
  customElements.define(
    name,
    class extends HTMLElement {
      draw = showControls(styledShadow(this, css), page);
    },
  );
  return make(name, { part: "own" }) as ControlsElement;
}
