import type { PrivatePage } from "../../model/page.ts";
import type { Node } from "../html/node.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import { closest, find, findOutermost, nextElement, plainText } from "../html/walk.ts";
import type { HeadFacts } from "./head.ts";
import { isLink, weigh } from "./measure.ts";
import { findNearbyQuotes, lettersOf, TELLING_LETTERS } from "./nearby-quotes.ts";

const CARD = /card|teaser|excerpt|preview|summary|(?:entry|item|post)(?:\s|$)/i;
/** How far above its link a teaser may start. */
const MAX_LEVELS = 5;
/** The most characters of prose in a card that has no heading. */
const MAX_CARD = 600;

const MAX_DESCRIPTION_LETTERS = 1000;

/** The page that an element is about. */
interface Subject {
  href?: string;
  title?: string;
}

/** Takes out what a page quotes of private pages, and a description that its generator cut from such a quote. */
export function dropPrivateQuotes(
  root: Node,
  head: HeadFacts,
  privatePage: (href: string) => PrivatePage | undefined,
): void {
  const described = lettersOf(head.description ?? "").slice(0, MAX_DESCRIPTION_LETTERS);
  const pieces = Array.from({ length: Math.max(1, described.length - TELLING_LETTERS + 1) }, (_, start) =>
    described.slice(start, start + TELLING_LETTERS),
  );
  const before = lettersOf(plainText(root));
  const quotes = findNearbyQuotes(root, privatePage);
  dropPrivateLinks(root, privatePage);
  for (const text of new Set(quotes)) text.remove();
  const after = lettersOf(plainText(root));
  if (pieces.some((piece) => before.includes(piece) && !after.includes(piece))) head.description = undefined;
}

function dropPrivateLinks(root: Node, privatePage: (href: string) => PrivatePage | undefined): void {
  const subjects = new Map<Node, Subject>();
  for (const link of findOutermost(root, isLink)) {
    const title = privatePage(link.attribute("href") ?? "")?.title.toLowerCase();
    if (title === undefined || !closest(link, (outer) => outer === root)) continue;
    const teaser = isInSentence(link) ? undefined : teaserOf(link, title, root, subjects);
    if (teaser) dropTeaser(teaser);
    else if (title && showsTitle(link, title)) link.remove();
    else link.attributes = undefined;
  }
}

/** Whether words lead up to the link, as they do in prose. In a list of pages only a date or a label does. */
function isInSentence(link: Node): boolean {
  let inline = link;
  while (!inline.previous && inline.parent && !inline.parent.is(BLOCK)) inline = inline.parent;
  const before = inline.previous?.text.trimEnd().slice(-12) ?? "";
  return /\p{L}$/u.test(before) && !/\d/.test(before) && !/^(?:read|continue|more)\b/i.test(plainText(link));
}

/** The item, row, card or heading that stands for the page that `link` leads to. */
function teaserOf(link: Node, title: string, root: Node, subjects: Map<Node, Subject>): Node | undefined {
  let teaser = find(link, (node) => node.is(BLOCK)) ? link : closest(link, isHeading);
  let node = link.parent;
  for (let level = 0; node && node !== root && level < MAX_LEVELS; level++, node = node.parent) {
    const isItem = /^(?:li|tr|dt|article)$/.test(node.name);
    if (!isItem && !CARD.test(node.className)) continue;
    const subject = subjects.get(node) ?? subjectOf(node, isItem);
    subjects.set(node, subject);
    if (subject.href === link.attribute("href") || subject.title === title) teaser = node;
    if (isItem) break;
  }
  return teaser;
}

/** An element is about what its one top heading names; if it is short and has none, about its first link. */
function subjectOf(node: Node, isItem: boolean): Subject {
  const [heading, ...others] = findOutermost(node, isHeading);
  if (!heading) {
    const isShort = (isItem && node.name !== "article") || weigh(node).prose < MAX_CARD;
    return isShort ? { href: find(node, isLink)?.attribute("href") } : {};
  }
  if (others.some((other) => other.name <= heading.name)) return {};
  const link = find(heading, isLink) ?? closest(heading, isLink);
  return { href: link?.attribute("href"), title: plainText(heading).toLowerCase() };
}

function isHeading(node: Node): boolean {
  return node.is(HEADING);
}

/** Removes a teaser, with the description that follows it if it is a term or a heading. */
function dropTeaser(teaser: Node): void {
  if (teaser.name === "dt") {
    for (let next = nextElement(teaser); next?.name === "dd"; next = nextElement(teaser)) next.remove();
  } else if (teaser.is(HEADING)) {
    while (teaser.next && !(teaser.next.is(HEADING) && teaser.next.name <= teaser.name)) teaser.next.remove();
  }
  teaser.remove();
}

function showsTitle(link: Node, title: string): boolean {
  const alts = findOutermost(link, (node) => node.name === "img").map((image) => image.attribute("alt"));
  return [plainText(link), ...alts].some((text) => text?.toLowerCase().includes(title));
}
