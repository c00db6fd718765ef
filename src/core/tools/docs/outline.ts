import { clip } from "../../text.ts";
import type { PageText } from "../page-text.ts";
import { fitting } from "../paging.ts";

export interface OutlineItem {
  heading: string;
  url: string;
  /** Only for a section without an id: where it starts in the text of `url`. */
  offset?: number;
}

/** Sections in page order, within `maxChars` of JSON. If they do not all fit, the deepest are left out first. */
export function outlineOf({ sections, placeOf }: PageText, maxChars: number): OutlineItem[] {
  const items = sections.map(({ heading, depth, start }) => {
    const { url, offset } = placeOf(start);
    return { depth, item: { heading: clip(heading, 100), url, offset: offset || undefined } };
  });
  const shallowFirst = items.toSorted((a, b) => a.depth - b.depth).map(({ item }) => item);
  const kept = new Set(fitting(shallowFirst, maxChars));
  return items.map(({ item }) => item).filter((item) => kept.has(item));
}
