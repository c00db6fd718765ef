import {
  ENTRY,
  HAS_CODE_BLOCK,
  HAS_ENTRY,
  HAS_HEADING,
  HAS_TEXT,
  INHERITED,
  SIGNATURE,
} from "../html/marks.ts";
import type { Node } from "../html/node.ts";
import { BLOCK, HEADING, knownTag } from "../html/tags.ts";
import { childElements, find, findOutermost, nextElement, plainText, previousElement } from "../html/walk.ts";
import { DECLARATION, MEMBER, MEMBER_LINE, traitsOf } from "../themes/traits.ts";

/** The run-in titles with which kernel-doc goes on describing an entry after its list has closed. */
const CONTINUATION = /^(?:Parameters|Definition|Constants|Description|Syntax|Members)\b/;

const MAX_LABEL_CHARS = 200;

/** Gives a heading's tag to an element that has the role of one, or that is a line with the name of a member. */
export function makeHeading(node: Node, traits: number): void {
  if (node.is(HEADING) || node.marks & HAS_HEADING) return;
  if (traits & MEMBER_LINE && canBeLinkedTo(node)) {
    node.tag = knownTag("h6");
    node.marks |= SIGNATURE | ENTRY;
    find(node, (link) => link.name === "a" && /^(?:Source|\(source\))$/.test(plainText(link)))?.remove();
  } else if (node.attribute("role") === "heading" && node.className !== "caption") {
    const level = node.attribute("aria-level") ?? "";
    node.tag = knownTag(/^[1-6]$/.test(level) ? `h${level}` : "h2");
  }
}

/** Hand-written manuals start an entry with a named anchor and then a short paragraph in bold. */
export function makeEntryOfLabel(paragraph: Node): void {
  let before = previousElement(paragraph);
  if (before?.name === "hr") before = previousElement(before);
  if (before?.name !== "a" || before.attribute("name") === undefined || before.marks & HAS_TEXT) return;
  const parts = childElements(paragraph);
  const bold = [parts[0], parts.at(-1)].map((part) =>
    part && /^(?:b|strong)$/.test(part.name) ? plainText(part) : "",
  );
  const [first = "", last = ""] = bold;
  const text = plainText(paragraph);
  if (!first || !last || text.length > MAX_LABEL_CHARS || !text.startsWith(first) || !text.endsWith(last))
    return;
  paragraph.tag = knownTag("h6");
  paragraph.marks |= ENTRY;
}

function canBeLinkedTo(line: Node): boolean {
  if (line.name === "span") return line.id !== "";
  if (line.name === "p") return find(line, isAnchor) !== undefined;
  const before = line.name === "div" && !(line.marks & HAS_CODE_BLOCK) ? previousElement(line) : undefined;
  return before?.name === "a" && isAnchor(before) && !(before.marks & HAS_TEXT);
}

/** Marks a heading that names a member of an API. */
export function markMemberHeading(heading: Node, traits: number): void {
  if (traits & DECLARATION) heading.marks |= SIGNATURE | ENTRY;
  if ((traits | traitsOf(heading.parent?.className ?? "")) & MEMBER) heading.marks |= ENTRY;
}

/** Marks a `<dt>` as an entry if it can be linked to, and as a signature if it is a declaration. */
export function markTerm(term: Node, traits: number): void {
  const list = term.parent?.name === "div" ? term.parent.parent : term.parent;
  if (list?.name !== "dl" || !(term.marks & HAS_TEXT)) return;
  if ((traits | traitsOf(list.className)) & DECLARATION || find(term, isDeclaration)) term.marks |= SIGNATURE;
  if (/footnote|citation/.test(list.className)) return;
  const wrapperHasId = term.parent !== list && term.parent?.id && !previousElement(term);
  if (term.id || wrapperHasId || find(term, isAnchor)) term.marks |= ENTRY | HAS_ENTRY;
}

function isDeclaration(node: Node): boolean {
  return (traitsOf(node.className) & DECLARATION) !== 0;
}

/** The targets of a word index mark a place, and do not name what stands there. */
function isAnchor(node: Node): boolean {
  const isTarget = node.id !== "" || (node.name === "a" && node.attribute("name") !== undefined);
  return isTarget && !node.className.includes("indexterm") && !/^index-\d/.test(node.id);
}

/** Moves the parts of a description that follow their entry's list into the entry. */
export function joinDescriptions(parent: Node): void {
  for (let list = parent.first; list; list = list.next) {
    if (list.name !== "dl" || !(list.marks & HAS_ENTRY) || !continuesEntry(nextElement(list))) continue;
    const description = childElements(list).at(-1);
    while (description?.name === "dd" && list.next && !(list.next.marks & (HAS_ENTRY | HAS_HEADING))) {
      description.marks |= description.insert(list.next).marks & INHERITED;
    }
  }
}

function continuesEntry(node: Node | undefined): boolean {
  if (node?.className.startsWith("kernelindent")) return true;
  return node?.name === "p" && node.first?.name === "strong" && CONTINUATION.test(plainText(node.first));
}

/** In an article that a heading with an id opens, a larger heading such as "Types" only labels a part of it. */
export function keepUnderHeading(article: Node): void {
  const [top] = childElements(article);
  const isOneOfMany = [previousElement(article), nextElement(article)].some(
    (node) => node?.name === "article",
  );
  if (!top?.id || !top.is(HEADING) || !isOneOfMany) return;
  for (const inner of findOutermost(article, (node) => node.is(HEADING) && node.name < top.name))
    if (inner.name !== "h1" && inner.parent !== article) inner.marks &= ~HAS_HEADING;
}

/** A badge that stands before an entry's heading in its section would read as the end of the entry before. */
export function putHeadingFirst(section: Node): void {
  const heading = childElements(section).find((child) => child.is(BLOCK));
  if (heading?.is(HEADING) && heading.marks & ENTRY && heading !== section.first)
    section.insert(heading, section.first);
}
