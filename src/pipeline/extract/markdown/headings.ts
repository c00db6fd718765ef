import type { Section } from "../../model/page.ts";
import { ENTRY, ENTRY_BOX, HAS_HEADING } from "../html/marks.ts";
import type { Node } from "../html/node.ts";
import { closest, firstText, following } from "../html/walk.ts";
import { chooseAnchor, sectionAround } from "./anchors.ts";
import { escapeHeadingEnd } from "./escape.ts";
import { label } from "./phrasing.ts";
import type { MarkdownWriter } from "./writer.ts";

/** Below that of any heading. */
const LINE_RANK = 6.5;

export function heading(node: Node, writer: MarkdownWriter): void {
  if (!writer.inFlow || !(node.marks & HAS_HEADING)) {
    label(node, writer);
    return;
  }
  writer.endBlock();
  const around = writer.pendingTargets.length === 0 ? sectionAround(node) : undefined;
  if (around) writer.reclaimTarget(around);
  // An entry belongs under the heading of its group, even where both have the same tag.
  const rank = Number(node.name[1]) + (node.marks & ENTRY ? 0.5 : 0);
  writer.outline.closeForHeading(rank, writer.offset);
  const section = startSection(node, writer, rank);
  if (node.marks & ENTRY) section.kind = "entry";
}

/** An entry that is not in a box of its own ends at the next entry or heading. */
export function entryLine(line: Node, writer: MarkdownWriter): void {
  if (!writer.inFlow) {
    label(line, writer);
    return;
  }
  writer.endBlock();
  const box = closest(line, ({ marks }) => (marks & ENTRY_BOX) !== 0);
  const opensBox = box !== undefined && firstText(box) === firstText(line);
  writer.outline.closeForHeading(LINE_RANK, writer.offset);
  startSection(line, writer, opensBox ? undefined : LINE_RANK).kind = "entry";
}

/** Whatever the box holds belongs to its entry: headings of any rank, and other entries. */
export function entryBox(box: Node, writer: MarkdownWriter): void {
  const { outline } = writer;
  writer.endBlock();
  if (writer.inFlow) outline.closeForHeading(LINE_RANK, writer.offset);
  const { depth } = outline;
  writer.children(box);
  writer.endBlock();
  outline.closeTo(depth, writer.offset);
}

/** The page's title is not written. Its ids lead to the top of the page. */
export function pageTitle(title: Node, writer: MarkdownWriter): void {
  writer.endBlock();
  for (let node = title.first; node; node = following(node, title)) writer.noteTargets(node);
  writer.settleTargets();
}

/** Starts a section whose heading is the content of `node`: an entry, unless it has a heading's rank. */
export function startSection(
  node: Node,
  writer: MarkdownWriter,
  rank?: number,
  level = writer.outline.level,
): Section {
  const hashes = "#".repeat(level);
  const section = writer.outline.start(rank);
  const before = writer.pendingTargets.length;
  const permalinks: string[] = [];

  writer.permalinks = permalinks;
  writer.oneLine(node);
  writer.permalinks = undefined;

  const anchor = chooseAnchor(node, writer.pendingTargets, before, permalinks);
  if (anchor) section.anchor = anchor.id;
  writer.pendingTargets = writer.pendingTargets.filter((target) => target !== anchor);
  writer.settleTargets();

  const { markdown, plain } = writer.takeLines();
  section.heading = plain;
  writer.blocks.ruleDue = false;
  section.start = writer.blocks.write(
    `${hashes} ${escapeHeadingEnd(markdown.join(" ").trimEnd())}`.trimEnd(),
  );
  return section;
}
