import type { RowPlace } from "../../../core/format/page-config.ts";
import type { Document } from "../html/document.ts";
import type { Node } from "../html/node.ts";
import { uniqueSelectorOf } from "../html/unique-selector.ts";

/** Where a page's row of controls goes: under the element that shows its title, or else at the top of its content. */
export function rowPlaceOf(
  document: Document,
  titleNode: Node | undefined,
  root: Node,
): RowPlace | undefined {
  const title = titleNode && uniqueSelectorOf(titleNode, document);
  if (title) return { title };
  // Content that was gathered from several parts starts with the first of them.
  let top: Node | undefined = root;
  while (top && top !== document.body && !top.writtenIn) top = top.first;
  const content = top && uniqueSelectorOf(top, document);
  return content ? { content } : undefined;
}
