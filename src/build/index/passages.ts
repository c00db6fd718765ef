import { characterBoundary, clip } from "../../core/text.ts";
import type { Section } from "../extract/types.ts";

/** The unit that is ranked and loaded: a section or, of a long one, a piece. */
export interface Passage {
  section: number;
  /** The nearest anchor at or before the section; empty if there is none. */
  anchor: string;
  /** Empty for the lead, whose heading is the page's title. */
  heading: string;
  text: string;
}

const MAX_PASSAGE_CHARS = 2400;
export const MAX_HEADING_CHARS = 200;

/** How much of what follows is shown for a heading that has no text of its own. */
const BORROWED_CHARS = 400;

/** The anchor that leads to each section. One without an id takes the nearest earlier one. */
export function anchorsOf(sections: Section[]): string[] {
  let nearest = "";
  return sections.map(({ anchor }) => {
    nearest = anchor ?? nearest;
    return nearest;
  });
}

/** At least one passage for each section, in order. */
export function cutPassages(sections: Section[]): Passage[] {
  const anchors = anchorsOf(sections);
  return sections.flatMap(({ kind, heading, text }, section) =>
    cutEvenly(text || borrowedText(sections, section)).map((piece) => ({
      section,
      anchor: anchors[section] ?? "",
      heading: kind === "lead" ? "" : clip(heading, MAX_HEADING_CHARS),
      text: piece,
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

export function decodePassages(bytes: Buffer): Omit<Passage, "section">[] {
  return splitEncoded(bytes).map((passage) => {
    const [anchor = "", heading = "", text = ""] = passage.toString().split("\0");
    return { anchor, heading, text };
  });
}

/** The start of the first text that lies within a section's span. */
function borrowedText(sections: Section[], index: number): string {
  const end = sections[index]?.end ?? 0;
  const inner = sections.slice(index + 1, index + 9).find(({ start, text }) => start < end && text);
  return clip(inner?.text ?? "", BORROWED_CHARS);
}

/** Cuts text into pieces of about equal length, between blocks if it can, else between lines, sentences or words. */
function cutEvenly(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > MAX_PASSAGE_CHARS) {
    const left = text.length - start;
    const even = left / Math.ceil(left / MAX_PASSAGE_CHARS);
    const window = text.slice(
      start,
      characterBoundary(text, start + Math.min(Math.ceil(even * 1.2), MAX_PASSAGE_CHARS)),
    );
    const breaks = ["\n\n", "\n", ". ", "。", " "].map((mark) => window.lastIndexOf(mark) + mark.length);
    const length = breaks.find((at) => at > window.length / 2) ?? window.length;
    pieces.push(window.slice(0, length));
    start += length;
  }
  return [...pieces, text.slice(start)];
}
