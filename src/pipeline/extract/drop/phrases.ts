/** Lines that themes add in their own words, such as "Edit this page", and the labels of menus that are gone. */
import { areAlike, hasClass } from "../html/describe.ts";
import { HAS_TEXT } from "../html/marks.ts";
import { isLink, weigh } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import { closest, find, plainText, previousElement } from "../html/walk.ts";
import { CONTENTS_LABEL, PAGE_TOOL } from "../themes/phrases.ts";

/** Separators between links. */
const MAX_PROSE_BESIDE_TOOL = 3;
const MAX_LABEL_CHARS = 40;

/** `text` is a text node that starts like one of the phrases. A manual of a theme may have them in its own prose. */
export function dropPageTool(text: Node, log: RuleLog): void {
  const block = closest(text, (node) => node.is(BLOCK));
  const holder = closest(text, (node) => node === block || node.name === "code" || isLink(node));
  if (!block?.parent || !holder || holder.name === "code" || !/^(?:div|p|li|small)$/.test(block.name)) return;
  const { parent } = text;
  const isOwnBox = block.name === "div" && parent && parent !== block && hasClass(parent) && !isLink(holder);
  if (
    isOwnBox &&
    PAGE_TOOL.test(plainText(parent)) &&
    weigh(block).prose <= weigh(parent).prose + MAX_LABEL_CHARS
  )
    log.drop(PAGE_TOOL.test(plainText(block)) ? block : parent, "theme-phrase");
  else if (holder !== block) {
    const href = holder.attribute("href") ?? "";
    const { prose, links } = weigh(block);
    const isTool = !href.startsWith("#") && (block.name !== "li" || hasClass(holder) || hasClass(block));
    if (isTool && prose <= MAX_PROSE_BESIDE_TOOL * links && PAGE_TOOL.test(plainText(holder)))
      log.drop(holder, "theme-phrase");
  } else if (block.name === "div" || (block.name === "p" && !isWritten(block))) {
    if (!find(block, (inner) => inner.name === "code") && PAGE_TOOL.test(plainText(block)))
      log.drop(block, "theme-phrase");
  }
}

/** Whether a paragraph is the author's: it is plain, or one of several. */
function isWritten(paragraph: Node): boolean {
  if (!hasClass(paragraph) && !(paragraph.parent?.name === "div" && hasClass(paragraph.parent))) return true;
  for (let node = paragraph.parent?.first; node; node = node.next) {
    const isProse = node.is(HEADING) || areAlike(paragraph, node);
    if (node !== paragraph && isProse && node.marks & HAS_TEXT)
      return !hasClass(paragraph) || node.name === "p";
  }
  return false;
}

/** Drops "On this page" before a menu that is about to go. A heading with an id is the author's. */
export function dropLabelOf(menu: Node, log: RuleLog): void {
  const label = previousElement(menu);
  if (!label || (label.is(HEADING) && label.id && !label.parent?.traits.contents)) return;
  const isSmall = label.first?.next?.next?.next?.next === undefined && weigh(label).prose <= MAX_LABEL_CHARS;
  if (isSmall && (label.traits.contents || CONTENTS_LABEL.test(plainText(label))))
    log.drop(label, "menu-label");
}
