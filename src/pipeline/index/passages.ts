import { countBelow } from "../../core/sorted.ts";
import { characterBoundary, clip } from "../../core/text.ts";
import type { Section } from "../model/page.ts";

/** The unit that is ranked and loaded: a section or, of a long one, a piece. */
export interface Passage {
  section: number;
  /** The nearest anchor at or before the section; empty if there is none. */
  anchor: string;
  /** Empty for the lead, whose heading is the page's title. */
  heading: string;
  text: string;
  /** The terms that `text` defines, such as the options of a command. */
  terms: string;
}

const MAX_PASSAGE_CHARS = 2400;
export const MAX_HEADING_CHARS = 200;

/** How much of what follows is shown for a heading that has no text of its own. */
const BORROWED_CHARS = 400;

/** The anchor that leads to each section. One without an id takes the nearest earlier one. */
export function anchorsOf(sections: Pick<Section, "anchor">[]): string[] {
  let nearest = "";
  return sections.map(({ anchor }) => {
    nearest = anchor ?? nearest;
    return nearest;
  });
}

/** At least one passage for each section, in order. */
export function cutPassages(sections: Section[]): Passage[] {
  const anchors = anchorsOf(sections);
  return sections.flatMap(({ kind, heading, text, terms }, section) =>
    cutEvenly(text || borrowedText(sections, section), terms).map((piece) => ({
      section,
      anchor: anchors[section] ?? "",
      heading: kind === "lead" ? "" : clip(heading, MAX_HEADING_CHARS),
      text: piece.text,
      terms: piece.terms,
    })),
  );
}

/** Passages as they stand in a text chunk, less their page's path and title: three fields each, ended by NUL. */
export function encodePassages(passages: Passage[]): Buffer {
  return Buffer.from(
    passages.map(({ anchor, heading, text }) => `${anchor}\0${heading}\0${text}\0`).join(""),
  );
}

/** Cuts what `encodePassages` gave into each passage's bytes. */
export function splitEncoded(bytes: Buffer): Buffer[] {
  const passages: Buffer[] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    for (let field = 0; field < 3; field++) end = bytes.indexOf(0, end) + 1;
    passages.push(bytes.subarray(start, end));
  }
  return passages;
}

/** The start of the first text that lies within a section's span. */
function borrowedText(sections: Section[], index: number): string {
  const end = sections[index]?.end ?? 0;
  const inner = sections.slice(index + 1, index + 9).find(({ start, text }) => start < end && text);
  return clip(inner?.text ?? "", BORROWED_CHARS);
}

/** Cuts text into pieces of about equal length, and keeps a term with its description if it can. */
function cutEvenly(text: string, terms: Section["terms"]): Pick<Passage, "text" | "terms">[] {
  const pieces: Pick<Passage, "text" | "terms">[] = [];
  const termStarts = terms.map(([from]) => from);
  let start = 0;
  do {
    const limit = limitFrom(text, start);
    const lastTerm = termStarts[countBelow(termStarts, limit) - 1];
    const end = limit === text.length ? limit : breakBetween(text, start, limit, lastTerm);
    const own = terms.slice(countBelow(termStarts, start), countBelow(termStarts, end));
    pieces.push({
      text: text.slice(start, end),
      terms: own.map(([from, to]) => text.slice(from, Math.min(to, from + MAX_HEADING_CHARS))).join(" "),
    });
    start = end;
  } while (start < text.length);
  return pieces;
}

/** How far a piece may reach. */
function limitFrom(text: string, start: number): number {
  const left = text.length - start;
  if (left <= MAX_PASSAGE_CHARS) return text.length;
  const even = left / Math.ceil(left / MAX_PASSAGE_CHARS);
  return characterBoundary(text, start + Math.min(Math.ceil(even * 1.2), MAX_PASSAGE_CHARS));
}

/** The best place to cut in a range's second half: before its last term, or between blocks, lines, sentences or words. */
function breakBetween(text: string, start: number, limit: number, lastTerm = start): number {
  const window = text.slice(start, limit);
  const breaks = ["\n\n", "\n", ". ", "。", " "].map((mark) => window.lastIndexOf(mark) + mark.length);
  return start + ([lastTerm - start, ...breaks].find((at) => at > window.length / 2) ?? window.length);
}
