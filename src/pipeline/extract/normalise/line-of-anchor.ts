/** Finds the line of pruned content that an anchor marks. Each search is short, as a page may be full of anchors. */
import { decodePath } from "../../../core/paths.ts";
import {
  CALLOUT,
  HAS_CODE_BLOCK,
  HAS_ENTRY,
  HAS_HEADING,
  HAS_TABLE,
  HAS_TEXT,
  INHERITED,
  MATH,
} from "../html/marks.ts";
import { element, type Node } from "../html/node.ts";
import { BLOCK } from "../html/tags.ts";
import { closest, find, following, hasText, isInside } from "../html/walk.ts";

/** How far below its anchor a line is looked for, and how far above it its box. */
export const MAX_LEVELS = 6;
/** The elements that can be a line, or hold one. */
export const PLAIN_BOXES = /^(?:p|div|summary|li|header|section|span)$/;

const MAX_BLANKS = 12;
const MAX_NODES_IN_LINE = 500;
const HOLDS_MORE = HAS_HEADING | HAS_ENTRY | HAS_TABLE | HAS_CODE_BLOCK | MATH;

/** The line that an anchor opens or stands before, or that opens the element which has the id. */
export function lineOfAnchor(anchor: Node, root: Node): Node | undefined {
  if (anchor.traits.memberLine) return anchor;
  const around = anchor.is(BLOCK) ? undefined : closest(anchor, (node) => node.is(BLOCK));
  if (around?.traits.memberLine) return around;
  if (around && around !== root && !textAfter(anchor) && hasPermalink(around, anchor)) {
    const line = firstLine(around);
    return line && isInside(anchor, line) ? line : undefined;
  }
  const marked = markedBy(anchor);
  if (!marked || marked.is(BLOCK)) return marked && firstLine(marked);
  // An anchor in the middle of a line marks a word.
  const start = startOfLine(marked);
  const block = start?.parent;
  if (!start || !block || !(block === root || PLAIN_BOXES.test(block.name))) return undefined;
  return block === root || holdsBlocks(block) ? wrapLine(start) : block;
}

/** An empty anchor marks what follows it, also from the end of a paragraph whose end tag was left out. */
export function markedBy(anchor: Node): Node | undefined {
  if (anchor.marks & HAS_TEXT) return anchor;
  const { parent } = anchor;
  return textAfter(anchor) ?? (parent?.name === "p" && anchor.name === "a" ? textAfter(parent) : undefined);
}

export function textAfter(node: Node): Node | undefined {
  let next = node.next;
  for (let steps = 0; next && !hasText(next) && steps < MAX_BLANKS; steps++) next = next.next;
  return next && hasText(next) ? next : undefined;
}

/** Whether a line has a link to the anchor. */
export function hasPermalink(line: Node, anchor: Node): boolean {
  let node = line.first;
  for (let steps = 0; node && steps < MAX_NODES_IN_LINE; steps++, node = following(node, line))
    if (isPermalink(node, anchor)) return true;
  return false;
}

export function isPermalink(link: Node, anchor: Node): boolean {
  const href = link.name === "a" ? link.attribute("href") : undefined;
  return (
    href?.includes("#") === true &&
    decodePath(href).endsWith(decodePath(`#${anchor.id || anchor.attribute("name")}`))
  );
}

/** The first node of the line that `inline` opens, among the children of the block around it. */
function startOfLine(inline: Node): Node | undefined {
  let node = inline;
  for (let steps = 0; steps < MAX_BLANKS && node.parent; steps++) {
    const { previous, parent } = node;
    if (previous && !previous.is(BLOCK) && hasText(previous)) return undefined;
    if (previous && !previous.is(BLOCK)) node = previous;
    else if (parent.is(BLOCK)) return node;
    else node = parent;
  }
  return undefined;
}

/** The block without blocks inside that holds an element's first text. */
function firstLine(box: Node): Node | undefined {
  let node = box;
  for (let level = 0; level < MAX_LEVELS && PLAIN_BOXES.test(node.name) && node.first; level++) {
    if (node.traits.memberLine && !(node.marks & HOLDS_MORE)) return node;
    const first = hasText(node.first) ? node.first : textAfter(node.first);
    if (!first) return undefined;
    if (first.is(BLOCK) || (first.name === "span" && find(first, isBlockWithText))) node = first;
    else if (!holdsBlocks(node)) return node;
    else return wrapLine(startOfLine(first) ?? first);
  }
  const summary =
    node.name === "details" && !(node.marks & CALLOUT) && find(node, ({ name }) => name === "summary");
  return summary && !(summary.marks & HOLDS_MORE) ? summary : undefined;
}

/** Gives the loose text from `start` up to the next block an element of its own. It is a paragraph either way. */
function wrapLine(start: Node): Node | undefined {
  const inline: Node[] = [];
  for (let node: Node | undefined = start; node && !node.is(BLOCK); node = node.next) inline.push(node);
  const { parent } = start;
  if (!parent?.is(BLOCK) || parent.name === "summary" || inline.some(holdsBlocks)) return undefined;
  const line = parent.insert(element("div"), start);
  for (const node of inline) line.marks |= HAS_TEXT | (line.insert(node).marks & INHERITED);
  return line;
}

function holdsBlocks(node: Node): boolean {
  return (node.marks & HOLDS_MORE) !== 0 || find(node, isBlockWithText) !== undefined;
}

function isBlockWithText(node: Node): boolean {
  return node.is(BLOCK) && (node.marks & HAS_TEXT) !== 0;
}
