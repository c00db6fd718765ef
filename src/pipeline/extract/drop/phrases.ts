/** Lines that themes add in their own words, such as "Edit this page", and the labels of menus that are gone. */
import { hasOrigin } from "../../../core/paths.ts";
import { areAlike, hasClass } from "../html/describe.ts";
import { CALLOUT, HAS_CODE_BLOCK, HAS_HEADING, HAS_IMAGE, HAS_LINK, HAS_TEXT } from "../html/marks.ts";
import { isLink, weigh } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import {
  childElements,
  closest,
  find,
  findOutermost,
  following,
  nextElement,
  plainText,
  previousElement,
} from "../html/walk.ts";
import { CONTENTS_LABEL, OTHER_VERSION, PAGE_TOOL } from "../themes/phrases.ts";

/** Separators between links. */
const MAX_PROSE_BESIDE_TOOL = 3;
const MAX_LABEL_CHARS = 40;
const MAX_FORM_CHARS = 200;
const MAX_NODES = 100;
const WRITING = /^(?:p|ul|ol|pre|table|h\d)$/;

/** `text` is a text node that starts like one of the phrases. A manual of a theme may have them in its own prose. */
export function dropPageTool(text: Node, root: Node, log: RuleLog): void {
  const block = closest(text, (node) => node.is(BLOCK));
  if (!block?.parent || !/^(?:div|p|li)$/.test(block.name) || !isSmall(block)) return;
  if (find(block, ({ name }) => name === "code")) return;
  const link = closest(text, (node) => node === block || isLink(node));
  const tool = link && link !== block ? linkAsTool(link, block) : boxAsTool(text, block, root);
  if (tool) log.drop(tool, "theme-phrase");
}

function linkAsTool(link: Node, block: Node): Node | undefined {
  const { prose, links } = weigh(block);
  const isInPlainList = block.name === "li" && !hasClass(link) && !hasClass(block);
  const standsAlone = prose <= MAX_PROSE_BESIDE_TOOL * links && !isInPlainList;
  if (!standsAlone || link.attribute("href")?.startsWith("#") || !saysTool(link)) return undefined;
  return isRowOfTools(block, link) ? block : link;
}

/** The short links that stand beside a tool and lead out of the site are tools too, whatever they say. */
function isRowOfTools(block: Node, tool: Node): boolean {
  const isTool = (link: Node): boolean =>
    link === tool || (hasOrigin(link.attribute("href") ?? "") && plainText(link).length <= MAX_LABEL_CHARS);
  return !(block.marks & (HAS_HEADING | HAS_IMAGE)) && findOutermost(block, isLink).every(isTool);
}

/** The block, or the named part of it that has the text, if little else is in the block. */
function boxAsTool({ parent }: Node, block: Node, root: Node): Node | undefined {
  if (block.name === "li" || (block.name === "p" && isWritten(block))) return undefined;
  if (saysTool(block)) return formOpenedBy(block, root) ?? block;
  const isPart = parent && hasClass(parent) && weigh(block).prose <= weigh(parent).prose + MAX_LABEL_CHARS;
  return isPart && block.name === "div" && saysTool(parent) ? parent : undefined;
}

/** A question such as "Was this helpful?" opens a small box that also holds its answers, and the thanks for them. */
function formOpenedBy(question: Node, root: Node): Node | undefined {
  const box = question.parent;
  if (!box || box === root || !/^(?:div|aside|form)$/.test(box.name) || !plainText(question).endsWith("?"))
    return undefined;
  const [first, second] = childElements(box).filter(({ marks }) => marks & HAS_TEXT);
  const opens = first === question || (second === question && /^h[2-6]$/.test(first?.name ?? ""));
  const isForm = box.name !== "div" || hasClass(box) || box.id !== "";
  return opens && isForm && !(box.marks & HAS_CODE_BLOCK) && weigh(box).prose <= MAX_FORM_CHARS
    ? box
    : undefined;
}

/** With a full stop and no date, it is a sentence that describes something, such as a function. */
function saysTool(node: Node): boolean {
  const text = plainText(node);
  return PAGE_TOOL.test(text) && (!text.endsWith(".") || /\d/.test(text));
}

/** This ends soon in a long block, which may have many texts that start like a phrase. */
function isSmall(block: Node): boolean {
  let node = block.first;
  for (let count = 0; node && count < MAX_NODES; count++) node = following(node, block);
  return node === undefined;
}

/** Whether a paragraph is the author's: it is plain, or one of several. */
function isWritten(paragraph: Node): boolean {
  const { parent } = paragraph;
  const isInBox = parent?.name === "aside" || (parent?.name === "div" && hasClass(parent));
  if (!hasClass(paragraph) && !isInBox) return true;
  return [previousElement(paragraph), nextElement(paragraph)].some(
    (node) =>
      node &&
      node.marks & HAS_TEXT &&
      (!hasClass(paragraph) || areAlike(paragraph, node)) &&
      WRITING.test(node.name),
  );
}

/** Whether a block that stands above the title is a note that links to another version of the docs. */
export function isVersionBanner(block: Node): boolean {
  const isLinkedNote = block.marks & CALLOUT && block.marks & HAS_LINK && isSmall(block);
  return Boolean(isLinkedNote) && OTHER_VERSION.test(plainText(block));
}

/** Drops the heading that a theme wrote before a box of its own, such as "Contributors". */
export function dropHeadingOf(box: Node, log: RuleLog): void {
  const heading = previousElement(box);
  if (heading?.is(HEADING) && heading.name !== "h1") log.drop(heading, "menu-label");
}

/** Drops "On this page" before a menu that is about to go. A heading with an id is the author's. */
export function dropLabelOf(menu: Node, log: RuleLog): void {
  const label = previousElement(menu);
  if (!label || !isSmall(label) || weigh(label).prose > MAX_LABEL_CHARS) return;
  const heading = label.is(HEADING) ? label : find(label, (node) => node.is(HEADING));
  if (heading?.id && !heading.parent?.traits.contents) return;
  if (label.traits.contents || CONTENTS_LABEL.test(plainText(label))) log.drop(label, "menu-label");
}
