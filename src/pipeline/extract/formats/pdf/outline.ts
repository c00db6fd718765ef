/** Finds where on its page each bookmark's section starts. */
import { lineText } from "./lines.ts";
import type { PdfBookmark, PdfLine } from "./types.ts";

export interface PdfHeading {
  text: string;
  depth: number;
  /** The lines of the page in which it is printed. If it is not, there are none, and it stands before `start`. */
  start: number;
  end: number;
}

const MAX_HEADING_LINES = 4;
/** Letters this much larger than the text's are a heading's. */
export const LARGE = 1.15;
/** Not a letter of an index, a line of a table of contents, a formula or a sentence. */
const NAMES_SOMETHING = /^(?=.*\p{L}{2})(?!.*(?:\. ?\.|=))(?!.*[.,;]$).{2,100}$/u;
/** The printed heading and the bookmark may differ by a word in front, such as "Appendix A". */
const NUMBERING =
  /^(?:\p{Lu}\p{L}+ (?:\d+|[A-Z]|[IVX]+)[.:]?|(?:\d+|[A-Z]|[IVX]+)(?:\.\d+)*[.:]?|第 ?\S+ ?[章节節部]) +/u;

/** The headings of one page, from top to bottom. */
export function headingsOf(bookmarks: PdfBookmark[], lines: PdfLine[]): PdfHeading[] {
  const texts = lines.map(lineText);
  const places = printedPlaces(texts);
  const taken = new Set<number>();
  let last = 0;
  const headings = bookmarks.map(({ title, depth, y = Infinity }): PdfHeading => {
    const below = lines.findIndex((line) => line.y <= y);
    const pointedAt = y === Infinity ? last : below < 0 ? lines.length : below;
    // A word may be alone on a line of the text too, so the nearest is taken, or with no height to go by the largest.
    const distance = ({ start }: PdfHeading): number =>
      y === Infinity ? -(lines[start]?.size ?? 0) : Math.abs((lines[start]?.y ?? 0) - y);
    const [printed] = keysOf(title)
      .flatMap((key) => places.get(key) ?? [])
      .filter(({ start, end }) => !taken.has(start) && !taken.has(end - 1))
      .sort((a, b) => distance(a) - distance(b));
    for (let line = printed?.start ?? 0; line < (printed?.end ?? 0); line++) taken.add(line);
    last = printed?.end ?? pointedAt;
    if (!printed) return { text: title, depth, start: pointedAt, end: pointedAt };
    // The bookmark has no broken words and no capitals for show, but it may lack the number.
    return {
      ...printed,
      depth,
      text: plain(printed.text).length > plain(title).length ? printed.text : title,
    };
  });
  return headings.sort((a, b) => a.start - b.start);
}

/**
 * Adds the lines in large letters that the outline leaves out, such as the names in a reference. Each goes under the
 * heading before it. `depth` is that of the heading that the page starts under, if there is one.
 */
export function withPrintedHeadings(
  headings: PdfHeading[],
  lines: PdfLine[],
  textSize: number,
  depth: number | undefined,
): PdfHeading[] {
  const isLarge = (line: PdfLine | undefined): boolean => line !== undefined && line.size > LARGE * textSize;
  const printed = lines.flatMap((line, start): PdfHeading[] => {
    // It stands alone, above text.
    if (!isLarge(line) || !lines[start + 1] || isLarge(lines[start + 1])) return [];
    const before = headings.findLast((heading) => heading.start <= start);
    const above = before?.depth ?? depth;
    const text = lineText(line);
    const isOwnLine = before?.end === start || !isLarge(lines[start - 1]);
    if (above === undefined || start < (before?.end ?? 0) || !isOwnLine || !NAMES_SOMETHING.test(text))
      return [];
    return [{ text, depth: above + 1, start, end: start + 1 }];
  });
  return [...headings, ...printed].sort((a, b) => a.start - b.start);
}

/** Each run of a few lines, by what a bookmark for it would say. */
function printedPlaces(texts: string[]): Map<string, PdfHeading[]> {
  const places = new Map<string, PdfHeading[]>();
  for (let start = 0; start < texts.length; start++) {
    for (let end = start + 1; end <= Math.min(start + MAX_HEADING_LINES, texts.length); end++) {
      const text = texts.slice(start, end).join(" ");
      for (const key of keysOf(text))
        places.set(key, [...(places.get(key) ?? []), { text, depth: 0, start, end }]);
    }
  }
  return places;
}

function keysOf(text: string): string[] {
  return [...new Set([plain(text), plain(text.replace(NUMBERING, ""))])].filter(Boolean);
}

function plain(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
