/** What highlighters put among the code that is not code. */
import { isHidden } from "../html/hidden.ts";
import type { Node } from "../html/node.ts";
import { nextElement, plainText, previousElement, rawText } from "../html/walk.ts";

const CONTROL = /^(?:button|script|style|svg|template|summary)$/;
/** Texts that show when the pointer is over a word, and Sphinx's links from source code to its docs. */
const HOVER =
  /popup|popper__|(?:tooltip|hover)-?(?:text|content|body|info|card)|completion-list|error-behind|^ttc$|^viewcode-back$/i;
const NUMBER = /line-?(?:no|nr|num)|(?:^|[\s_-])(?:gutter|lnt?|blob-num)(?:$|[\s_-])/i;
/** Errors, types and callout numbers that are always shown, as Twoslash and Asciidoctor write them. */
const NOTE = /(?:^|[\s-])(?:meta-line|twoslash-tag-line|conum)(?:$|\s)/;

export const LINE = /(?:^|\s)(?:line|(?:code|ec|token|cm)-line)(?:\s|$)/;

/** Whether an element is a control, a line number, a hover text or hidden. */
export function isDecoration(node: Node): boolean {
  const { className } = node;
  if (node.name !== "span" && CONTROL.test(node.name)) return true;
  if (className.length > 1 && (HOVER.test(className) || isLineNumber(node))) return true;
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

export function isLineNumber(node: Node): boolean {
  return NUMBER.test(node.className) && isNumber(node);
}

/** A line of code may be a number too. */
function isNumber(node: Node): boolean {
  return !LINE.test(node.className) && !/[^\d\s]/.test(rawText(node));
}

/** What an element says about its line, if it is a highlighter's note. */
export function noteOf(node: Node): string | undefined {
  const { name, className, parent, previous } = node;
  const isNote =
    (className.length > 4 && NOTE.test(className)) ||
    (name === "b" && previous?.className === "conum") ||
    (name === "div" && className === "error" && previous !== undefined && LINE.test(previous.className)) ||
    (className.includes("popup") && parent?.className.includes("query-persisted"));
  return isNote ? plainText(node) : undefined;
}
