import type { Node } from "../html/node.ts";
import { HAS_ENTRY, HAS_HEADING } from "./marks.ts";
import type { MarkdownWriter } from "./writer.ts";

const MAX_NUMBER = 999_999_999;

export function list(node: Node, writer: MarkdownWriter): void {
  writer.endBlock();
  const ordered = node.name === "ol";
  // A list of sections is layout, and a section must read well when it is cut out of the page.
  if (!writer.canNest || node.marks & (ordered ? HAS_ENTRY : HAS_ENTRY | HAS_HEADING)) {
    writer.children(node);
    writer.endBlock();
    return;
  }
  let number = wholeNumber(node.attribute("start")) ?? 1;
  const isNested = writer.blocks.inItem;
  let hasItems = false;
  let isOpen = false;
  for (let child = node.first; child; child = child.next) {
    // Anything else in a list, such as a list that was meant to be nested, goes with the item before it.
    if (child.name === "li") {
      writer.endBlock();
      if (isOpen && writer.blocks.close()) hasItems = true;
      number = wholeNumber(child.attribute("value")) ?? number;
      // Only a bullet or a "1." may interrupt the paragraph of the item around it.
      const tight = hasItems || (isNested && (!ordered || number === 1));
      writer.blocks.openItem(ordered ? `${Math.min(number++, MAX_NUMBER)}. ` : "- ", tight);
      isOpen = true;
    }
    writer.write(child);
  }
  writer.endBlock();
  if (isOpen) writer.blocks.close();
}

function wholeNumber(text: string | undefined): number | undefined {
  return text && /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}
