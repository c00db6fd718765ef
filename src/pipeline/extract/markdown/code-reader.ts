import { CODE_BLOCK } from "../html/marks.ts";
import { type Node, TEXT } from "../html/node.ts";
import { BLOCK } from "../html/tags.ts";
import { type Change, signOf } from "./code-changes.ts";
import { isDecoration, noteOf } from "./code-extras.ts";
import type { MarkdownWriter } from "./writer.ts";

const TABLE_PART = /^t(?:able|body|r)$/;

/** Reads code as a browser lays it out: a block element starts a line, and adds none if one just started. */
export class CodeReader {
  text = "";
  readonly changes: Change[] = [];
  /** Each note, with a place in the line that it is about. */
  readonly notes: { at: number; note: string }[] = [];
  private atLineStart = true;
  /** The last line break stands for the edge of a block, and is not in the page's text. */
  private brokeLine = false;
  private readonly writer: MarkdownWriter;

  constructor(writer: MarkdownWriter) {
    this.writer = writer;
  }

  /** `inLine`: the parent is part of one line, so the site's style sheet keeps blocks in it from starting another. */
  read(parent: Node, inLine = false): void {
    for (let node = parent.first; node; node = node.next) {
      if (node.tag === TEXT) this.readText(node, parent);
      else this.readElement(node, inLine);
    }
  }

  private readText({ text, previous, next }: Node, parent: Node): void {
    // Outside a <pre>, white space between the lines is only the layout of the source.
    const isBetweenLines =
      ((parent.marks & CODE_BLOCK && parent.name === "div") || TABLE_PART.test(parent.name)) &&
      (previous ?? next)?.is(BLOCK);
    if (isBetweenLines && text.trim() === "") return;
    // The end of a block has already ended the line.
    const endsBlock = previous?.is(BLOCK) && this.brokeLine && text.startsWith("\n");
    if (!endsBlock || text.length > 1) this.add(endsBlock ? text.slice(1) : text);
  }

  private readElement(node: Node, inLine: boolean): void {
    if (node.id || node.attributes) this.writer.noteTargets(node);
    const isBlock = !inLine && node.is(BLOCK) && node.name !== "td";
    const note = noteOf(node);
    if (node.name === "br") this.add("\n");
    else if (note !== undefined) {
      if (note) this.notes.push({ at: this.text.length - (isBlock && this.atLineStart ? 1 : 0), note });
      if (isBlock) this.startLine();
    } else if (isDecoration(node)) this.writer.log.leaveOut(node, "code-extra");
    else this.readCode(node, isBlock, inLine);
  }

  private readCode(node: Node, isBlock: boolean, inLine: boolean): void {
    const isLine = isLineElement(node);
    // Two line elements side by side are two lines, which the site's style sheet sets as blocks.
    if (isBlock || (isLine && isLineElement(node.previous))) this.startLine();
    const start = this.text.length;
    this.read(node, inLine || isLine);
    const sign = signOf(node);
    if (sign) this.changes.push({ sign, start, end: this.text.length });
    if (isLine && start === this.text.length && (isBlock || isLineElement(node.next))) this.add("\n");
    if (isBlock) this.startLine();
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

function isLineElement(node: Node | undefined): boolean {
  if (!node) return false;
  return node.traits.line || node.attribute("data-line") !== undefined;
}
