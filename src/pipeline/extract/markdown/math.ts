import { oneLine } from "../../plumbing/text.ts";
import type { Node } from "../html/node.ts";
import { BLOCK } from "../html/tags.ts";
import { childElements, find, plainText, rawText } from "../html/walk.ts";
import type { MarkdownWriter } from "./writer.ts";

/** TeX between its delimiters. A search ends at the next opening one, and so stays linear if none is closed. */
const DELIMITED = /\\\(((?:[^\\]|\\[^(]){1,9999}?)\\\)|\\\[((?:[^\\]|\\[^[]){1,9999}?)\\\]|\$\$([^$]+)\$\$/g;
const LOOKS_LIKE_TEX = /\\[a-zA-Z]{2}|[_^][{\w]| = /;

/** Writes a formula once: as its TeX where the page has that, else as the text of its MathML. */
export function math(node: Node, writer: MarkdownWriter): void {
  const mathml = node.name === "math" ? node : find(node, (child) => child.name === "math");
  const isDisplay = node.is(BLOCK) || mathml?.attribute("display") === "block";
  if (mathml) {
    const annotation = find(mathml, (child) =>
      /tex/i.test(child.attribute("encoding")?.replace(/^text/, "") ?? ""),
    );
    const tex = annotation ? rawText(annotation) : mathml.attribute("alttext");
    if (isDisplay) writer.endBlock();
    if (tex) writeTex(tex, isDisplay, writer);
    else writer.text(linearMath(mathml, 0));
    if (isDisplay) writer.endBlock();
    return;
  }
  if (isDisplay) writer.endBlock();
  const alt = find(node, (child) => child.name === "img")?.attribute("alt");
  const text = rawText(node);
  if (alt) {
    writer.text(text);
    writeTex(alt, isDisplay, writer);
  } else if (node.name === "script" || /^\s*\\begin\{/.test(text)) {
    writeTex(text, isDisplay || /display/.test(node.attribute("type") ?? ""), writer);
  } else if (/\\[([]|\$\$/.test(text)) writeDelimited(text, writer, true);
  else writer.children(node);
  if (isDisplay) writer.endBlock();
}

/** Writes a page's text, in which TeX may stand with no element around it. */
export function textWithMath(text: string, writer: MarkdownWriter): void {
  const mayHoldTex =
    text.length > 4 && !writer.paragraph.code && (text.includes("\\") || text.includes("$$"));
  if (mayHoldTex) writeDelimited(text, writer, false);
  else writer.text(text);
}

function writeDelimited(text: string, writer: MarkdownWriter, isMath: boolean): void {
  let written = 0;
  for (const match of text.matchAll(DELIMITED)) {
    const tex = match[1] ?? match[2] ?? match[3] ?? "";
    if (!isMath && !LOOKS_LIKE_TEX.test(tex)) continue;
    writer.text(text.slice(written, match.index));
    writeTex(tex, match[1] === undefined, writer);
    written = match.index + match[0].length;
  }
  writer.text(text.slice(written));
}

/** TeX is not escaped. A space, which TeX ignores, parts what Markdown would read as HTML or a link. */
function writeTex(source: string, isDisplay: boolean, writer: MarkdownWriter): void {
  const uncommented = source.includes("\n") ? source.replace(/(?<!\\)%.*/g, "") : source;
  const tex = oneLine(uncommented).replace(/<(?=\S)|\](?=\()|&(?=#?\w+;)|www(?=\.)|:(?=\/\/)/gi, "$& ");
  if (!tex) return;
  const dollars = isDisplay ? "$$" : "$";
  const unsafe = tex.includes("`") || (writer.paragraph.link && /[[\]]/.test(tex));
  writer.add(unsafe ? "text" : "literal", dollars + tex + dollars);
}

/** How MathML's layout elements read on one line, given their parts. */
const LAYOUTS: Record<string, (parts: string[]) => string> = {
  mfrac: ([above = "", below = ""]) => `(${group(above)}/${group(below)})`,
  msqrt: (parts) => `√${group(parts.join(""))}`,
  mroot: ([base = "", index = ""]) => `${group(base)}^(1/${index})`,
  msub: ([base, below = ""]) => `${base}_${group(below)}`,
  msup: ([base, above = ""]) => `${base}^${group(above)}`,
  msubsup: ([base, below = "", above = ""]) => `${base}_${group(below)}^${group(above)}`,
  munderover: ([base, below = "", above = ""]) => `${base}_${group(below)}^${group(above)}`,
  mtr: (parts) => parts.join(", "),
  mtable: (parts) => parts.join("; "),
  semantics: ([shown = ""]) => shown,
};

function linearMath(node: Node, depth: number): string {
  const children = childElements(node);
  if (children.length === 0 || depth > 30) return plainText(node).replace(/[\u2061-\u2064]/g, "");
  const parts = children.map((child) => linearMath(child, depth + 1));
  return (Object.hasOwn(LAYOUTS, node.name) && LAYOUTS[node.name]?.(parts)) || parts.join("");
}

function group(text: string): string {
  return /^(?:.|\d+)$/u.test(text) ? text : `(${text})`;
}
