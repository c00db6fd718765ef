import { element, type Node } from "./node.ts";
import type { OpenElements } from "./open-elements.ts";
import { knownTag, type Tag, VOID } from "./tags.ts";

const TABLE = knownTag("table");
const TEMPLATE = knownTag("template");

/** Opens a row, cell or the like, with the parents that it implies. Outside a table its tag means nothing. */
export function openTablePart(open: OpenElements, part: Node): void {
  let position = open.find(TABLE, 0, TEMPLATE);
  if (position === 0) return;
  for (const name of parentsOf(part.name)) {
    position++;
    const existing = position < open.depth ? open.at(position).name : "";
    if (existing === name || (name === "tbody" && (existing === "thead" || existing === "tfoot"))) continue;
    open.closeFrom(position);
    open.push(open.current.insert(element(name)));
  }
  open.closeFrom(position + 1);
  open.current.insert(part);
  if (!part.is(VOID)) open.push(part);
}

export function closeTablePart(open: OpenElements, tag: Tag): void {
  open.closeFrom(open.find(tag, 0, TABLE, TEMPLATE));
}

function parentsOf(name: string): string[] {
  if (name === "td" || name === "th") return ["tbody", "tr"];
  if (name === "tr") return ["tbody"];
  return name === "col" ? ["colgroup"] : [];
}
