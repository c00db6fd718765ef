/** An entry is anything with an anchor that heads its own text, however the anchor is written. */
import { decodePath } from "../../../core/paths.ts";
import { areAlike, hasClass } from "../html/describe.ts";
import {
  CALLOUT,
  ENTRY_BOX,
  ENTRY_LINE,
  HAS_CODE_BLOCK,
  HAS_ENTRY,
  HAS_HEADING,
  HAS_TABLE,
  HAS_TEXT,
  INHERITED,
  LABEL,
  MATH,
  NO_ENTRIES,
  SIGNATURE,
} from "../html/marks.ts";
import { isLink } from "../html/measure.ts";
import { element, type Node, TEXT } from "../html/node.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import {
  closest,
  find,
  findOutermost,
  firstText,
  following,
  hasText,
  isInside,
  nextElement,
  plainText,
  previousElement,
} from "../html/walk.ts";
import { CAPTION, NOTE_KIND, SOURCE_LINK } from "../themes/phrases.ts";

const MAX_LINE_CHARS = 300;
const MAX_DECLARATION_CHARS = 1000;
/** How far below its anchor a line is looked for, and how far above it its box. */
const MAX_LEVELS = 6;
const HOLDS_MORE = HAS_HEADING | HAS_ENTRY | HAS_TABLE | HAS_CODE_BLOCK | MATH;
const LINES = /^(?:p|div|summary|li|header|section|span)$/;
const SENTENCE_END = /[.!:。：][ #¶§]*$/;

/** `anchors` are the elements of pruned content that can be linked to, in page order, headings and terms apart. */
export function markAnchoredLines(anchors: Node[], root: Node, log: RuleLog): void {
  const lines = new Map<Node, Node>();
  for (const anchor of anchors) {
    const line = lineAt(anchor, root);
    if (line && !lines.has(line) && canHeadEntry(line, root) && isEntry(line, anchor))
      lines.set(line, anchor);
  }
  for (const line of lines.keys()) {
    log.rewrite(line, "entry");
    for (const link of findOutermost(line, isLink))
      if (SOURCE_LINK.test(plainText(link)) && link !== closest(firstText(line), isLink))
        log.drop(link, "source-link");
    line.marks |= ENTRY_LINE;
    if (line.traits.memberLine || line.traits.declaration || shareIn(line, isCode) === 1)
      line.marks |= SIGNATURE;
    for (let node: Node | undefined = line; node && !(node.marks & HAS_ENTRY); node = node.parent)
      node.marks |= HAS_ENTRY;
  }
  for (const [line, anchor] of lines) {
    const box = boxOf(line, anchor, root);
    if (box) box.marks |= ENTRY_BOX;
  }
}

/** The line that an anchor stands in or before, or that opens the element which has the id. */
function lineAt(anchor: Node, root: Node): Node | undefined {
  if (anchor.traits.memberLine) return anchor;
  const isInline = !anchor.is(BLOCK);
  const around = isInline ? closest(anchor, (node) => node.is(BLOCK)) : undefined;
  if (around?.traits.memberLine) return around;
  const start =
    around && !textAfter(anchor) && around !== root && isPermalinkIn(around, anchor)
      ? undefined
      : markedBy(anchor);
  if (start?.is(BLOCK)) return firstLine(start);
  if (!around || around === root || (!start && !isPermalinkIn(around, anchor))) return undefined;
  // An anchor in the middle of a line marks a word.
  const opens = !start || firstText(around) === firstText(start);
  const line = opens ? firstLine(around) : undefined;
  return line && isInside(anchor, line) ? line : undefined;
}

/** An empty anchor marks what follows it, also from the end of a paragraph whose end tag was left out. */
function markedBy(anchor: Node): Node | undefined {
  if (anchor.marks & HAS_TEXT) return anchor;
  const { parent } = anchor;
  const next = textAfter(anchor);
  return next ?? (parent?.name === "p" && anchor.name === "a" ? textAfter(parent) : undefined);
}

function textAfter(node: Node): Node | undefined {
  let next = node.next;
  for (let steps = 0; next && !hasText(next) && steps < 2 * MAX_LEVELS; steps++) next = next.next;
  return next && hasText(next) ? next : undefined;
}

/** The block without blocks inside that holds an element's first text. */
function firstLine(box: Node): Node | undefined {
  let node: Node | undefined = box;
  for (let level = 0; node && level < MAX_LEVELS && LINES.test(node.name); level++) {
    if (node.traits.memberLine && !(node.marks & HOLDS_MORE)) return node;
    let first: Node | undefined = node.first;
    while (first && !hasText(first)) first = first.next;
    if (first && (first.is(BLOCK) || (first.name === "span" && find(first, isBlockWithText)))) node = first;
    else return node.marks & HOLDS_MORE || find(node, isBlockWithText) ? wrapFirstLine(node) : node;
  }
  const summary = node?.name === "details" ? find(node, ({ name }) => name === "summary") : undefined;
  return summary && !(summary.marks & HOLDS_MORE) && !(node && node.marks & CALLOUT) ? summary : undefined;
}

/** Gives the text before a box's first block an element of its own. It is a paragraph either way. */
function wrapFirstLine(box: Node): Node | undefined {
  const inline: Node[] = [];
  let node = box.first;
  for (; node && !node.is(BLOCK); node = node.next) inline.push(node);
  const holdsBlocks = (each: Node): boolean =>
    (each.marks & HOLDS_MORE) !== 0 || find(each, isBlockWithText) !== undefined;
  if (!node || box.name === "summary" || !inline.some(hasText) || inline.some(holdsBlocks)) return undefined;
  const line = box.insert(element("div"), node);
  for (const each of inline) line.marks |= HAS_TEXT | (line.insert(each).marks & INHERITED);
  return line;
}

function isBlockWithText(node: Node): boolean {
  return node.is(BLOCK) && (node.marks & HAS_TEXT) !== 0;
}

/** A note, a footnote, a figure and a table of data each read as one piece. */
function canHeadEntry(line: Node, root: Node): boolean {
  if (line.marks & LABEL || line.traits.caption) return false;
  const isWhole = (node: Node): boolean =>
    (node.marks & (CALLOUT | NO_ENTRIES)) !== 0 ||
    node.is(HEADING) ||
    node.traits.footnote ||
    /^(?:dt|a|figure|th)$/.test(node.name) ||
    (node.name === "tr" &&
      (previousElement(node) ?? nextElement(node)) !== undefined &&
      !(node.marks & HAS_HEADING));
  return closest(line, (node) => node === root || isWhole(node)) === root;
}

function isEntry(line: Node, anchor: Node): boolean {
  const text = plainText(line);
  const isDeclared = isDeclaration(line);
  if (text.length > (isDeclared ? MAX_DECLARATION_CHARS : MAX_LINE_CHARS)) return false;
  if (line.traits.memberLine) return true;
  if (CAPTION.test(text) || NOTE_KIND.test(text)) return false;
  if (line.name === "summary")
    return anchor.name === "details" || closest(anchor, (node) => node === line) !== undefined;
  if (repeatsHeading(line, text)) return false;
  if (!isDeclared && SENTENCE_END.test(text) && (/:[ #¶§]*$/.test(text) || shareIn(line, isBold) < 1))
    return false;
  if (
    isPermalinkIn(line, anchor) ||
    (line.parent && line.parent !== anchor.parent && isPermalinkIn(line.parent, anchor, true))
  )
    return true;
  if (line.traits.title) return false;
  const holder = markedBy(anchor);
  if (holder?.is(BLOCK) && holder !== line && hasMoreThan(holder, line))
    return isOneOfMany(holder, anchor) && (isDeclared || standsOut(line) || !text.includes(" "));
  return (isDeclared || standsOut(line)) && line.name !== "li" && textAfter(line) !== undefined;
}

/** A declaration right under a heading with its name is the first text of that heading's section. */
function repeatsHeading(line: Node, text: string): boolean {
  let before: Node | undefined;
  for (let node: Node | undefined = line; node && !before; node = node.parent) {
    before = node.previous;
    while (before && !hasText(before)) before = before.previous;
  }
  const name = before?.is(HEADING) ? /[\p{L}\p{N}_$]+(?=\W*$)/u.exec(plainText(before))?.[0] : undefined;
  return (
    name !== undefined &&
    text.split(/[^\p{L}\p{N}_$]+/u).includes(name) &&
    /[(:=]/.test(text) &&
    isDeclaration(line)
  );
}

function isDeclaration(line: Node): boolean {
  return line.traits.memberLine || line.traits.declaration || shareIn(line, isCode) > 0.5;
}

/** Whether an element, or only its own children, link to the anchor. */
function isPermalinkIn(parent: Node, anchor: Node, childrenOnly = false): boolean {
  const href = decodePath(`#${anchor.id || anchor.attribute("name")}`);
  const isIt = (node: Node): boolean =>
    node.name === "a" && decodePath(node.attribute("href") ?? "").endsWith(href);
  if (!childrenOnly) return find(parent, isIt) !== undefined;
  for (let node = parent.first; node; node = node.next) if (isIt(node)) return true;
  return false;
}

/** Hand-written manuals set the line in bold, but for its variable parts. */
function standsOut(line: Node): boolean {
  const isStyled = (node: Node): boolean => isBold(node) || isCode(node) || /^(?:i|em|var)$/.test(node.name);
  const opensInBold = closest(firstText(line), (node) => node === line || isBold(node)) !== line;
  return opensInBold && shareIn(line, isStyled) > 0.6;
}

function isBold({ name }: Node): boolean {
  return name === "b" || name === "strong";
}

function isCode({ name }: Node): boolean {
  return name === "code" || name === "tt";
}

/** The share of a line's letters that is inside such elements. */
function shareIn(line: Node, test: (node: Node) => boolean): number {
  let [inside, all] = [0, 0];
  for (let node = line.first; node && all <= MAX_DECLARATION_CHARS; node = following(node, line)) {
    if (node.tag !== TEXT) continue;
    const { length } = node.text.replace(/[\s#¶§]/g, "");
    all += length;
    if (closest(node, (outer) => outer === line || test(outer)) !== line) inside += length;
  }
  return inside / Math.max(1, all);
}

/** Whether a box is an item of a list, or a row of those that a reference has for its members. */
function isOneOfMany(box: Node, anchor: Node): boolean {
  if (box.traits.panel || box.attribute("role") === "tabpanel") return false;
  // The numbers of steps would be lost, so those need an anchor that is there only to be linked to.
  if (anchor !== box) return box.name === "li" || hasClass(box);
  if (box.parent?.name === "ol") return false;
  const isPeer = (other: Node | undefined): boolean => areAlike(box, other) && other?.id !== "";
  return box.traits.member || isPeer(previousElement(box)) || isPeer(nextElement(box));
}

function hasMoreThan(box: Node, line: Node): boolean {
  for (let node: Node | undefined = line; node && node !== box; node = node.parent) {
    for (let next = node.next; next; next = next.next) if (hasText(next)) return true;
  }
  return false;
}

/** The element that the line opens and that holds its description. Without one, that runs to the next entry. */
function boxOf(line: Node, anchor: Node, root: Node): Node | undefined {
  const own = markedBy(anchor);
  let box = own && closest(line, (node) => node === own) ? own : line;
  for (let level = 0; level < MAX_LEVELS && !hasMoreThan(box, line) && box.parent; level++) box = box.parent;
  if (
    box === root ||
    !LINES.test(box.name === "details" ? "div" : box.name) ||
    firstText(box) !== firstText(line)
  )
    return undefined;
  const depthOf = (node: Node): number => (node === box || !node.parent ? 0 : 1 + depthOf(node.parent));
  const endsEntry = (node: Node): boolean =>
    node.name === "h1" ||
    (node !== line && (node.marks & ENTRY_LINE) !== 0 && depthOf(node) <= depthOf(line));
  return find(box, endsEntry) ? undefined : box;
}
