import type { Section } from "../../model/page.ts";
import { ENTRY, HAS_HEADING } from "../html/marks.ts";
import type { Node } from "../html/node.ts";
import { following } from "../html/walk.ts";
import { chooseAnchor, sectionAround } from "./anchors.ts";
import { escapeHeadingEnd } from "./escape.ts";
import { label } from "./phrasing.ts";
import type { MarkdownWriter } from "./writer.ts";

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
