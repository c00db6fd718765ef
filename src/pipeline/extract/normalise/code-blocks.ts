/** Finds code blocks, also those that a style sheet or a script makes of other elements than `<pre>`. */
import { collapseSpace } from "../../plumbing/text.ts";
import { hasClass } from "../html/describe.ts";
import { isLink } from "../html/measure.ts";
import { type Node, TEXT } from "../html/node.ts";
import { BLOCK } from "../html/tags.ts";
import { childElements, closest, find, following, nextElement, rawText } from "../html/walk.ts";
import { isLineNumber } from "../markdown/code-extras.ts";

const PREFORMATTED = new Set(["pre", "xmp", "listing", "plaintext"]);
const KEEPS_LINES = /white-space\s*:\s*(pre(?:-wrap)?|break-spaces)\s*(?:[;!]|$)/;

export function isCodeBlock(node: Node): boolean {
  const { name, traits } = node;
  if (name === "span") return false;
  if (name === "code" || name === "samp" || name === "tt") return isBlockOfCode(node);
  if (PREFORMATTED.has(name)) return true;
  if (name === "textarea") return node.first !== undefined;
  if (traits.diagram || name.includes("mermaid")) return isDiagramSource(node);
  if (name === "table") return traits.listing && isNumberedTable(node);
  if (name !== "div" && name !== "p") return false;
  if (traits.listing && childElements(node)[0]?.traits.line) return true;
  if ((traits.listing || isMonospaced(node)) && holdsLinesOfCode(node)) return true;
  if (traits.declaration && find(node, isBreak) && !find(node, (inner) => inner.is(BLOCK)))
    return collapseLines(node);
  // Editors write `pre-wrap` on all their prose.
  return whiteSpaceOf(node) === "pre" && hasLines(node) && !find(node, isDrawnOrBlock);
}

function isDiagramSource(node: Node): boolean {
  return (
    (node.is(BLOCK) || node.name.includes("-")) && node.first !== undefined && !find(node, isDrawnOrBlock)
  );
}

/** Each row is a line, after a cell for its number. */
function isNumberedTable(table: Node): boolean {
  const cell = find(table, ({ name }) => name === "td");
  return cell !== undefined && isLineNumber(cell) && !find(table, ({ name }) => name === "pre");
}

/** Whether a box that is named or styled as code is several lines, and no wrapper, card or piece of prose. */
function holdsLinesOfCode(box: Node): boolean {
  const [first, second] = childElements(box);
  if (first?.name === "table" && !second) return isNumberedTable(first);
  if (find(box, (node) => node.name !== "div" && (isDrawnOrBlock(node) || isLink(node)))) return false;
  if (first?.name === "div") return second !== undefined && childElements(box).every(isPlainLine);
  // A <code> inside is a block by its own rules, and `highlight` also marks a sentence that stands out.
  if (find(box, ({ name }) => name === "code" || name === "div") || box.traits.highlight) return false;
  if (find(box, isBreak) && !whiteSpaceOf(box)) return collapseLines(box);
  return hasLines(box);
}

function isPlainLine(node: Node): boolean {
  return node.name === "div" && !hasClass(node) && !find(node, (inner) => inner.is(BLOCK));
}

function isMonospaced(node: Node): boolean {
  return (
    whiteSpaceOf(node) !== undefined &&
    (node.traits.monospaced || /mono|courier|consolas/i.test(node.attribute("style") ?? ""))
  );
}

function isBlockOfCode(code: Node): boolean {
  const { parent } = code;
  if (code.attributes && /display\s*:\s*block/.test(code.attribute("style") ?? "") && !find(code, isBreak))
    return true;
  if (whiteSpaceOf(code) && hasLines(code)) return true;
  if (!parent?.is(BLOCK) || !standsAlone(code) || closest(parent, isCellOrTerm)) return false;
  if (find(code, (node) => node.is(BLOCK) && !node.traits.line)) return false;
  if (find(code, isBreak)) return collapseLines(code);
  // Code with links in it is a declaration, whose lines were only wrapped in the markup.
  return parent.name !== "p" && parent.name !== "li" && hasLines(code) && !find(code, isLink);
}

function whiteSpaceOf(node: Node): string | undefined {
  const style = node.attributes && node.attribute("style");
  const { keepsLines, wrapsLines } = node.traits;
  return (
    (style && KEEPS_LINES.exec(style)?.[1]) || (keepsLines ? "pre" : wrapsLines ? "pre-wrap" : undefined)
  );
}

function standsAlone({ previous, next }: Node): boolean {
  const isNothing = (node: Node | undefined, beyond: Node | undefined): boolean =>
    !node ||
    node.name === "button" ||
    (node.tag === TEXT && !node.text.trim() && (!beyond || beyond.name === "button"));
  return isNothing(previous, previous?.previous) && isNothing(next, next?.next);
}

/** Where `<br>` ends the lines, white space in the markup is only layout. */
function collapseLines(code: Node): true {
  let atLineStart = true;
  for (let node = code.first; node; node = following(node, code)) {
    if (isBreak(node)) atLineStart = true;
    if (node.tag !== TEXT) continue;
    const text = node.text.split("\xa0").map(collapseSpace).join("\xa0");
    node.text = atLineStart ? text.replace(/^ /, "") : text;
    if (node.text) atLineStart = false;
  }
  return true;
}

/** Whether a `<pre>` holds only the line numbers of the one after it. */
export function numbersNextBlock(node: Node): boolean {
  return node.traits.lineNumber && nextElement(node)?.name === "pre" && !/[^\d\s]/.test(rawText(node));
}

function hasLines(node: Node): boolean {
  return rawText(node).trim().includes("\n");
}

function isBreak({ name }: Node): boolean {
  return name === "br";
}

function isDrawnOrBlock(node: Node): boolean {
  return node.is(BLOCK) || node.name === "svg" || node.name === "img";
}

function isCellOrTerm({ name }: Node): boolean {
  return /^(?:t[dh]|dt|h\d|summary)$/.test(name);
}
