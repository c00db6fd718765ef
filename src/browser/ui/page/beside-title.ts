/** In order of trust. A page's first `h1` is often the site's name. */
const TITLES = ["article h1", "main h1,[role=main] h1", "h1", "h2"];

/** The least room in which the actions fit as icons, and their distance from what is beside them, in pixels. */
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
  const parent = title.parentElement as Element;
  const { color, fontFamily, direction } = getComputedStyle(parent);
  // Distances are counted in the direction of reading.
  const sign = direction === "rtl" ? -1 : 1;
  const startOf = ({ left, right }: DOMRect): number => Math.min(sign * left, sign * right);
  const endOf = (rect: DOMRect): number => startOf(rect) + rect.width;

  const box = title.getBoundingClientRect();
  const range = new Range();
  range.selectNodeContents(title);
  const words = [...range.getClientRects()].sort((a, b) => b.bottom - a.bottom);
  const line = words[0] ?? box;
  const middle = line.top + line.height / 2;
  const isOnLine = ({ top, bottom }: DOMRect): boolean => top < middle && bottom > middle;
  const start = Math.max(...words.filter(isOnLine).map(endOf)) + GAP;
  // Some themes float buttons of their own beside the title.
  const neighbours = [...parent.children].map((child) => child.getBoundingClientRect()).filter(isOnLine);
  const end = Math.min(
    endOf(box),
    ...neighbours.map((rect) => startOf(rect) - GAP).filter((at) => at > start),
  );
  const fits = end - start >= MIN_ROOM;

  const width = `${fits ? end - start : MIN_ROOM}px`;
  Object.assign(host.style, { color, fontFamily, direction, width, translate: "" });
  const from = host.getBoundingClientRect();
  const top = fits ? middle - from.height / 2 : Math.max(box.top - from.height, -scrollY);
  host.style.translate = `${Math.round(sign * (end - endOf(from)))}px ${Math.round(top - from.top)}px`;
}
