import { ENTRY, HAS_ENTRY, HAS_HEADING, HAS_TEXT, INHERITED, SIGNATURE } from "../html/marks.ts";
import { isAnchor } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { BLOCK, HEADING, knownTag } from "../html/tags.ts";
import { childElements, find, findOutermost, nextElement, plainText, previousElement } from "../html/walk.ts";
import { CONTINUATION } from "../themes/phrases.ts";

/** Gives a heading's tag to an element that has the role of one. The caption of a menu only labels its links. */
export function makeHeading(node: Node): void {
  if (node.is(HEADING) || node.marks & HAS_HEADING) return;
  if (node.attribute("role") !== "heading" || node.traits.caption) return;
  const level = node.attribute("aria-level") ?? "";
  node.tag = knownTag(/^[1-6]$/.test(level) ? `h${level}` : "h2");
}

/** Marks a heading that names a member of an API. */
export function markMemberHeading(heading: Node): void {
  if (heading.traits.declaration) heading.marks |= SIGNATURE | ENTRY;
  if (heading.traits.member || heading.parent?.traits.member) heading.marks |= ENTRY;
}

/** Marks a `<dt>` as an entry if it can be linked to, and as a signature if it is a declaration. */
export function markTerm(term: Node): void {
  const list = term.parent?.name === "div" ? term.parent.parent : term.parent;
  if (list?.name !== "dl" || !(term.marks & HAS_TEXT)) return;
  if (isDeclaration(term) || isDeclaration(list) || find(term, isDeclaration)) term.marks |= SIGNATURE;
  if (list.traits.footnote) return;
  const wrapperHasId = term.parent !== list && term.parent?.id && !previousElement(term);
  if (term.id || wrapperHasId || find(term, isAnchor)) term.marks |= ENTRY | HAS_ENTRY;
}

function isDeclaration(node: Node): boolean {
  return node.traits.declaration;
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
  if (node?.traits.continuation) return true;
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
