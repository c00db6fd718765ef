/** A breadcrumb is a block above the title that links to the page's ancestors or names them, or that leads up to its title. */
import { FOLDER_PAGE } from "../../../core/paths.ts";
import { hasLetterOrDigit } from "../../../core/text.ts";
import type { Document } from "../html/document.ts";
import { CALLOUT, HAS_CODE_BLOCK, HAS_ENTRY, HAS_HEADING, HAS_TABLE, HAS_TEXT } from "../html/marks.ts";
import { isLink, weigh } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { BLOCK } from "../html/tags.ts";
import { childElements, find, findOutermost, following, isInside, plainText } from "../html/walk.ts";
import { leadsUp, pathOfLink } from "./page-links.ts";
import { isVersionBanner } from "./phrases.ts";

/** Beside its links and the title, a trail may name a folder that has no page, or say "You are here". */
const MAX_OTHER_PROSE = 60;
const MAX_BLOCKS = 10;
/** Words that start with a capital, which a date and the name of a package do not. */
const GROUP_NAME = /^[\p{Lu}\p{Lo}][^\d.:]*$/u;
const NO_TRAIL = HAS_HEADING | HAS_ENTRY | HAS_CODE_BLOCK | HAS_TABLE | CALLOUT;

export function dropBreadcrumbs(root: Node, document: Document, file: string): void {
  const title = document.named("h1").find((node) => node.marks & HAS_HEADING && isInside(node, root));
  if (!title) return;
  const text = plainText(title).replace(/\s*[#¶]$/, "");
  const blocks = blocksAbove(title, root);
  // This also takes the blocks inside one that is no trail.
  for (let tried = 0, block = blocks.pop(); block && tried < MAX_BLOCKS; tried++, block = blocks.pop()) {
    if (isTrail(block, text, file) || namesAncestors(block, document, file))
      document.log.drop(block, "breadcrumb");
    else if (isVersionBanner(block)) document.log.drop(block, "theme-phrase");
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

/** A group of pages that has no page of its own cannot be linked to. Its name is a folder's, or stands in the menu too. */
function namesAncestors(block: Node, document: Document, file: string): boolean {
  const isOther = (node: Node): boolean => isLink(node) || node.traits.badge || node.name === "code";
  if (block.marks & NO_TRAIL || isOther(block) || find(block, isOther)) return false;
  if (weigh(block, MAX_OTHER_PROSE).prose > MAX_OTHER_PROSE) return false;
  const names: string[] = [];
  for (let node = block.first; node; node = following(node, block))
    if (hasLetterOrDigit(node.text)) names.push(node.text.trim());
  const folders = file
    .split("/")
    .slice(0, FOLDER_PAGE.test(file) ? -2 : -1)
    .map(lettersOf);
  const isAncestor = (name: string): boolean =>
    GROUP_NAME.test(name) && (folders.includes(lettersOf(name)) || standsTwiceAboveTitle(name, document));
  return names.length > 0 && names.every(isAncestor);
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/\P{L}/gu, "");
}

/** The markup is searched, as long menus are not in the tree. */
function standsTwiceAboveTitle(name: string, { source }: Document): boolean {
  const written = `>${name.replaceAll("&", "&amp;")}<`;
  return source.indexOf(written) < source.lastIndexOf(written, source.indexOf("<h1"));
}
