import type { SectionRecord } from "../../format/records.ts";
import { withAnchor } from "../../paths.ts";
import { clip } from "../../text.ts";
import { fitting } from "../paging.ts";

export interface OutlineItem {
  heading: string;
  url: string;
}

/** Sections in page order, within `maxChars` of JSON. If they do not all fit, the deepest are left out first. */
export function outlineOf(sections: SectionRecord[], pageUrl: string, maxChars: number): OutlineItem[] {
  const items = sections.map(([heading, anchor, depth]) => ({
    depth,
    item: { heading: clip(heading, 100), url: withAnchor(pageUrl, anchor) },
  }));
  const shallowFirst = items.toSorted((a, b) => a.depth - b.depth).map(({ item }) => item);
  const kept = new Set(fitting(shallowFirst, maxChars));
  return items.map(({ item }) => item).filter((item) => kept.has(item));
}
