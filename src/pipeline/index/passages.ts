/** Cuts a page into passages, the units that a search ranks and loads. */
import { BLOCK, type BlockKind } from "../../core/format/passages.ts";
import { characterBoundary, clip } from "../../core/text.ts";
import type { Section } from "../model/page.ts";

interface PassageBlock {
  kind: BlockKind;
  text: string;
  /** For a list's item. */
  opensWithCode?: boolean;
  depth?: number;
}

/** A section or, of a long one, a piece. A heading without an id is a block of the section above it. */
export interface PagePassage {
  /** The index of its section, and of that section's first passage. */
  section: number;
  first: number;
  /** The anchor that leads to the section; empty if there is none. */
  anchor: string;
  blocks: PassageBlock[];
  /** True if the section has no text, and the blocks are only there to be shown. */
  isBorrowed: boolean;
}

export const MAX_HEADING_CHARS = 200;
const MAX_PASSAGE_CHARS = 2400;

/** A passage may run over by this much, to end its section or to keep a block with the one that introduces it. */
const SLACK_CHARS = 600;

/** How much of what follows is shown for a heading that has no text of its own. */
const BORROWED_CHARS = 400;

/**
 * For each section, the index of the one whose anchor leads to it; 0 if there is none. A section without an id takes the
 * nearest earlier anchor, unless that is an entry's and the entry has ended.
 */
export function anchorHoldersOf(sections: Pick<Section, "anchor" | "kind" | "parent">[]): number[] {
  const holders: number[] = [];
  for (const [index, { anchor, parent }] of sections.entries()) {
    let holder = anchor ? index : (holders[index - 1] ?? 0);
    // A section that starts after the parent cannot be around this one.
    if (!anchor && holder > parent && sections[holder]?.kind === "entry") holder = holders[parent] ?? 0;
    holders.push(holder);
  }
  return holders;
}

/** At least one passage for the top of the page, for each section with an anchor, and for each entry. */
export function cutPassages(sections: Section[]): PagePassage[] {
  const blocksBySection = new Map<number, PassageBlock[]>();
  const holders = anchorHoldersOf(sections);
  sections.forEach((section, index) => {
    if (section.anchor || section.kind !== "heading") blocksBySection.set(index, blocksOf(section));
    else {
      const blocks = blocksBySection.get(holders[index] ?? 0) ?? [];
      blocks.push({ kind: BLOCK.heading, text: clip(section.heading, MAX_HEADING_CHARS) });
      for (const block of blocksOf(section)) blocks.push(block);
    }
  });
  const passages: PagePassage[] = [];
  for (const [section, own] of blocksBySection) {
    const place = { section, first: passages.length, anchor: sections[holders[section] ?? 0]?.anchor ?? "" };
    const isBorrowed = own.length === 0;
    for (const blocks of isBorrowed ? [borrowedBlocks(sections, section)] : packBlocks(own))
      passages.push({ blocks, isBorrowed, ...place });
  }
  return passages;
}

function blocksOf({ text, code, tables, terms, items }: Section): PassageBlock[] {
  const blocks: PassageBlock[] = [];
  const codeEnds = new Map(code);
  const termStarts = new Set(terms.map(([start]) => start));
  const itemStarts = new Map(items.map((item) => [item[0], item]));
  let table = 0;
  for (let start = 0, end = 0; start < text.length; start = end + 2) {
    const blank = text.indexOf("\n\n", start);
    end = codeEnds.get(start) ?? (blank < 0 ? text.length : blank);
    while ((tables[table]?.[2] ?? Infinity) <= start) table++;
    const [tableStart = Infinity, headerEnd = 0] = tables[table] ?? [];
    let kind: BlockKind = termStarts.has(start) ? BLOCK.term : BLOCK.text;
    if (codeEnds.has(start)) kind = BLOCK.code;
    else if (itemStarts.has(start)) kind = BLOCK.item;
    else if (start >= tableStart) kind = start < headerEnd ? BLOCK.tableHeader : BLOCK.row;
    const item = itemStarts.get(start);
    for (const piece of cutText(text.slice(start, end)))
      if (piece.trim()) blocks.push({ kind, text: piece, opensWithCode: item?.[1], depth: item?.[2] });
  }
  return blocks;
}

/** Cuts a block that is longer than a passage between lines, sentences or words. */
function cutText(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > MAX_PASSAGE_CHARS + SLACK_CHARS) {
    const window = text.slice(start, characterBoundary(text, start + MAX_PASSAGE_CHARS));
    const breaks = ["\n\n", "\n", ". ", "。", " "].map((mark) => window.lastIndexOf(mark) + mark.length);
    const length = breaks.find((at) => at > window.length / 2) ?? window.length;
    pieces.push(window.slice(0, length).trimEnd());
    start += length;
  }
  return [...pieces, text.slice(start)];
}

/** Fills passages from the start, so that an edit seldom moves a cut. A table's header is repeated after a cut. */
function packBlocks(blocks: PassageBlock[]): PassageBlock[][] {
  const passages: PassageBlock[][] = [[]];
  let left = blocks.reduce((sum, { text }) => sum + text.length, 0);
  let used = 0;
  let header: PassageBlock | undefined;
  blocks.forEach((block, index) => {
    const { kind, text } = block;
    const before = blocks[index - 1]?.kind;
    const isIntroduced =
      kind === BLOCK.code ||
      before === BLOCK.heading ||
      before === BLOCK.term ||
      before === BLOCK.tableHeader;
    const fits = used + text.length <= MAX_PASSAGE_CHARS + (isIntroduced ? SLACK_CHARS : 0);
    const restFits = used + left <= MAX_PASSAGE_CHARS + SLACK_CHARS;
    const startsTopic = (kind === BLOCK.heading || kind === BLOCK.term) && used > MAX_PASSAGE_CHARS / 2;
    if (kind !== BLOCK.row) header = kind === BLOCK.tableHeader ? block : undefined;
    if (used > 0 && !restFits && (!fits || startsTopic)) {
      passages.push(header && header !== block ? [header] : []);
      used = 0;
    }
    passages.at(-1)?.push(block);
    used += text.length;
    left -= text.length;
  });
  return passages;
}

/** The start of the first text inside a section or, for an entry, of the text that it shares with the next ones. */
function borrowedBlocks(sections: Section[], index: number): PassageBlock[] {
  const { kind, end, heading } = sections[index] as Section;
  const next = sections.slice(index + 1, index + 9).find(({ text }) => text);
  const isShared = next && (next.start < end || (kind === "entry" && next.kind === "entry"));
  if (!isShared) return [{ kind: BLOCK.text, text: clip(heading, BORROWED_CHARS) }];
  return [{ kind: BLOCK.text, text: clip(`${next.heading}\n${next.text}`, BORROWED_CHARS) }];
}
