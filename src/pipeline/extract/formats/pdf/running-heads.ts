/**
 * Finds running heads and page numbers. They stand apart at the top or the foot of a page, at the same height on
 * several pages, and most lines at that height repeat or count the pages.
 */
import { addToList } from "../../../plumbing/collections.ts";
import { lineText } from "./lines.ts";
import type { PdfLine } from "./types.ts";

/** A head may have two rows. */
const MAX_ROWS = 2;
/** In sizes of the text: how far a head is from the text at least, and how large its letters are at most. */
const MIN_GAP = 1.6;
const MAX_SIZE = 1.15;
/** With this many pages to go by, a head that is there only once goes too, as on a chapter of two pages. */
const MANY_PAGES = 8;
const NUMBER = /(?<![\w.,])(?:\d+|[ivx]+)(?![\w.,])/g;
const ONLY_A_NUMBER = /^\W*(?:page )?(?:\d+|[ivx]+)(?: ?(?:of|\/) ?\d+)?\W*$/i;

export function runningHeads(pages: PdfLine[][], textSize: number): Set<PdfLine> {
  const byHeight = new Map<number, PdfLine[]>();
  for (const lines of pages) {
    for (const line of new Set([...edgeOf(lines, 1), ...edgeOf(lines, -1)]))
      if (line.size <= textSize * MAX_SIZE) addToList(byHeight, Math.round(line.y), line);
  }
  const heads = new Set<PdfLine>();
  for (const lines of byHeight.values()) {
    const repeated = repeatedOf(lines);
    if (repeated.length * 2 < lines.length) continue;
    for (const line of lines.length >= MANY_PAGES ? lines : repeated) heads.add(line);
  }
  return heads;
}

/** The lines above (1) or below (-1) the first gap from that edge, if they are few. */
function edgeOf(lines: PdfLine[], side: 1 | -1): PdfLine[] {
  const inward = lines.toSorted((a, b) => (b.y - a.y) * side);
  let rows = 1;
  let count = 0;
  for (const [index, line] of inward.entries()) {
    const next = inward[index + 1];
    const gap = next ? Math.abs(line.y - next.y) / Math.min(line.size, next.size) : 0;
    if (gap >= MIN_GAP) count = index + 1;
    if (gap > 0.5 && ++rows > MAX_ROWS) break;
  }
  // What is alone on its page is that page's text, unless it is the page's number.
  return count > 0
    ? inward.slice(0, count)
    : inward.slice(0, 1).filter((line) => ONLY_A_NUMBER.test(lineText(line)));
}

/** The lines that share their text with another, or a number that goes up with the pages. */
function repeatedOf(lines: PdfLine[]): PdfLine[] {
  const keys = lines.map((line) => {
    const text = lineText(line);
    const offsets = (text.match(NUMBER) ?? []).map((number) => numberOf(number) - line.page);
    // A sentence is text, whatever numbers it holds.
    return new Set([text, ...(/\p{L}[.!?]$/u.test(text) ? [] : offsets)]);
  });
  const counts = new Map<string | number, number>();
  for (const key of keys.flatMap((each) => [...each])) counts.set(key, (counts.get(key) ?? 0) + 1);
  const repeats = (key: string | number): boolean => (counts.get(key) ?? 0) > 1;
  return lines.filter(
    (line, index) => [...(keys[index] ?? [])].some(repeats) || ONLY_A_NUMBER.test(lineText(line)),
  );
}

/** The pages before the first chapter have small Roman numbers. */
function numberOf(written: string): number {
  const values = [...written].map((letter) => ({ i: 1, v: 5, x: 10 })[letter] ?? 0);
  const roman = values.reduce((sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value), 0);
  return roman || Number(written);
}
