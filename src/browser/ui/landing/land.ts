/** Shows the match of the result that opened this page. None of the page's elements is changed for the marks. */
import { decodePath, pageKey } from "../../../core/paths.ts";
import { routeOf } from "../shared/open-page.ts";
import { blockOf, findEntry, inSection, placeOfExcerpt, placesOf } from "./find-match.ts";
import { type Landing, takeLanding } from "./notes.ts";
import { pressOpener } from "./reveal.ts";

const MARKS = "sitehand";
const markSheet = new CSSStyleSheet();
markSheet.replaceSync(`::highlight(${MARKS}){background:var(--sitehand-mark,#ffe066);color:#000}`);

/** Browsers and routers scroll to a URL's anchor, some of them smoothly. A page that rests this long has arrived. */
const REST_MS = 120;
const MAX_RESTS = 15;

/**
 * The match is watched for a few seconds. Boxes may lie in each other, and a framework that has yet to hydrate
 * ignores a press, and may then draw the match anew.
 */
const WATCH = { rounds: 25, gapMs: 200 };

/** A result's place on the page. */
interface Spot {
  /** Where its section or its entry starts. */
  start?: HTMLElement;
  match?: Range;
  /** The block of the match, or else `start`. */
  target?: HTMLElement;
  marks: Range[];
}

let landedOn: string | undefined;
let watching: AbortController | undefined;

export async function land(): Promise<void> {
  const landing = takeLanding();
  // A router may only have respelt the address.
  if (!landing && landedOn === pageKey(routeOf())) return;
  landedOn = pageKey(routeOf());
  watching?.abort();
  CSS.highlights?.delete(MARKS);
  if (!landing) return;
  const own = new AbortController();
  watching = own;
  await pageAtRest();
  // A visitor who goes on by hand is left alone.
  for (const type of ["pointerdown", "keydown", "wheel"])
    addEventListener(type, () => own.abort(), { capture: true, signal: own.signal });
  let shown: HTMLElement | undefined;
  for (let round = 0; round < WATCH.rounds && !own.signal.aborted; round++) {
    if (!shown?.isConnected) shown = await show(landing);
    await pause(WATCH.gapMs);
  }
  own.abort();
}

/** Marks the match and goes there. It gives the element that is shown, or nothing if a box had to be opened first. */
async function show(landing: Landing): Promise<HTMLElement | undefined> {
  const { start, match, target, marks } = spotOf(landing);
  mark(marks);
  if (!target) return document.body;
  if (pressOpener(target)) return undefined;
  await pageAtRest();
  bringIntoView(start ?? target, match ?? target);
  // The keyboard and a screen reader go on from an entry too.
  if (landing.entry && start) focusOnce(start);
  return target;
}

function spotOf({ entry, words, excerpt }: Landing): Spot {
  const anchor = anchorOf(location.hash);
  const top = anchor ?? document.querySelector("main,[role=main]") ?? document.body;
  const start = (entry && findEntry(entry, top)) || anchor;
  const places = placesOf(words, start ?? top);
  const match = excerpt ? placeOfExcerpt(excerpt, places) : undefined;
  const target = match ? blockOf(match) : start;
  return { start, match, target, marks: inSection(places, target ?? (places[0] ? blockOf(places[0]) : top)) };
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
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
    await pause(REST_MS);
  }
}

/** The marks stay until the visitor presses Esc, or moves to another page. */
function mark(places: Range[]): void {
  if (!CSS.highlights) return;
  if (!document.adoptedStyleSheets.includes(markSheet)) document.adoptedStyleSheets.push(markSheet);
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
