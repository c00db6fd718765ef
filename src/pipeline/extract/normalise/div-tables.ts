/** Tables and lists that are built of `<div>`s and `<span>`s, and say what they are by roles or class names. */
import type { Document } from "../html/document.ts";
import { element, type Node, TEXT } from "../html/node.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { knownTag } from "../html/tags.ts";
import { childElements, previousElement, type Test } from "../html/walk.ts";

const CELL = /^(?:cell|gridcell|columnheader|rowheader)$/;

/** Gives them their proper elements. One with anything else between its parts is left as the blocks that it is. */
export function restoreTables(document: Document): void {
  const { log } = document;
  for (const node of document.named("div")) {
    if (isGridHeader(node) && node.parent?.name === "div" && !previousElement(node))
      tableOfGrid(node.parent, log);
  }
  for (const node of document.annotated) {
    if (node.name !== "div") continue;
    const role = node.attribute("role");
    if (role === "table" || role === "grid") tableOfRoles(node, log);
    else if (role === "list" && holdsOnly(node, hasRole(/^listitem$/))) {
      log.rewrite(node, "table");
      node.tag = knownTag("ul");
      for (const item of childElements(node)) item.tag = knownTag("li");
    }
  }
}

function tableOfRoles(table: Node, log: RuleLog): void {
  const groups = holdsOnly(table, hasRole(/^rowgroup$/)) ? childElements(table) : [table];
  const rows = groups.flatMap(childElements);
  const isRegular =
    groups.every((group) => holdsOnly(group, hasRole(/^row$/))) &&
    rows.every((row) => holdsOnly(row, hasRole(CELL)));
  if (!isRegular) return;
  log.rewrite(table, "table");
  makeTable(table, rows, hasRole(/header$/));
}

/** A style sheet's grid has no rows. Its header cells tell how many cells make one. */
function tableOfGrid(grid: Node, log: RuleLog): void {
  const cells = childElements(grid);
  const width = cells.findIndex((cell) => !isGridHeader(cell));
  if (width < 2 || cells.length % width !== 0 || !holdsOnly(grid, ({ name }) => name === "div")) return;
  log.rewrite(grid, "table");
  const rows = Array.from({ length: cells.length / width }, () => element("tr"));
  for (const [index, cell] of cells.entries()) rows[Math.floor(index / width)]?.insert(cell);
  makeTable(grid, rows, isGridHeader);
}

function isGridHeader({ traits }: Node): boolean {
  return traits.gridHeader;
}

function makeTable(table: Node, rows: Node[], isHeader: Test): void {
  const body = element("tbody");
  for (const row of rows) {
    body.insert(row).tag = knownTag("tr");
    for (const cell of childElements(row)) cell.tag = knownTag(isHeader(cell) ? "th" : "td");
  }
  table.tag = knownTag("table");
  table.first = table.last = undefined;
  table.insert(body);
}

function holdsOnly(parent: Node, test: Test): boolean {
  for (let child = parent.first; child; child = child.next) {
    if (child.tag === TEXT ? child.text.trim() : !test(child)) return false;
  }
  return true;
}

/** A link keeps its tag, as it would lose its address with it. */
function hasRole(role: RegExp): Test {
  return (node) => node.name !== "a" && role.test(node.attribute("role") ?? "");
}
