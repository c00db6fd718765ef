import type { PageTitle } from "../find/title.ts";
import { element, type Node } from "../html/node.ts";
import type { StatedMarks } from "./page-marks.ts";

/**
 * The page's title, which a mark may set. A heading that was taken out of the content to be the title then goes back
 * to its top, unless the new title has its words.
 */
export function markedTitleOf(
  { title, defaultTitle = "" }: StatedMarks,
  found: PageTitle,
  root: Node,
): string {
  if (!title) return found.text || defaultTitle;
  if (found.by === "content" && !title.includes(found.text))
    root.insert(element("p", found.text), root.first);
  return title;
}
