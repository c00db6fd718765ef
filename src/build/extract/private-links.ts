import type { Node } from "../html/node.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import { closest, find, findOutermost, nextElement, plainText } from "../html/walk.ts";
import { isLink } from "./measure.ts";

const CARD = /card|teaser|excerpt|preview|entry|item|post|summary/i;
/** How far above its link a card may start. */
const MAX_LEVELS = 5;

/** Takes out what a page quotes of private pages. */
export function dropPrivateLinks(root: Node, privateTitle: (href: string) => string | undefined): void {
  for (const link of findOutermost(root, isLink)) {
    const title = privateTitle(link.attribute("href") ?? "");
    if (title === undefined) continue;
    const teaser = teaserOf(link, root);
    if (teaser) dropTeaser(teaser);
    else if (title && plainText(link).toLowerCase().includes(title.toLowerCase())) link.remove();
    else link.attributes = undefined;
  }
}

/** The item, row, card or heading that stands for the page that `link` leads to. */
function teaserOf(link: Node, root: Node): Node | undefined {
  if (find(link, (node) => node.is(BLOCK))) return link;
  const href = link.attribute("href");
  const heading = closest(link, (node) => node.is(HEADING));
  let node = link.parent;
  for (let level = 0; node && node !== root && level < MAX_LEVELS; level++, node = node.parent) {
    const isItem = node.name === "li" || node.name === "tr" || node.name === "dt";
    if (!isItem && node.name !== "article" && !CARD.test(node.className)) continue;
    if (heading || !isItem) {
      const headings = findOutermost(node, (inner) => inner.is(HEADING));
      if (heading && headings[0] !== heading) break;
      if (
        heading &&
        heading.name !== "h1" &&
        headings.every((other) => other === heading || other.name > heading.name)
      ) {
        if (isItem || node.name === "article" || !holdsOnly(node, heading)) return node;
      }
      if (heading || headings.length > 0) continue;
    }
    if (find(node, isLink)?.attribute("href") === href && !isInSentence(link)) return node;
  }
  return heading;
}

function holdsOnly(node: Node, heading: Node): boolean {
  return plainText(node) === plainText(heading);
}

/** Whether several words lead up to the link, as they do in prose and not in a list of pages. */
function isInSentence(link: Node): boolean {
  return /\p{L}{2,} \p{L}+ $/u.test(link.previous?.text.slice(-60).replace(/\s+/g, " ") ?? "");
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
