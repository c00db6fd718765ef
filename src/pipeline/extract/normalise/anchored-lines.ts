/** An entry is anything with an anchor that heads its own text, however the anchor is written. */
import { areAlike, hasClass } from "../html/describe.ts";
import {
  CALLOUT,
  ENTRY_BOX,
  ENTRY_LINE,
  HAS_ENTRY,
  HAS_HEADING,
  LABEL,
  NO_ENTRIES,
  SIGNATURE,
} from "../html/marks.ts";
import { isLink } from "../html/measure.ts";
import { type Node, TEXT } from "../html/node.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import {
  closest,
  find,
  findOutermost,
  firstText,
  following,
  hasText,
  nextElement,
  plainText,
  previousElement,
} from "../html/walk.ts";
import { CAPTION, NOTE_KIND, SOURCE_LINK } from "../themes/phrases.ts";
import {
  hasPermalink,
  isPermalink,
  lineOfAnchor,
  MAX_LEVELS,
  markedBy,
  PLAIN_BOXES,
  textAfter,
} from "./line-of-anchor.ts";

const MAX_LINE_CHARS = 300;
const MAX_DECLARATION_CHARS = 1000;
const SENTENCE_END = /([.!:。：])[ #¶§]*$/;

/** `anchors` are the elements of pruned content that can be linked to, in page order, headings and terms apart. */
export function markAnchoredLines(anchors: Node[], root: Node, log: RuleLog): void {
  const lines = new Map<Node, Node>();
  for (const anchor of anchors) {
    const line = lineOfAnchor(anchor, root);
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
  const isLinked = hasPermalink(line, anchor) || isPermalink(nextElement(line) ?? line, anchor);
  // A question in bold may end like a sentence, and a declaration in a colon.
  const ending = isDeclared ? undefined : SENTENCE_END.exec(text)?.[1];
  if (ending && (ending === ":" ? !isLinked : shareIn(line, isBold) < 1)) return false;
  if (isLinked) return true;
  if (line.traits.title) return false;
  const holder = markedBy(anchor);
  if (holder?.is(BLOCK) && holder !== line && hasMoreThan(holder, line))
    return (
      isCallNamedBy(anchor, text) ||
      (isOneOfMany(holder, anchor) && (isDeclared || standsOut(line) || !text.includes(" ")))
    );
  return (isDeclared || standsOut(line)) && line.name !== "li" && textAfter(line) !== undefined;
}

/** Whether a line reads like a call, such as `open(path)`, and the anchor's id ends in its name. */
function isCallNamedBy({ id }: Node, text: string): boolean {
  const name = /([\w$]{2,})\(/.exec(text)?.[1];
  return name !== undefined && id.toLowerCase().endsWith(name.toLowerCase());
}

/** A declaration right under a heading with its name is the first text of that heading's section. */
function repeatsHeading(line: Node, text: string): boolean {
  let before: Node | undefined;
  for (let node: Node | undefined = line; node && !before; node = node.parent) {
    before = node.previous;
    while (before && !hasText(before)) before = before.previous;
  }
  const name = before?.is(HEADING)
    ? /[\p{L}\p{N}_$]+(?=\W*$)/u.exec(plainText(before).slice(-MAX_LINE_CHARS))?.[0]
    : undefined;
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
    !(box.name === "details" || PLAIN_BOXES.test(box.name)) ||
    firstText(box) !== firstText(line)
  )
    return undefined;
  const depthOf = (node: Node): number => (node === box || !node.parent ? 0 : 1 + depthOf(node.parent));
  const endsEntry = (node: Node): boolean =>
    node.name === "h1" ||
    (node !== line && (node.marks & ENTRY_LINE) !== 0 && depthOf(node) <= depthOf(line));
  return find(box, endsEntry) ? undefined : box;
}
