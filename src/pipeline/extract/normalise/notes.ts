/** A note is a box that says its kind: in a class, a style or data attribute, a role, an icon or its first word. */
import { hasClass } from "../html/describe.ts";
import { CALLOUT, HAS_HEADING, HAS_TEXT, LABEL } from "../html/marks.ts";
import { element, type Node, TEXT } from "../html/node.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import {
  childElements,
  closest,
  find,
  findOutermost,
  firstText,
  nextElement,
  plainText,
  previousElement,
  rawText,
} from "../html/walk.ts";
import { NOTE_KIND, NOTE_SIGN, RISK, RISK_SIGN } from "../themes/phrases.ts";
import { isPermalink } from "./line-of-anchor.ts";

const BOXES = /^(?:div|aside|p|section|details|dl)$|-/;
const NOTE_ROLE = /^(?:note|alert|doc-tip|doc-notice)$/;
const NOTE_WORD = /callout|admonition/;
const KIND_ATTRIBUTE = /^(?:data-)?(?:type|kind|variant|intent|severity|callout(?:-type)?|admonition-type)$/;
const RISK_STYLE = /callout[^;]*-(?:warn|error|danger)/;
const PROSE = /^(?:p|ul|ol|h[2-6])$/;
const NOT_WRITING = /^(?:pre|table|nav|img|button|input|form)$/;
const SENTENCE = /[.!](?:\s|$)|[。！]/;
const MAX_KIND_CHARS = 20;

/** Whether an element, as it was written, is a note. Its icon is gone once it is pruned. */
export function isNote(node: Node, isInNote: boolean): boolean {
  const { name, traits } = node;
  if (name === "blockquote") return true;
  if (!node.first || !BOXES.test(name) || traits.footnote) return false;
  if (name === "details" && foldsEntry(node)) return false;
  if (name === "aside" && !isInNote && ((!hasClass(node) && !node.id) || isAmongProse(node))) return true;
  if (traits.note || (node.attributes && saysSoInAttribute(node))) return true;
  // The header of a note has its icon and its kind too.
  return (
    !isInNote &&
    (name === "div" || name === "aside") &&
    hasClass(node) &&
    (opensWithIcon(node) || opensWithKind(node) || opensWithTitle(node) || isFramedProse(node))
  );
}

/** Its summary opens with a name that links to itself. A theme may draw such an entry as it draws its notes. */
function foldsEntry(details: Node): boolean {
  const [summary] = childElements(details);
  const name = summary?.name === "summary" ? summary.first : undefined;
  return name?.first !== undefined && name.id !== "" && isPermalink(name, name);
}

/** A box that is drawn around some sentences, in the run of the text. Its colour alone may say its kind. */
function isFramedProse(box: Node): boolean {
  return box.traits.bordered && box.traits.padded && isAmongProse(box) && SENTENCE.test(rawText(box));
}

/** It stands beside a paragraph or a heading, and holds only writing. */
function isAmongProse(box: Node): boolean {
  const isProse = (node: Node | undefined): boolean => node !== undefined && PROSE.test(node.name);
  return (
    (isProse(previousElement(box)) || isProse(nextElement(box))) &&
    !find(box, (inner) => inner.is(HEADING) || NOT_WRITING.test(inner.name))
  );
}

function saysSoInAttribute(node: Node): boolean {
  const { attributes = [] } = node;
  for (let at = 0; at < attributes.length; at += 2) {
    const [name = "", value = ""] = [attributes[at], attributes[at + 1]];
    if (name === "role" ? NOTE_ROLE.test(value) : name === "style" && value.includes("--callout"))
      return true;
    if (KIND_ATTRIBUTE.test(name) && (NOTE_KIND.test(value) || NOTE_WORD.test(name))) return true;
  }
  return false;
}

