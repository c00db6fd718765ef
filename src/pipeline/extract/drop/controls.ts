/** Buttons, and links that work like them. */
import { isLink } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { HEADING } from "../html/tags.ts";
import { plainText, rawText } from "../html/walk.ts";
import { CONTENTS_LABEL, CONTROL, TO_THE_TOP } from "../themes/phrases.ts";
import { headsPanel } from "./openable.ts";

/** A link back to the top on a line of its own, or one in a heading that only a script follows, such as "collapse". */
export function isControlLink(link: Node): boolean {
  const { parent, previous, next } = link;
  if (!parent || previous?.previous || next?.next) return false;
  const href = link.attribute("href");
  if (!href?.startsWith("#")) return false;
  if (href === "#" && parent.name === "small")
    return parent.parent?.is(HEADING) === true && parent.previous !== undefined;
  if (!/^(?:div|p)$/.test(parent.name) || rawText(parent).trim() !== rawText(link).trim()) return false;
  return TO_THE_TOP.test(plainText(link) || (link.first?.attribute("alt") ?? ""));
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
