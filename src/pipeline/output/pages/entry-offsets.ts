import type { EntryOffset } from "../../../core/format/passages.ts";
import { type PageRecord, withOwnAnchors } from "../../../core/format/records.ts";
import { folderOf, NOWHERE } from "../../../core/paths.ts";

/**
 * Where each section without an id starts in the text that a read of the anchor above it gives. A read writes the
 * site's own links from the root, so they have another length there than in the twin. The keys count the top of the
 * page as section 0. `root` is where the site is published.
 */
export function entryOffsetsOf(
  twin: string,
  { path, links, sections }: PageRecord,
  root: string | undefined,
): Record<number, EntryOffset> | undefined {
  if (withOwnAnchors(sections).length === sections.length) return undefined;
  const folder = new URL(`./${folderOf(path)}`, NOWHERE);
  const offsets: Record<number, EntryOffset> = {};
  let [link, linkStart] = [0, links[0] ?? Infinity];
  let [growth, linksPassed] = [0, 0];
  /** Where each anchor's text starts, and how many links come before it. */
  const starts = new Map<string, EntryOffset>([["", [0, 0]]]);
  sections.forEach(([, anchor, , start], index) => {
    for (; linkStart < start; linkStart += links[++link] ?? Infinity) {
      const written = twin.slice(linkStart, twin.indexOf(")", linkStart + (root?.length ?? 0)));
      growth += root
        ? -root.length
        : new URL(written, folder).href.length - NOWHERE.length - 1 - written.length;
      linksPassed++;
    }
    const above = starts.get(anchor);
    if (above) offsets[index + 1] = [start + growth - above[0], linksPassed - above[1]];
    else starts.set(anchor, [start + growth, linksPassed]);
  });
  return offsets;
}
