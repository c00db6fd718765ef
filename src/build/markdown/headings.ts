import type { Section } from "../extract/types.ts";
import type { Node } from "../html/node.ts";
import { closest } from "../html/walk.ts";
import { escapeHeadingEnd } from "./escape.ts";
import { ENTRY, HAS_HEADING, HAS_TEXT, SIGNATURE } from "./marks.ts";
import { label } from "./phrasing.ts";
import type { Target, Writer } from "./writer.ts";

export function heading(node: Node, writer: Writer): void {
  if (!writer.inFlow || !(node.marks & HAS_HEADING) || !(node.marks & HAS_TEXT)) {
    label(node, writer);
    return;
  }
  writer.endBlock();
  const rank = Number(node.name[1]);
  writer.outline.closeForHeading(rank, writer.offset);
  const section = startSection(node, writer, rank);
  if (node.marks & ENTRY) section.kind = "entry";
}

/** Starts a section whose heading is the content of `node`: an entry, unless it has a heading's rank. */
export function startSection(
  node: Node,
  writer: Writer,
  rank?: number,
  level = writer.outline.level,
): Section {
  const { outline, paragraph } = writer;
  const { emphasis, code } = paragraph;
  const hashes = "#".repeat(level);
  const section = outline.start(rank);
  const before = writer.pendingTargets.length;
  const permalinks: string[] = [];

  writer.singleLine = true;
  writer.permalinks = permalinks;
  paragraph.emphasis = "";
  paragraph.code = node.marks & SIGNATURE ? node : undefined;
  writer.children(node);
  paragraph.emphasis = emphasis;
  paragraph.code = code;
  writer.permalinks = undefined;
  writer.singleLine = false;

  const anchor = chooseAnchor(node, writer.pendingTargets, before, permalinks);
  if (anchor) section.anchor = anchor.id;
  writer.pendingTargets = writer.pendingTargets.filter((target) => target !== anchor);
  writer.settleTargets();

  const { markdown, plain } = writer.takeLines();
  section.heading = plain;
  writer.blocks.ruleDue = false;
  section.start = writer.blocks.write(`${hashes} ${escapeHeadingEnd(markdown.join(" "))}`.trimEnd());
  return section;
}

/**
 * Of the ids that lead to a heading (the first `before` of them precede its content): the one that its
 * permalink names, else its own, else one inside it, else its section's, else the nearest before it.
 */
function chooseAnchor(
  node: Node,
  targets: Target[],
  before: number,
  permalinks: string[],
): Target | undefined {
  if (targets.length < 2) return targets[0];
  const linked = new Set(permalinks.flatMap((fragment) => [fragment, percentDecoded(fragment)]));
  const isLasting = (target: Target): boolean => !target.node.className.includes("indexterm");
  const preceding = targets.slice(0, before);
  return (
    targets.find((target) => linked.has(target.id)) ??
    preceding.find((target) => target.node === node) ??
    targets.slice(before).find(isLasting) ??
    preceding.slice(-8).findLast((target) => target.node.first && isNear(target.node, node)) ??
    preceding.findLast(isLasting) ??
    targets.at(-1)
  );
}

/** Whether `wrapper` holds the heading, and so is its section: nothing with text comes between their starts. */
function isNear(wrapper: Node, heading: Node): boolean {
  return closest(heading, (ancestor) => ancestor === wrapper) !== undefined;
}

function percentDecoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
