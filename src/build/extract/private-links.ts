import type { Node } from "../html/node.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import { closest, find, following, nextElement, plainText } from "../html/walk.ts";
import { isLink } from "./measure.ts";

const CARD = /card|teaser|excerpt|preview|summary|(?:entry|item|post)(?:\s|$)/i;
/** How far above its link a teaser may start, and how many nodes it may have. */
const MAX_LEVELS = 5;
const MAX_NODES = 5000;

/** Takes out what a page quotes of private pages. */
export function dropPrivateLinks(root: Node, privateTitle: (href: string) => string | undefined): void {
  const links: Node[] = [];
  for (let node = root.first; node; node = following(node, root)) if (isLink(node)) links.push(node);
  for (const link of links) {
    const title = privateTitle(link.attribute("href") ?? "")?.toLowerCase();
    if (title === undefined || !closest(link, (outer) => outer === root)) continue;
    const teaser = isInSentence(link) ? undefined : teaserOf(link, title, root);
    if (teaser) dropTeaser(teaser);
    else if (title && plainText(link).toLowerCase().includes(title)) link.remove();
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
function teaserOf(link: Node, title: string, root: Node): Node | undefined {
  const href = link.attribute("href");
  const namesPage = (heading: Node): boolean =>
    (find(heading, isLink) ?? closest(heading, isLink))?.attribute("href") === href ||
    plainText(heading).toLowerCase() === title;
  let teaser = find(link, (node) => node.is(BLOCK)) ? link : closest(link, (node) => node.is(HEADING));
  let node = link.parent;
  for (let level = 0; node && node !== root && level < MAX_LEVELS; level++, node = node.parent) {
    const isItem = node.name === "li" || node.name === "tr" || node.name === "dt";
    if (!isItem && node.name !== "article" && !CARD.test(node.className)) continue;
    const [heading, ...others] = headingsIn(node) ?? [node];
    if (heading === node || others.some((other) => heading && other.name <= heading.name)) break;
    if (heading ? namesPage(heading) : find(node, isLink)?.attribute("href") === href) teaser = node;
    if (isItem || node.name === "article") break;
  }
  return teaser;
}

/** The headings in an element, or nothing if it is too large to be a teaser. */
function headingsIn(root: Node): Node[] | undefined {
  const headings: Node[] = [];
  let count = 0;
  for (let node = root.first; node; node = following(node, root)) {
    if (++count > MAX_NODES) return undefined;
    if (node.is(HEADING)) headings.push(node);
  }
  return headings;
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
