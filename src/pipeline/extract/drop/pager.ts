/** A pager is a block that links to the page's neighbours, and says little else. */
import { areAlike, hasClass, nameOf } from "../html/describe.ts";
import type { Document } from "../html/document.ts";
import { ENTRY_BOX, HAS_CODE_BLOCK, HAS_ENTRY, HAS_HEADING, HAS_LINK, HAS_TEXT } from "../html/marks.ts";
import { isLink, weigh } from "../html/measure.ts";
import { type Node, TEXT } from "../html/node.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import {
  childElements,
  closest,
  find,
  findOutermost,
  hasWord,
  isInside,
  nextElement,
  plainText,
} from "../html/walk.ts";
import { NEXT, PREVIOUS, TURN } from "../themes/phrases.ts";
import { leadsToPage, pathOfLink } from "./page-links.ts";

const MAX_TURNS = 5;
/** A word or two, such as "Previous page". */
const MAX_PROSE_PER_LINK = 15;
/** How much may follow a pager, such as small print. */
const MAX_PROSE_AFTER = 300;
const MAX_LINKS_AFTER = 8;

/** The elements in which an author writes. A theme builds its pager of others. */
const WRITING = /^(?:p|li|dd|dt|td|ul|ol|dl|pre|table|blockquote|h\d)$/;
const HREF = /<a\s(?:[^<>]*?\s)?href=["']?([^\s"'>]+)/g;

/** A block whose own links say by `rel` or by an access key that they turn the page. */
export function isMarkedPager(node: Node): boolean {
  for (let child = node.first; child; child = child.next) {
    if (child.name !== "a" || !child.attributes) continue;
    const key = child.attribute("accesskey");
    if (isTurn(child) || (key !== undefined && /^[np]$/i.test(key))) {
      const { prose, links } = weigh(node);
      return prose <= MAX_PROSE_PER_LINK * links;
    }
  }
  return false;
}

/** A list of links that say only "Previous", "Contents", "Next" and the like. */
export function isListOfTurns(list: Node): boolean {
  const items = childElements(list);
  if (items.length < 2 || items.length > MAX_TURNS) return false;
  const isOneLink = (item: Node): boolean => {
    const [link, other] = childElements(item);
    return (
      link !== undefined && !other && isLink(link) && link.first === link.last && link.first?.name !== "code"
    );
  };
  if (!items.every(isOneLink)) return false;
  const turns = items.map((item) => TURN.exec(plainText(item)));
  // Members of an iterator have such names too, but in small letters.
  return (
    turns.every((turn) => turn && /[A-Z]/.test(turn[0])) &&
    turns.some((turn) => turn?.[1] && turn[0].includes(" "))
  );
}

/** Drops a pager that nothing marks as one from the end of pruned content, and tells whether there was one. */
export function dropPager(root: Node, document: Document, file: string): boolean {
  let found = false;
  const tried = new Set<Node>();
  for (const link of lastLinks(root)) {
    const blocks = isInside(link, root) ? blocksAround(link, root) : [];
    const [outermost] = blocks;
    const pager =
      blocks.find((block) => isCalledPager(block, root)) ??
      (outermost && !tried.has(outermost) && leadsToNeighbours(outermost, root, document, file)
        ? outermost
        : undefined);
    if (outermost) tried.add(outermost);
    if (pager) document.log.drop(pager, "pager");
    found ||= pager !== undefined;
  }
  return found;
}

/** The links that little text follows, the last one first. */
function lastLinks(root: Node): Node[] {
  const links: Node[] = [];
  let prose = 0;
  const gather = (parent: Node): void => {
    for (let node = parent.last; node; node = node.previous) {
      if (prose > MAX_PROSE_AFTER || links.length === MAX_LINKS_AFTER) return;
      if (node.tag === TEXT) prose += node.text.trim().length;
      else if (isLink(node)) links.push(node);
      else if (node.marks & HAS_TEXT) gather(node);
    }
  };
  gather(root);
  return links;
}

/** The elements around a link that hold a few links and next to no other text, the outermost first. */
function blocksAround(link: Node, root: Node): Node[] {
  const blocks: Node[] = [];
  for (let node: Node | undefined = link; node && node !== root; node = node.parent) {
    if (node.marks & (HAS_CODE_BLOCK | HAS_ENTRY)) break;
    const { prose, links } = weigh(node, MAX_PROSE_PER_LINK * MAX_TURNS);
    if (links > MAX_TURNS || prose > MAX_PROSE_PER_LINK * links) break;
    blocks.unshift(node);
  }
  return blocks;
}

/** Whether a block's links have the name of a turn, or say "Previous" and "Next". */
function isCalledPager(block: Node, root: Node): boolean {
  const isList = ({ name }: Node): boolean => name === "dl" || name === "dd";
  if (!block.is(BLOCK) || hasOwnHeading(block) || closest(block, isList) || find(block, isList)) return false;
  const links = findOutermost(block, isLink);
  if (links.some((link) => isNamedTurn(link, block)) || isTableOfTurns(block)) return true;
  const texts = links.map((link) => labelOf(link, block));
  const ways = [PREVIOUS, NEXT].filter((way) => texts.some((text) => way.test(text)));
  if (ways.length === 0 || textBefore(block)?.is(HEADING)) return false;
  return (ways.length === 2 && links.length > 1) || isApartFromWriting(block, links, root);
}

/** The head of each column says only "Previous" or "Next", and one row of links is under them. */
function isTableOfTurns(block: Node): boolean {
  if (block.name !== "table") return false;
  const [head, links, more] = findOutermost(block, ({ name }) => name === "tr");
  const labels = head && links && !more ? childElements(head).map(plainText).filter(Boolean) : [];
  return labels.length > 0 && labels.every((label) => /^\p{Lu}/u.test(label) && TURN.exec(label)?.[1]);
}

function leadsToNeighbours(block: Node, root: Node, document: Document, file: string): boolean {
  const links = findOutermost(block, isLink);
  if (!block.is(BLOCK) || hasOwnHeading(block) || !isApartFromWriting(block, links, root)) return false;
  const paths = links.map((link) => pathOfLink(link.attribute("href") ?? "", file)?.steps.join("/"));
  const isInLine = ({ previous, next }: Node): boolean =>
    [previous, next].some((node) => /\p{L}|\(/u.test(node?.text ?? ""));
  if (paths.includes(undefined) || links.some(isInLine)) return false;
  return neighboursOf(document, file).some((pair) => paths.every((path) => pair.includes(path)));
}

function hasOwnHeading(block: Node): boolean {
  const isOwn = (node: Node): boolean => node.is(HEADING) && !closest(node, isLink) && !find(node, isLink);
  return block.is(HEADING) || find(block, isOwn) !== undefined;
}

/** An author may also end a page with a link to the next one, or with cards. */
function isApartFromWriting(block: Node, links: Node[], root: Node): boolean {
  const before = textBefore(block);
  if (links.length > 2 || links.some((link) => isInWriting(link, root)) || before?.is(HEADING)) return false;
  if (links.length === 1 && WRITING.test(before?.name ?? "")) return false;
  const isInBody = block.parent !== root && !((block.parent?.marks ?? 0) & HAS_HEADING);
  const isOneOfCards = hasClass(block) && (areAlike(block, before) || isFollowedByCard(block));
  return !isInBody && !isOneOfCards && !closest(block, ({ marks }) => (marks & ENTRY_BOX) !== 0);
}

/** The first of a section's cards leads to the next page, as that is the section's first. */
function isFollowedByCard(block: Node): boolean {
  const next = nextElement(block);
  return next !== undefined && (next.marks & HAS_LINK) !== 0 && nameOf(next) === nameOf(block);
}

function isInWriting(link: Node, root: Node): boolean {
  return closest(link, (outer) => outer === root || WRITING.test(outer.name)) !== root;
}

function isTurn(link: Node): boolean {
  const rel = link.attribute("rel");
  return rel !== undefined && (hasWord(rel, "next") || hasWord(rel, "prev"));
}

function isNamedTurn(link: Node, block: Node): boolean {
  const isNamed = ({ traits }: Node): boolean => traits.next || traits.previous;
  const named = closest(link, (outer) => isNamed(outer) || outer === block);
  return isTurn(link) || (named !== undefined && isNamed(named));
}

/** What a link says, together with the words that stand with it and with no other link. */
function labelOf(link: Node, block: Node): string {
  let holder = link;
  while (holder !== block && holder.parent && weigh(holder.parent).links === 1) holder = holder.parent;
  const loose = holder === block ? "" : (holder.previous?.text ?? "");
  return link.attribute("aria-label") ?? `${loose}${plainText(holder)}`;
}

function textBefore(block: Node): Node | undefined {
  let node = block.previous;
  while (node && !(node.marks & (HAS_TEXT | HAS_LINK))) node = node.previous;
  return node;
}

/**
 * The pages before and after this one: as its head names them, and as they stand around each link to the page itself.
 * The markup is searched, as long menus are not in the tree.
 */
function neighboursOf(document: Document, file: string): (string | undefined)[][] {
  const stated = document
    .named("link")
    .filter(isTurn)
    .map((link) => pathOfLink(link.attribute("href") ?? "", file)?.steps.join("/"));
  if (stated.length > 0) return [stated];
  const paths = [...document.source.matchAll(HREF)].flatMap(([, href = ""]) => pathOfLink(href, file) ?? []);
  const isOwn = paths.map((path) => leadsToPage(path, file));
  const first = isOwn.indexOf(true);
  const around = (from: number): (string | undefined)[] =>
    [paths[from - 1], paths[isOwn.indexOf(false, from)]].map((path) => path?.steps.join("/"));
  return first < 0 ? [] : isOwn.flatMap((own, at) => (own && !isOwn[at - 1] ? [around(at)] : []));
}
