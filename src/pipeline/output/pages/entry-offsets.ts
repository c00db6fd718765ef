import type { EntryOffset } from "../../../core/format/passages.ts";
import type { PageRecord } from "../../../core/format/records.ts";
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
  const hasOwnId = (index: number): boolean => sections[index]?.[1] !== (sections[index - 1]?.[1] ?? "");
  if (sections.every((_, index) => hasOwnId(index))) return undefined;
  const folder = new URL(`./${folderOf(path)}`, NOWHERE);
  const offsets: Record<number, EntryOffset> = {};
  let [link, linkStart] = [0, links[0] ?? Infinity];
  let [anchorStart, growth, linksPassed] = [0, 0, 0];
  sections.forEach(([, , , start], index) => {
    for (; linkStart < start; linkStart += links[++link] ?? Infinity) {
      const written = twin.slice(linkStart, twin.indexOf(")", linkStart + (root?.length ?? 0)));
      growth += root
        ? -root.length
        : new URL(written, folder).href.length - NOWHERE.length - 1 - written.length;
      linksPassed++;
    }
    if (hasOwnId(index)) [anchorStart, growth, linksPassed] = [start, 0, 0];
    else offsets[index + 1] = [start - anchorStart + growth, linksPassed];
  });
  return offsets;
}
