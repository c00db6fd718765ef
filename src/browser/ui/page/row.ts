/** Puts our row under the page's title, or at the top of its content, in the room that a style sheet kept for it. */
import type { RowPlace } from "../../../core/format/page-config.ts";
import { HOSTS, showAfter } from "./show-inside.ts";

const CONTENT = ":is(article,main,[role=main])";

/** In pixels. A box that ends this soon below the title belongs to it, and the row may follow that box. */
const TITLE_BOX = 200;

let fittedTo: HTMLElement | undefined;
let fittedAt: number | undefined;

/** The build has not seen what a script draws, so a title that is not where it said is looked for. */
export function placeRow(row: HTMLElement, { title: selector, content }: Partial<RowPlace> = {}): void {
  const title = content ? undefined : firstShown(selector, `${CONTENT} h1`, "h1");
  if (title) {
    let block = title;
    // The title may share a line with other things.
    while (isSideBySide(parentOf(block)) && boxOf(parentOf(block)).bottom < boxOf(title).bottom + TITLE_BOX)
      block = parentOf(block);
    showAfter(row, parentOf(block), block);
    if (title !== fittedTo || innerWidth !== fittedAt) fit(row, title, block);
  } else {
    showAfter(row, firstShown(content, CONTENT) ?? document.body);
    if (fittedTo) row.style = "";
  }
  fittedTo = title;
  fittedAt = innerWidth;
}

/** A title that is only for screen readers is one pixel high, and a theme may have a second menu for phones. */
export function firstShown(...selectors: (string | false | undefined)[]): HTMLElement | undefined {
  return selectors
    .flatMap((selector) => (selector ? [...document.querySelectorAll<HTMLElement>(selector)] : []))
    .find((element) => element.checkVisibility() && element.offsetHeight !== 1);
}

function isSideBySide(box: Element): boolean {
  const { display, flexDirection } = getComputedStyle(box);
  return (
    box !== document.body && (!box.matches(HOSTS) || (/flex|grid/.test(display) && flexDirection === "row"))
  );
}

/**
 * The room was the title's bottom margin, and the next element's top margin lay inside it. The row takes the place
 * of both, so that what follows stays where it was painted.
 */
function fit(row: HTMLElement, title: HTMLElement, block: HTMLElement): void {
  const { textAlign, gridColumn, marginLeft } = getComputedStyle(block);
  const { style } = row;
  const margin = textAlign === "center" ? 0 : `0 0 0 max(0px,${marginLeft})`;
  Object.assign(style, { textAlign, gridColumn, margin });
  const next = shownAfter(row.parentElement ? row : block) ?? row;
  const topWith = (room: number, display: string): number => {
    title.style.setProperty("margin-bottom", `${room}px`, "important");
    style.display = display;
    return boxOf(next).top - boxOf(title).top;
  };
  const moved = -topWith(row.offsetHeight, "none") + topWith(0, "");
  style.marginBottom = `${-Math.max(0, Math.min(moved, boxOf(next).top - boxOf(row).bottom))}px`;
}

/** The first element after `element` that takes room. */
function shownAfter(element: Element | null): Element | null {
  const next = element?.nextElementSibling;
  return next?.clientHeight ? next : element && shownAfter(next ?? element.parentElement);
}

const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();

const parentOf = (element: Element): HTMLElement => element.parentElement as HTMLElement;
