import type { PageBody } from "../../model/page.ts";
import type { Document } from "../html/document.ts";
import {
  CALLOUT,
  CODE_BLOCK,
  ENTRY_BOX,
  ENTRY_LINE,
  FIGURE,
  HAS_ENTRY,
  LABEL,
  MATH,
  PAGE_TITLE,
  SIGNATURE,
} from "../html/marks.ts";
import { type Node, TEXT } from "../html/node.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import { find } from "../html/walk.ts";
import { codeBlock } from "./code.ts";
import { definitions } from "./definitions.ts";
import { entryBox, entryLine, heading, pageTitle } from "./headings.ts";
import { image } from "./images.ts";
import { list } from "./lists.ts";
import { math, textWithMath } from "./math.ts";
import {
  abbreviation,
  checkbox,
  code,
  embed,
  emphasis,
  label,
  lineBreak,
  link,
  quotation,
  signature,
  superscript,
} from "./phrasing.ts";
import { table } from "./tables.ts";
import { MarkdownWriter } from "./writer.ts";

type ElementHandler = (node: Node, writer: MarkdownWriter) => void;

const HANDLERS = new Map<string, ElementHandler>(
  Object.entries<ElementHandler>({
    a: link,
    "b strong": (node, writer) => emphasis(node, writer, "**"),
    "i em var dfn cite": (node, writer) => emphasis(node, writer, "*"),
    "s del strike": (node, writer) => emphasis(node, writer, "~~"),
    "code tt kbd samp": code,
    "abbr acronym": abbreviation,
    sup: superscript,
    q: quotation,
    br: lineBreak,
    img: image,
    input: checkbox,
    "iframe video audio": embed,
    math,
    "h1 h2 h3 h4 h5 h6": heading,
    "ul ol menu dir": list,
    dl: definitions,
    table,
    blockquote: quote,
    "legend caption": label,
    summary: (node, writer) =>
      (node.parent?.name === "details" && !find(node, isParagraph) ? label : contents)(node, writer),
    hr: rule,
  }).flatMap(([names, handler]) => names.split(" ").map((name) => [name, handler] as const)),
);

/** Writes pruned content as Markdown. `sectionOf` is filled with the section that each node goes to. */
export function renderMarkdown(
  root: Node,
  title: string,
  document: Document,
  sectionOf?: Map<Node, number>,
): PageBody {
  const writer = new MarkdownWriter(root, title, document, write);
  writer.sectionOf = sectionOf;
  write(root, writer);
  return writer.finish();
}

/** Handlers are not called below this depth, where a level costs the stack one frame and no more. */
const MAX_HANDLER_DEPTH = 200;

function write(node: Node, writer: MarkdownWriter): void {
  writer.sectionOf?.set(node, writer.outline.current.index);
  if (node.tag === TEXT) {
    textWithMath(node.text, writer);
    return;
  }
  if (node.id || node.attributes) writer.noteTargets(node);
  if (node.marks & FIGURE && writer.handlerDepth < MAX_HANDLER_DEPTH) {
    writer.handlerDepth++;
    writer.figure(() => (handlerOf(node) ?? contents)(node, writer));
    writer.handlerDepth--;
    return;
  }
  const handler = handlerOf(node);
  if (handler && writer.handlerDepth < MAX_HANDLER_DEPTH) {
    writer.handlerDepth++;
    handler(node, writer);
    writer.handlerDepth--;
    return;
  }
  const isBlock = node.is(BLOCK);
  if (isBlock) writer.endBlock();
  for (let child = node.first; child; child = child.next) write(child, writer);
  if (isBlock) writer.endBlock();
}

function handlerOf(node: Node): ElementHandler | undefined {
  if (node.marks & PAGE_TITLE) return pageTitle;
  if (node.marks & ENTRY_BOX) return entryBox;
  if (node.marks & ENTRY_LINE) return entryLine;
  if (node.marks & SIGNATURE && !node.is(HEADING)) return signature;
  if (node.marks & CODE_BLOCK) return codeBlock;
  if (node.marks & MATH) return math;
  if (node.marks & CALLOUT) return quote;
  if (node.marks & LABEL) return label;
  return node.name === "span" ? undefined : HANDLERS.get(node.name);
}

function isParagraph({ name }: Node): boolean {
  return name === "p";
}

function contents(node: Node, writer: MarkdownWriter): void {
  writer.endBlock();
  writer.children(node);
  writer.endBlock();
}

function quote(node: Node, writer: MarkdownWriter): void {
  writer.endBlock();
  const nests = writer.canNest && !(node.marks & HAS_ENTRY);
  if (nests) writer.blocks.openQuote();
  writer.children(node);
  writer.endBlock();
  if (nests) writer.blocks.close();
}

/** A rule is kept between blocks of a section; above the first it would read as front matter. */
function rule(_: Node, writer: MarkdownWriter): void {
  writer.endBlock();
  const follows = writer.inFlow && writer.blocks.depth === 0 && writer.outline.current.section.text !== "";
  if (follows) writer.blocks.ruleDue = true;
}
