/** In order of trust. A page's first `h1` is often the site's name. */
const TITLES = [":is(article,main,[role=main]) h1", "h1", "h2"];

/** In pixels: the least room in which the actions fit as icons, and their distance from what is beside them. */
const MIN_ROOM = 96;
const GAP = 12;

export function findTitle(): Element | undefined {
  return TITLES.flatMap((selector) => [...document.querySelectorAll(selector)]).find(
    // A title that is only for screen readers is one pixel high.
    (title) => title.getBoundingClientRect().height > 1,
  );
}

/**
 * Lays `host` over the free room at the end of the title's last line or, if there is none, above the title.
 * The host stays at the end of the body, so it moves nothing, and a framework finds its own tree as it left it.
 */
export function placeBeside(title: Element, host: HTMLElement): void {
  const parent = title.parentNode as Element;
  // Distances are counted in the direction of reading.
  const sign = host.matches(":dir(rtl)") ? -1 : 1;
  const endOf = (rect: DOMRect): number => Math.max(sign * rect.left, sign * rect.right);
  const range = new Range();
  range.selectNodeContents(title);
  const words = [...range.getClientRects()];
  const box = title.getBoundingClientRect();
  const middle = Math.max(...words.map((rect) => rect.top + rect.height / 2));
  const isOnLine = (rect: DOMRect): boolean => rect.top < middle && rect.bottom > middle;
  const start = Math.max(...words.filter(isOnLine).map(endOf)) + GAP;
  // Some themes float buttons of their own beside the title.
  const neighbours = [...parent.children].map((child) => child.getBoundingClientRect()).filter(isOnLine);
  const end = Math.min(
    endOf(box),
    ...neighbours.map((rect) => endOf(rect) - rect.width - GAP).filter((at) => at > start),
  );
  const fits = end - start > MIN_ROOM;

  host.style.fontFamily = getComputedStyle(parent).fontFamily;
  host.style.width = `${fits ? end - start : MIN_ROOM}px`;
  // Only the content is moved, so the host's own place is always the point to count from.
  const from = host.getBoundingClientRect();
  const top = fits ? middle - from.height / 2 : Math.max(box.top - from.height, -scrollY);
  host.style.setProperty("--to", `${(sign * (end - endOf(from))) | 0}px ${(top - from.top) | 0}px`);
}
