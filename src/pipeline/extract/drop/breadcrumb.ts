/** A breadcrumb is a block above the title that links to the page's ancestors, or that leads up to its title. */
import type { Document } from "../html/document.ts";
import { CALLOUT, HAS_CODE_BLOCK, HAS_ENTRY, HAS_HEADING, HAS_TABLE, HAS_TEXT } from "../html/marks.ts";
import { isLink, weigh } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { BLOCK } from "../html/tags.ts";
import { childElements, find, findOutermost, isInside, plainText } from "../html/walk.ts";
import { leadsUp, pathOfLink } from "./page-links.ts";

/** Beside its links and the title, a trail may name a folder that has no page, or say "You are here". */
const MAX_OTHER_PROSE = 60;
const MAX_BLOCKS = 10;
const NO_TRAIL = HAS_HEADING | HAS_ENTRY | HAS_CODE_BLOCK | HAS_TABLE | CALLOUT;

export function dropBreadcrumbs(root: Node, document: Document, file: string): void {
  const title = document.named("h1").find((node) => node.marks & HAS_HEADING && isInside(node, root));
  if (!title) return;
  const text = plainText(title).replace(/\s*[#¶]$/, "");
  const blocks = blocksAbove(title, root);
  // This also takes the blocks inside one that is no trail.
  for (let tried = 0, block = blocks.pop(); block && tried < MAX_BLOCKS; tried++, block = blocks.pop()) {
    if (isTrail(block, text, file)) document.log.drop(block, "breadcrumb");
    else if (block.name === "div" || block.name === "header")
      blocks.push(...childElements(block).filter(isBlock));
  }
}

function isBlock(node: Node): boolean {
  return node.is(BLOCK) && (node.marks & HAS_TEXT) !== 0;
}

/** In page order. */
function blocksAbove(title: Node, root: Node): Node[] {
  const blocks: Node[] = [];
  for (let node: Node | undefined = title; node && node !== root; node = node.parent) {
    for (let before = node.previous; before && blocks.length < MAX_BLOCKS; before = before.previous)
      if (isBlock(before)) blocks.unshift(before);
  }
  return blocks;
}

function isTrail(block: Node, title: string, file: string): boolean {
  if (block.marks & NO_TRAIL || find(block, ({ name }) => name === "time")) return false;
  const text = plainText(block);
  // The package or the module of a class is part of its name.
  if (/^\w+(?:(?:\.|::)\w+)*$/.test(text) && block.name === "p" && text !== title) return false;
  const endsInTitle = title !== "" && text.endsWith(title);
  if (weigh(block).prose > title.length + MAX_OTHER_PROSE || (!endsInTitle && /[.。!]$/.test(text)))
    return false;
  const paths = findOutermost(block, isLink).map((link) => pathOfLink(link.attribute("href") ?? "", file));
  const inSite = paths.filter((path) => path !== undefined);
  if (endsInTitle)
    return inSite.length > 0 || text === title || /[/›»>→]\s*$/.test(text.slice(0, -title.length));
  // The first link may lead to the site's root, which can be at any depth.
  const leadsHome = (at: number): boolean => at === 0 && inSite.length > 1;
  return (
    inSite.length > 0 &&
    inSite.length === paths.length &&
    inSite.every((path, at) => leadsUp(path, file) || leadsHome(at))
  );
}
