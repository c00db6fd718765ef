/** A pruned page as a tree of blocks, which is the level at which a template repeats. */

import { nameOf, selectorOf } from "../html/describe.ts";
import { CALLOUT, CODE_BLOCK, HAS_HEADING, HAS_IMAGE, HAS_TEXT } from "../html/marks.ts";
import { type Node, TEXT } from "../html/node.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import { childElements, find } from "../html/walk.ts";

/** A block element, or the text and inline elements that stand loose between two blocks. */
export interface TemplatePart {
  nodes: Node[];
  /** A CSS selector, from the nearest element that has an id or a class. It is the same on every page. */
  place: string;
  /** What stands directly before it, if that is an `<hr>`, or a heading below `<h1>` or a line that ends in a colon. */
  follows?: "rule" | "heading";
  /** The parts inside it, if it only groups others. */
  inner: TemplatePart[];
}

/** A template is near the top of the tree, and near the ends of each element. The rest is not looked at. */
const MAX_DEPTH = 12;
const AT_EACH_END = 12;

/** Their insides are one piece of writing. */
const WHOLE = /^(?:p|ul|ol|dl|menu|blockquote|figure|address|summary|h\d)$/;

/** The place of an element in which an author writes. */
export const WRITING = /(?:^| )(?:p|ul|ol|dl|table|blockquote|figure|h\d|text)(?:[.#]\S+)?$/;

export function partsOf(parent: Node, parentPlace = selectorOf(parent), depth = 0): TemplatePart[] {
  const parts: TemplatePart[] = [];
  let follows: TemplatePart["follows"];
  let loose: TemplatePart | undefined;
  for (let node = parent.first; node; node = node.next) {
    const isBlock = node.is(BLOCK) || holdsBlocks(node);
    if (isBlock && loose && leadsOn(loose.nodes.at(-1))) follows = "heading";
    if (isBlock) loose = undefined;
    if (node.name === "hr") follows = "rule";
    if (loose) loose.nodes.push(node);
    else if (node.tag === TEXT ? node.text.trim() : node.marks & (HAS_TEXT | HAS_IMAGE)) {
      const part = { nodes: [node], place: isBlock ? "" : `${parentPlace} > text`, follows, inner: [] };
      parts.push(part);
      if (!isBlock) loose = part;
      follows = isSubheading(node) || (node.name === "p" && leadsOn(node.last)) ? "heading" : undefined;
    }
  }
  parts.splice(AT_EACH_END, Math.max(0, parts.length - 2 * AT_EACH_END));
  for (const part of parts) {
    const [node] = part.nodes;
    if (part.place || !node) continue;
    part.place = nameOf(node) ?? `${parentPlace} > ${node.name}`;
    const groups = depth < MAX_DEPTH && !isWhole(node);
    if (groups && hasBlockChild(node)) part.inner = partsOf(node, part.place, depth + 1);
  }
  return parts;
}

/** A row with a header cell is a label and its value, and the rows of such a table belong together. */
function isWhole(node: Node): boolean {
  if (node.name === "tr") return childElements(node).some(({ name }) => name === "th");
  if (node.name === "tbody" && !(node.marks & HAS_HEADING)) return childElements(node).every(isWhole);
  return WHOLE.test(node.name) || (node.marks & (CALLOUT | CODE_BLOCK)) !== 0;
}

function isSubheading(node: Node): boolean {
  return (node.marks & HAS_HEADING) !== 0 && node.is(HEADING) && node.name !== "h1";
}

function leadsOn(last: Node | undefined): boolean {
  return /[:：]$/.test(last?.text.trimEnd() ?? "");
}

function hasBlockChild(parent: Node): boolean {
  for (let child = parent.first; child; child = child.next) {
    if (child.is(BLOCK) || holdsBlocks(child)) return true;
  }
  return false;
}

/** Custom elements, and `<font>` or `<span>` in old pages, may stand around whole blocks. */
function holdsBlocks(node: Node): boolean {
  return node.first !== undefined && /-|^(?:font|span)$/.test(node.name) && find(node, isBlock) !== undefined;
}

function isBlock(node: Node): boolean {
  return node.is(BLOCK);
}