/** An icon, and beside it one block of text. Any picture will do in a box with a border, unless that is a link or one of a grid of cards. */
function opensWithIcon(box: Node): boolean {
  if (!box.traits.laysOut && !box.traits.bordered) return false;
  const [first, body, more] = childElements(box);
  if (!first || !body?.is(BLOCK) || more || first.name === "button" || first.name === "a") return false;
  let icon = first;
  for (let inner = childElements(icon); inner.length === 1 && inner[0] && icon.name !== "svg"; ) {
    icon = inner[0];
    inner = childElements(icon);
  }
  if (icon.name !== "svg" && NOTE_SIGN.test(rawText(first))) return true;
  const isPicture = icon.name === "svg" || (icon.name === "i" && !icon.first);
  if (!isPicture || closest(box, ({ name }) => name === "a")) return false;
  return icon.traits.noteIcon || (box.traits.bordered && box.traits.laysOut && !box.parent?.traits.laysOut);
}

/** Its first line, or its first words in bold, are only "Note" or the like, and more follows. */
function opensWithKind(box: Node): boolean {
  let line = box.first;
  if (line?.tag === TEXT) line = line.text.trim() ? undefined : line.next;
  if (!line?.next || line.is(HEADING) || line.name === "a" || line.name === "code") return false;
  const text = line.last?.tag === TEXT ? line.last : line.last?.last;
  if (!text || text.text.length > MAX_KIND_CHARS || !NOTE_KIND.test(text.text)) return false;
  return /^\P{Ll}/u.test(text.text.trim()) && NOTE_KIND.test(plainText(line)) && hasTextAfter(line);
}

/** A title above code alone is that code's label. */
function opensWithTitle(box: Node): boolean {
  const title = box.first?.tag === TEXT ? box.first.next : box.first;
  return title?.traits.noteTitle === true && !find(box, ({ name }) => name === "pre");
}

function hasTextAfter(line: Node): boolean {
  let node = line.next;
  while (node && !rawText(node).trim()) node = node.next;
  return node !== undefined;
}

/**
 * Marks a pruned note. A heading that opens it is its title and starts no section. With more, it is a part of the
 * page, unless it has a note's title.
 */
export function markNote(box: Node, log: RuleLog): void {
  const first = firstText(box);
  if (box.marks & HAS_HEADING) {
    const headings = findOutermost(box, (inner) => inner.is(HEADING) && (inner.marks & HAS_HEADING) !== 0);
    const [heading, another] = headings;
    const isTitled = closest(first, (outer) => outer === box || outer.traits.noteTitle) !== box;
    if ((another && !isTitled) || headings.some(({ name }) => name === "h1")) return;
    if (!another && (!heading?.id || closest(first, (outer) => outer === heading)))
      for (let inner = heading; inner && inner !== box.parent; inner = inner.parent)
        inner.marks &= ~HAS_HEADING;
  }
  box.marks |= CALLOUT;
  if (box.name === "blockquote" && !box.traits.note) return;
  log.rewrite(box, "note");
  joinWithInnerNote(box);
  if (box.name === "dl") for (const term of childElements(box)) if (term.name === "dt") term.marks |= LABEL;
  if (first && tellsOfRisk(box) && !hasTitle(first, box))
    box.insert(element("p", "Warning"), box.first).marks = LABEL | HAS_TEXT;
}

/** A wrapper and the box inside it may both be named as the note. */
function joinWithInnerNote(box: Node): void {
  const parts = childElements(box).filter(({ marks }) => marks & HAS_TEXT);
  const [only, another] = parts.filter(({ marks }) => !(marks & LABEL));
  if (only && !another && only.name !== "blockquote") only.marks &= ~CALLOUT;
}

function tellsOfRisk(box: Node): boolean {
  const isRisk = (value: string, at: number, all: string[]): boolean =>
    at % 2 === 1 && (KIND_ATTRIBUTE.test(all[at - 1] ?? "") ? RISK.test(value) : RISK_STYLE.test(value));
  return box.traits.warning || (box.attributes?.some(isRisk) ?? false);
}

/** A style sheet may show the kind by colour alone, which Markdown has not. */
function hasTitle(first: Node, box: Node): boolean {
  const isTitle = (node: Node): boolean =>
    node.is(HEADING) ||
    (node.marks & LABEL) !== 0 ||
    node.traits.title ||
    /^(?:summary|b|strong)$/.test(node.name);
  const [word = ""] = first.text.trim().split(/[\s:]/, 1);
  return (
    closest(first, (outer) => outer === box || isTitle(outer)) !== box ||
    NOTE_KIND.test(word) ||
    RISK_SIGN.test(word)
  );
}
