import { oneLine } from "../../plumbing/text.ts";
import { HAS_CODE_BLOCK } from "../html/marks.ts";
import type { Node } from "../html/node.ts";
import { childElements, rawText } from "../html/walk.ts";
import { languageIn } from "../themes/values.ts";
import { asDiff } from "./code-changes.ts";
import { isDecoration } from "./code-extras.ts";
import { CodeReader } from "./code-reader.ts";
import { codeFence } from "./escape.ts";
import { codeLanguageOf } from "./language.ts";
import type { MarkdownWriter } from "./writer.ts";

const MAX_QUOTED_CHARS = 200;

export function codeBlock(node: Node, writer: MarkdownWriter): void {
  const variants = childElements(node).filter((child) => child.name === "code" && languageIn(child, false));
  // One block may hold the same example in two languages, with a switch between them.
  for (const block of variants.length > 1 && holdsOnly(node, variants) ? variants : [node])
    writeCode(block, writer);
}

function holdsOnly(block: Node, variants: Node[]): boolean {
  for (let node = block.first; node; node = node.next) {
    if (!variants.includes(node) && rawText(node).trim() && !isDecoration(node)) return false;
  }
  return true;
}

function writeCode(node: Node, writer: MarkdownWriter): void {
  writer.endBlock();
  const reader = new CodeReader(writer);
  reader.read(node);
  const language = codeLanguageOf(node);
  const diff = asDiff(reader.text, reader.changes, language);
  const lines = trimBlankLines((diff ?? reader.text).replaceAll("\xa0", " "));
  // Outside a <pre>, what all lines are indented by is the layout of the markup.
  const text =
    node.name === "div" && diff === undefined && node.first === node.last ? withoutIndent(lines) : lines;
  if (!text) return;
  writer.settleTargets();
  if (writer.inFlow) {
    writer.block(codeFence(text, diff === undefined ? language : "diff"));
    writer.outline.addCode(text);
  } else if (writer.permalinks) {
    // A heading is one line.
    writer.add("code", oneLine(text));
    writer.endBlock();
  } else {
    for (const line of text.split("\n")) {
      if (line.trim()) writer.add("code", line.trimEnd());
      writer.endBlock();
    }
  }
  writeNotes(reader, writer);
}

/** What a highlighter says about a line is no code. It follows the block, after a quote of that line. */
function writeNotes({ text, notes }: CodeReader, writer: MarkdownWriter): void {
  const isList = writer.canNest;
  for (const [index, { at, note }] of notes.entries()) {
    const before = text
      .slice(Math.max(0, at - MAX_QUOTED_CHARS), at)
      .split("\n")
      .at(-1);
    const line = `${before}${text.slice(at, at + MAX_QUOTED_CHARS).split("\n")[0]}`.trim();
    if (isList) writer.blocks.openItem("- ", index > 0);
    if (line) writer.add("code", line);
    writer.text(line ? `: ${note}` : note);
    writer.endBlock();
    if (isList) writer.blocks.close();
  }
}

/** Whether a cell holds only the line numbers of the code in the next. */
export function isGutter(cell: Node): boolean {
  return (
    ((cell.marks & HAS_CODE_BLOCK) !== 0 || cell.traits.lineNumber || cell.traits.line) &&
    /^[\d\s]+$/.test(rawText(cell))
  );
}

function withoutIndent(text: string): string {
  const indents = text.match(/^ *(?=\S)/gm) ?? [];
  const shared = indents.reduce((least, { length }) => Math.min(least, length), Infinity);
  return shared > 0 && shared < Infinity ? text.replace(new RegExp(`^ {1,${shared}}`, "gm"), "") : text;
}

/** Drops blank lines at both ends, and keeps the indentation of the first line and the spaces of the last. */
function trimBlankLines(text: string): string {
  const first = text.search(/\S/);
  if (first < 0) return "";
  const end = text.indexOf("\n", text.trimEnd().length);
  return text.slice(text.lastIndexOf("\n", first) + 1, end < 0 ? undefined : end);
}
