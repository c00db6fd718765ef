/** A page that is laid out with a table keeps its menu in a cell beside the content. */

import { weigh } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { find, nextElement, previousElement } from "../html/walk.ts";

const FEWEST_LINKS = 8;
/** The share of the page's prose that the content's cell holds. */
const MOST = 0.6;

/** Whether a cell is lists of links, in a table's only row, beside a cell with most of the page's prose. */
export function isSideCell(cell: Node, body: Node): boolean {
  const row = cell.parent;
  if (!row || previousElement(row) || nextElement(row)) return false;
  const beside = nextElement(cell) ?? previousElement(cell);
  if (!beside || !find(cell, ({ name }) => name === "ul")) return false;
  const { prose, linked, links } = weigh(cell);
  if (links < FEWEST_LINKS || 2 * prose > linked) return false;
  return weigh(beside).prose > MOST * weigh(body).prose;
}
