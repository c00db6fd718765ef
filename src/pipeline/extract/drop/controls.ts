/** Buttons, and links that work like them. */
import { hasLetterOrDigit } from "../../../core/text.ts";
import type { Document } from "../html/document.ts";
import { isLink } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import { following, isInside, plainText, rawText } from "../html/walk.ts";
import { CONTENTS_LABEL, CONTROL, FILTER, SOURCE_LINK, TO_THE_TOP } from "../themes/phrases.ts";
import { headsPanel } from "./openable.ts";

const MAX_FILTERS = 5;
const MAX_LEVELS = 4;
const MAX_CHOICE_CHARS = 30;
/** Where a code host edits a page's source. */
const EDITOR = /^https:.*\/_?edit\/.*\.(?:mdx?|rst|adoc|qmd)$/;

/**
 * A link on a line of its own that leads back to the top or to an editor, in whatever words. Also one in a heading
 * that only a script follows, such as "collapse".
 */
export function isControlLink(link: Node): boolean {
  const { parent, previous, next } = link;
  if (!parent || previous?.previous || next?.next) return false;
  const href = link.attribute("href");
  if (!href?.startsWith("#")) return parent.name === "div" && EDITOR.test(href ?? "") && isAlone(link);
  if (href === "#" && parent.name === "small")
    return parent.parent?.is(HEADING) === true && parent.previous !== undefined;
  if (!/^(?:div|p)$/.test(parent.name) || !isAlone(link)) return false;
  return TO_THE_TOP.test(plainText(link) || (link.first?.attribute("alt") ?? ""));
}

function isAlone(link: Node): boolean {
  return rawText(link.parent ?? link).trim() === rawText(link).trim();
}

/** A button is a control, unless it is the text of a heading or a link, names a panel, or is named in a sentence. */
export function isControl(button: Node): boolean {
  const { parent, previous, next } = button;
  const followsText = Boolean(previous?.text.trim());
  if (followsText && (parent?.name === "p" || next?.text.trim())) return false;
  const opensParent = !followsText && !previous?.previous && !previous?.first;
  if (parent && opensParent && (parent.is(HEADING) || parent.name === "dt" || isLink(parent))) return false;
  if (!headsPanel(button)) return true;
  const text = plainText(button);
  return CONTROL.test(text) || CONTENTS_LABEL.test(text);
}

/** The label of a hidden checkbox, which a style sheet makes into a button. */
export function isSwitch(label: Node): boolean {
  const text = label.attribute("for") === undefined ? "" : plainText(label);
  return CONTROL.test(text) || SOURCE_LINK.test(text);
}

/** Drops each box that opens with a field for filtering the page, and has only the few words of its choices. */
export function dropFilters(root: Node, document: Document): void {
  for (const field of document.named("input").filter(isFilter).slice(0, MAX_FILTERS)) {
    if (!isInside(field, root)) continue;
    let box = field;
    for (let level = 0; level < MAX_LEVELS && box.parent && box.parent !== root; level++) {
      if (!holdsOnlyChoices(box.parent, field)) break;
      box = box.parent;
    }
    if (box.is(BLOCK)) document.log.drop(box, "control");
  }
}

function isFilter(field: Node): boolean {
  return field.attribute("type") === "search" || FILTER.test(field.attribute("placeholder") ?? "");
}

function holdsOnlyChoices(box: Node, field: Node): boolean {
  let isAfterField = false;
  for (let node = box.first; node; node = following(node, box)) {
    isAfterField ||= node === field;
    if (node.is(HEADING) || isLink(node) || /^(?:p|pre|code|table|dl|img|details)$/.test(node.name))
      return false;
    const text = node.text.trim();
    if (text.length > MAX_CHOICE_CHARS || (!isAfterField && hasLetterOrDigit(text))) return false;
  }
  return true;
}
