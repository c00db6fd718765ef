import { type Node, TEXT } from "../html/node.ts";
import { BLOCK } from "../html/tags.ts";
import { rawText } from "../html/walk.ts";
import { codeFence } from "./escape.ts";
import { codeLanguageOf } from "./language.ts";
import { CODE_BLOCK, HAS_CODE_BLOCK } from "./marks.ts";
import type { MarkdownWriter } from "./writer.ts";

/** Classes of what highlighters put among the code: line numbers, and controls. */
const NOT_CODE =
  /(?:^|\s)(?:linenos?|line-?numbers?(?:-rows)?|gutter|lnt?|hljs-ln-numbers|copybtn|tooltip)(?:\s|$)/i;
const LINE = /(?:^|\s)(?:line|code-line)(?:\s|$)/;
const LINE_NUMBERS = /^[\d\s]+$/;

export function codeBlock(node: Node, writer: MarkdownWriter): void {
  writer.endBlock();
  const reader = new CodeReader(writer);
  reader.read(node);
  const text = trimBlankLines(reader.text.replaceAll("\xa0", " "));
  if (!text) return;
  writer.settleTargets();
  if (writer.inFlow) {
    writer.block(codeFence(text, codeLanguageOf(node)));
    writer.outline.addCode(text);
    return;
  }
  for (const line of text.split("\n")) {
    if (line.trim()) writer.add("code", line.trimEnd());
    writer.endBlock();
  }
}

/** Whether a cell holds only the line numbers of the code in the next. */
export function isGutter(cell: Node): boolean {
  return (
    ((cell.marks & HAS_CODE_BLOCK) !== 0 || /gutter|line/.test(cell.className)) &&
    LINE_NUMBERS.test(rawText(cell))
  );
}

/** Drops blank lines at both ends, and keeps the indentation of the first line and the spaces of the last. */
function trimBlankLines(text: string): string {
  const first = text.search(/\S/);
  if (first < 0) return "";
  const end = text.indexOf("\n", text.trimEnd().length);
  return text.slice(text.lastIndexOf("\n", first) + 1, end < 0 ? undefined : end);
}

/** Reads code as a browser lays it out: a block element starts a line, and adds none if one just started. */
class CodeReader {
  text = "";
  private atLineStart = true;
  /** The last line break stands for the edge of a block, and is not in the text. */
  private brokeLine = false;
  private readonly writer: MarkdownWriter;

  constructor(writer: MarkdownWriter) {
    this.writer = writer;
  }

  read(parent: Node): void {
    for (let node = parent.first; node; node = node.next) {
      if (node.tag === TEXT) {
        // Outside a <pre>, white space between the lines is only the layout of the source.
        if (parent.marks & CODE_BLOCK && parent.name === "div" && node.text.trim() === "") continue;
        // The end of a block has already ended the line.
        const endsBlock = node.previous?.is(BLOCK) && this.brokeLine && node.text.startsWith("\n");
        if (!endsBlock || node.text.length > 1) this.add(endsBlock ? node.text.slice(1) : node.text);
        continue;
      }
      if (node.id || node.attributes) this.writer.noteTargets(node);
      if (node.name === "br") this.add("\n");
      else if (!isDecoration(node)) {
        const isLine = node.is(BLOCK) && node.name !== "td";
        if (isLine || followsLine(node)) this.startLine();
        const { length } = this.text;
        this.read(node);
        if (length === this.text.length && (isLine || followsLine(node.next)) && LINE.test(node.className))
          this.add("\n");
        if (isLine) this.startLine();
      }
    }
  }

  private add(text: string): void {
    this.text += text;
    this.atLineStart = text.charCodeAt(text.length - 1) === 10;
    this.brokeLine = false;
  }

  private startLine(): void {
    if (this.atLineStart) return;
    this.add("\n");
    this.brokeLine = true;
  }
}

/** Line numbers and buttons; also Doxygen's tooltips, and Sphinx's links from source code to its docs. */
function isDecoration(node: Node): boolean {
  const { name, className } = node;
  if (name === "button" || name === "script" || name === "style" || name === "svg") return true;
  if (className === "ttc" || className === "viewcode-back") return true;
  if (className.length > 1 && NOT_CODE.test(className) && !/[^\d\s]/.test(rawText(node))) return true;
  if (!node.attributes) return false;
  return /user-select: ?none/.test(node.attribute("style") ?? "") && LINE_NUMBERS.test(rawText(node));
}

/** Two line elements side by side are two lines, which the site's style sheet sets as blocks. */
function followsLine(node: Node | undefined): boolean {
  const previous = node?.previous;
  return previous !== undefined && previous.className === node?.className && LINE.test(previous.className);
}
