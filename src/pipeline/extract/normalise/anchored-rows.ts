/** A table whose rows each have an anchor in their first cell is a list of entries, such as options or members. */
import type { Document } from "../html/document.ts";
import { LABEL } from "../html/marks.ts";
import { isAnchor } from "../html/measure.ts";
import { element, Node, TEXT } from "../html/node.ts";
import { knownTag } from "../html/tags.ts";
import { childElements, find, plainText } from "../html/walk.ts";

/** An id such as `i12`, by which a script shows or hides a row. Nothing links to it. */
const COUNTER = /^(?:[a-z]|row)[-_]?\d+$/;

/** Gives such a table the shape of a definition list. Each cell keeps the name of its column. */
export function listAnchoredRows(document: Document): void {
  for (const table of document.named("table")) {
    const parts = childElements(table).filter(({ name }) => name !== "caption" && name !== "colgroup");
    const [header, ...rows] = parts.flatMap(childElements);
    if (!header || 2 * rows.filter(isAnchored).length <= rows.length || !isRegular(header, rows)) continue;
    const [first, ...columns] = childElements(header).map(plainText);
    document.log.rewrite(header, "entry");
    const list = element("dl");
    for (const row of rows) list.insert(asEntry(row, columns));
    for (const part of parts) part.remove();
    table.tag = knownTag("div");
    table.insert(element("p", first)).marks = LABEL;
    table.insert(list);
  }
}

/** Scripts give ids to rows of any table, so the row's own id counts only before a name in code or a link to it. */
function isAnchored(row: Node): boolean {
  const cell = row.first?.tag === TEXT ? row.first.next : row.first;
  if (!cell) return false;
  const { id } = row.id ? row : cell;
  if (COUNTER.test(id)) return false;
  const namesIt = (node: Node): boolean => node.name === "code" || node.attribute("href") === `#${id}`;
  // The id of a link is where a footnote leads back to.
  const isOwnAnchor = (node: Node): boolean =>
    isAnchor(node) &&
    (node.attribute("href") ?? `#${node.id}`) === `#${node.id}` &&
    node.name !== "sup" &&
    node.name !== "input";
  return find(cell, id ? namesIt : isOwnAnchor) !== undefined && plainText(cell) !== "";
}

function isRegular(header: Node, rows: Node[]): boolean {
  const labels = childElements(header);
  const isHeader = header.parent?.name === "thead" || labels.every(({ name }) => name === "th");
  const fits = (row: Node): boolean => {
    const cells = childElements(row);
    return (
      cells.length === labels.length && cells.every((cell) => Number(cell.attribute("rowspan") ?? 1) === 1)
    );
  };
  return isHeader && labels.length > 1 && rows.every(fits);
}

function asEntry(row: Node, columns: string[]): Node {
  const [term, ...cells] = childElements(row);
  row.tag = knownTag("div");
  if (term) term.tag = knownTag("dt");
  const description = row.insert(element("dd"));
  for (const [index, cell] of cells.entries()) {
    description.insert(cell).tag = knownTag("div");
    const [column, opening] = [columns[index], childElements(cell)[0]];
    if (!column || !(plainText(cell) || opening)) continue;
    const line = opening?.name === "p" && plainText(cell).startsWith(plainText(opening)) ? opening : cell;
    line.insert(new Node(TEXT, `${column}: `), line.first);
  }
  return row;
}
