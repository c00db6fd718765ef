import { oneLine } from "../../plumbing/text.ts";
import { areAlike, hasClass } from "../html/describe.ts";
import { HAS_CODE_BLOCK, HAS_HEADING, HAS_IMAGE, HAS_TABLE } from "../html/marks.ts";
import type { Node } from "../html/node.ts";
import { find, rawText } from "../html/walk.ts";
import type { MarkdownWriter } from "./writer.ts";

/** The whole text of a permalink or of a footnote's way back: a sign, an arrow or an icon font's glyph. */
const GLYPH = /^(?:[\s¶§#↩↑⤴⚓∞◆\u200b\ue000-\uf8ff]|\ufe0e|\ufe0f|🔗)*$/u;
const UNUSABLE_SCHEME = /^(?:javascript|vbscript|data|blob):/i;
const HAS_BLOCKS = HAS_HEADING | HAS_CODE_BLOCK | HAS_TABLE;

/** An address as a browser reads it, or "" if it leads nowhere that a reader could follow. */
export function destination(written = ""): string {
  const address = written.replace(/[\t\n]/g, "").trim();
  return UNUSABLE_SCHEME.test(address) ? "" : address;
}

export function link(node: Node, writer: MarkdownWriter): void {
  const { paragraph, permalinks } = writer;
  const href = destination(node.attribute("href"));
  const hash = href.indexOf("#");
  if (hash >= 0 && permalinks) permalinks.push(href.slice(hash + 1));
  const mayBePermalink = permalinks ? hash >= 0 : hash === 0 && !paragraph.code && !(node.marks & HAS_IMAGE);
  if (mayBePermalink && isGlyph(node)) {
    writer.log.leaveOut(node, "permalink");
    return;
  }
  // A heading that is all one link to itself may have the sign in a box at either end.
  const signs = permalinks && hash === 0 ? [node.first, node.last] : [];
  for (const sign of signs) if (sign?.name === "span" && isSign(sign)) writer.log.empty(sign, "permalink");
  const leadsNowhereNew = !href || href === "#" || (hash === 0 && node.attribute("role") === "doc-backlink");
  const isPlain = leadsNowhereNew || paragraph.link || (permalinks && hash === 0) || writer.inSignature;
  if (!isPlain) paragraph.link = { href, written: false };
  writer.children(node);
  if (!isPlain) paragraph.link = undefined;
}

/** Whether a link shows no words, only a sign. */
export function isGlyph(node: Node): boolean {
  return GLYPH.test(rawText(node)) && !find(node, isCode);
}

/** The `#` of "C#" may be in a box too, but in one of several that spell a name. */
function isSign(box: Node): boolean {
  return hasClass(box) && isGlyph(box) && !areAlike(box, box.previous) && !areAlike(box, box.next);
}

function isCode(node: Node): boolean {
  return node.name === "code";
}

/** Emphasis does not nest: the outermost is kept, which spares readers runs of asterisks. */
export function emphasis(node: Node, writer: MarkdownWriter, delimiter: string): void {
  const { paragraph } = writer;
  const applies = !paragraph.emphasis && !paragraph.link && !paragraph.code && !writer.permalinks;
  if (applies) paragraph.emphasis = delimiter;
  writer.children(node);
  if (applies) paragraph.emphasis = "";
}

export function code(node: Node, writer: MarkdownWriter): void {
  const { paragraph } = writer;
  const outer = paragraph.code;
  if (!(node.marks & HAS_BLOCKS)) paragraph.code ??= node;
  writer.children(node);
  paragraph.code = outer;
}

/** A declaration, as one code span on a line of its own, however the page lays it out. */
export function signature(node: Node, writer: MarkdownWriter): void {
  writer.endBlock();
  writer.oneLine(node);
  writer.endBlock();
}

/** A title that starts no section, as a bold line. */
export function label(node: Node, writer: MarkdownWriter): void {
  writer.endBlock();
  emphasis(node, writer, "**");
  writer.endBlock();
}

/** Marks an exponent, so that 2<sup>31</sup> does not become 231. */
export function superscript(node: Node, writer: MarkdownWriter): void {
  const text = node.first === node.last ? (node.first?.text.trim() ?? "") : "";
  if (text === "TM") writer.text("™");
  else if (/^[-−+(]?[\p{L}\p{N}]/u.test(text) && !/^(?:st|nd|rd|th|e|er)$/.test(text)) {
    writer.text(/^[-−+]?[\p{L}\p{N}.]+$|^\(/u.test(text) ? `^${text}` : `^(${text})`);
  } else writer.children(node);
}

export function quotation(node: Node, writer: MarkdownWriter): void {
  writer.text("“");
  writer.children(node);
  writer.text("”");
}

/** One break ends a line; a second ends the paragraph. */
export function lineBreak(_: Node, writer: MarkdownWriter): void {
  if (writer.singleLine || writer.paragraph.atLineStart) writer.endBlock();
  else writer.paragraph.breakLine();
}

/** An abbreviation is spelt out the first time that a page uses it. */
export function abbreviation(node: Node, writer: MarkdownWriter): void {
  writer.children(node);
  const meaning = oneLine(node.attribute("title") ?? "");
  const isProse = !writer.paragraph.code && !writer.singleLine;
  if (!meaning || !isProse || writer.speltOut.has(meaning) || rawText(node).includes(meaning)) return;
  writer.speltOut.add(meaning);
  writer.text(` (${meaning})`);
}

/** The box of a task list's item. */
export function checkbox(node: Node, writer: MarkdownWriter): void {
  if (writer.paragraph.isEmpty && writer.blocks.inItem)
    writer.taskBox = node.attribute("checked") === undefined ? "[ ] " : "[x] ";
}

/** A frame, film or recording, as a link to it. */
export function embed(node: Node, writer: MarkdownWriter): void {
  const { paragraph } = writer;
  writer.log.leaveOut(node, "no-text");
  const href = destination(
    node.attribute("data-src") ??
      node.attribute("src") ??
      find(node, (child) => child.name === "source")?.attribute("src"),
  );
  if (!href || href === "about:blank" || paragraph.link) return;
  paragraph.addSpace();
  paragraph.link = { href, written: false };
  writer.text(node.attribute("title") || node.attribute("aria-label") || node.name);
  paragraph.link = undefined;
  paragraph.addSpace();
}
