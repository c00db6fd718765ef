import { type SectionRecord, withOwnAnchors } from "../format/records.ts";
import { clip } from "../text.ts";
import type { PagefindFragment, PageMatch } from "./types.ts";

/** One occurrence of one of a query's terms. */
export interface Found {
  place: number;
  term: string;
  weight: number;
}

interface MatchedText {
  /** Each with the space that follows it. */
  words: string[];
  anchors: PagefindFragment["anchors"];
  found: Found[];
}

/** How many words lie close enough to answer together, and how many lead up to the first that matches. */
const WINDOW = 40;
const LEAD_IN = 8;

/**
 * Finds the section with the best run of words. Pagefind's own sections need an id on the heading itself, but it
 * records where every id is, and our record of the page says which of them start a section.
 */
export function locate(
  { words, anchors, found }: MatchedText,
  sections: SectionRecord[],
): ReturnType<PageMatch["locate"]> {
  const places = new Map(anchors.map(({ id, location }) => [id, location]));
  const starts = withOwnAnchors(sections)
    .filter(([, anchor]) => places.has(anchor))
    .map((section) => ({ section, start: places.get(section[1]) ?? 0 }));
  const spanAt = (place: number): { section?: SectionRecord; start: number; end: number } => {
    const index = starts.findLastIndex(({ start }) => start <= place);
    return { start: 0, ...starts[index], end: starts[index + 1]?.start ?? words.length };
  };
  const inOrder = found.toSorted((a, b) => a.place - b.place);
  let best = { place: 0, score: 0 };
  inOrder.forEach(({ place }, index) => {
    const end = Math.min(place + WINDOW, spanAt(place).end);
    const near = inOrder.slice(index, index + WINDOW).filter((each) => each.place < end);
    const weights = new Map(near.map(({ term, weight }) => [term, weight]));
    const score = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
    if (score > best.score) best = { place, score };
  });
  const { section, start, end } = spanAt(best.place);
  return {
    section,
    excerpt(maxChars) {
      const fitsFromStart =
        words.slice(start, Math.min(best.place + LEAD_IN, end)).join("").length <= maxChars;
      const first = fitsFromStart ? start : Math.max(start, best.place - LEAD_IN);
      return clip(
        words
          .slice(first, Math.min(end, first + maxChars))
          .join("")
          .trim(),
        maxChars,
      );
    },
  };
}
