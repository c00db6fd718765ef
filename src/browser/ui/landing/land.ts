/** Shows the match of the result that opened this page. None of the page's elements is changed for the marks. */
import { decodePath } from "../../../core/paths.ts";
import { blockOf, findEntry, inSection, placeOfExcerpt, placesOf } from "./find-match.ts";
import { takeLanding } from "./notes.ts";
import { reveal } from "./reveal.ts";

const MARKS = "sitehand";
const MARK_STYLE = `::highlight(${MARKS}){background:var(--sitehand-mark,#ffe066);color:#000}`;

/** Browsers and routers scroll to a URL's anchor, some of them smoothly. A page that rests this long has arrived. */
const REST_MS = 120;
const MAX_RESTS = 15;

export async function land(): Promise<void> {
  CSS.highlights?.delete(MARKS);
  const landing = takeLanding();
  if (!landing) return;
  await pageAtRest();
  const anchor = anchorOf(location.hash);
  const top = anchor ?? document.querySelector("main,[role=main]") ?? document.body;
  const entry = landing.entry ? findEntry(landing.entry, top) : undefined;
  const start = entry ?? top;
  const places = placesOf(landing.words, start);
  const match = landing.excerpt ? placeOfExcerpt(landing.excerpt, places) : undefined;
  const target = match ? blockOf(match) : (entry ?? anchor);
  mark(inSection(places, target ?? (places[0] ? blockOf(places[0]) : start)));
  if (!target) return;
  await reveal(target);
  await pageAtRest();
  bringIntoView(entry ?? anchor ?? target, match ?? target);
  // The keyboard and a screen reader go on from the entry too.
  if (entry) focusOnce(entry);
}

function anchorOf(hash: string): HTMLElement | undefined {
  // A viewer with routes has the id in a query.
  const id = decodePath(hash.replace(/^#(?:\/.*\?id=)?/, ""));
  return (id && (document.getElementById(id) ?? document.getElementsByName(id)[0])) || undefined;
}

async function pageAtRest(): Promise<void> {
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  // A tab in the background paints nothing, so this also waits until the visitor looks at it.
  await new Promise(requestAnimationFrame);
  for (let rests = 0, before = Number.NaN; rests < MAX_RESTS && before !== scrollY; rests++) {
    before = scrollY;
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
  }
}

/** The marks stay until the visitor presses Esc, or moves to another page. */
function mark(places: Range[]): void {
  if (!CSS.highlights) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(MARK_STYLE);
  document.adoptedStyleSheets.push(sheet);
  CSS.highlights.set(MARKS, new Highlight(...places));
  addEventListener("keydown", unmarkAtEscape);
}

function unmarkAtEscape({ key }: KeyboardEvent): void {
  if (key === "Escape") CSS.highlights.delete(MARKS);
}

/** Shows the match, and the start of its section too if both fit. A page that shows them already stays as it is. */
function bringIntoView(start: HTMLElement, match: Range | HTMLElement): void {
  const [from, to] = [start.getBoundingClientRect(), match.getBoundingClientRect()];
  const isNear = to.height === 0 || to.top - from.top < innerHeight / 2;
  const holder = match instanceof Range ? (match.startContainer.parentElement as HTMLElement) : match;
  if (isClear(holder, to) && (!isNear || from.height === 0 || isClear(start, from))) return;
  (isNear ? start : holder).scrollIntoView({ block: "start", behavior: "instant" });
  const scroller = scrollerOf(holder);
  const { top } = (isNear ? start : match).getBoundingClientRect();
  // This leaves room for a bar that stays at the top of the window.
  scroller.scrollBy({ top: top - innerHeight / (isNear ? 5 : 2), behavior: "instant" });
}

/** Whether the first line of a box is in the window, with nothing over it. */
function isClear(element: Element, { left, top, width, height }: DOMRect): boolean {
  const isOwn = (y: number): boolean => {
    const found = document.elementFromPoint(left + width / 2, y);
    return found !== null && (element.contains(found) || found.contains(element));
  };
  return isOwn(top + 1) && isOwn(top + Math.min(height, 24) - 1);
}

/** Some themes scroll their content in a box, and not the window. */
function scrollerOf(element: Element): Element | Window {
  for (let box = element.parentElement; box && box !== document.body; box = box.parentElement)
    if (box.scrollHeight > box.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(box).overflowY))
      return box;
  return window;
}

function focusOnce(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  }
  element.focus({ preventScroll: true });
}
