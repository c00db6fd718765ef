/** What highlighters put among the code that is not code. */
import { isHidden } from "../html/hidden.ts";
import type { Node } from "../html/node.ts";
import { closest, nextElement, plainText, previousElement, rawText } from "../html/walk.ts";

const CONTROL = /^(?:button|script|style|svg|template|summary)$/;

/** Whether an element is a control, a line number, a hover text or hidden. */
export function isDecoration(node: Node): boolean {
  if (node.name !== "span" && CONTROL.test(node.name) && !isWordOfCode(node)) return true;
  if (node.traits.hover || isLineNumber(node)) return true;
  // In code, a table has no other use than to set numbers beside the lines.
  if (node.name === "td" && !previousElement(node) && nextElement(node) && isNumber(node)) return true;
  if (!node.attributes) return false;
  if (isHidden(node) || node.attribute("role") === "tooltip") return true;
  const isUncopied =
    node.attribute("aria-hidden") === "true" ||
    node.attribute("data-nosnippet") !== undefined ||
    /user-select: ?none/.test(node.attribute("style") ?? "");
  return isUncopied && isNumber(node) && /\d/.test(rawText(node));
}

/** A name in a line of code may be a button, which shows its type. */
function isWordOfCode(node: Node): boolean {
  if (node.name !== "button") return false;
  if (node.traits.hasHover || node.parent?.traits.hasHover) return true;
  return (
    node.attribute("aria-haspopup") !== undefined && closest(node, ({ traits }) => traits.line) !== undefined
  );
}

export function isLineNumber(node: Node): boolean {
  return node.traits.lineNumber && isNumber(node);
}

/** A line of code may be a number too. */
function isNumber(node: Node): boolean {
  return !node.traits.line && !/[^\d\s]/.test(rawText(node));
}

/** What an element says about its line, if it is a highlighter's note. */
export function noteOf(node: Node): string | undefined {
  const { name, traits, parent, previous } = node;
  const isNote =
    traits.codeNote ||
    (name === "b" && previous?.traits.calloutNumber) ||
    (name === "div" && traits.error && previous?.traits.line) ||
    (traits.hover && parent?.traits.pinsHover);
  return isNote ? plainText(node) : undefined;
}
