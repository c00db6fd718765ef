import { characterBoundary, clip } from "../text.ts";
import { stemOf, termsOf } from "../words/terms.ts";
import { wordsOf } from "../words/words.ts";

/** The importance of each of a query's terms, by its stem. */
export type TermImportance = Map<string, number>;

/** A piece never takes more than this share of an excerpt, so that a match in a long sentence is not cut off. */
const MAX_PIECE_SHARE = 1 / 2;

/** What a later window must gain over the start of a passage, which reads best, to be shown instead. */
const START_BONUS = 1.3;

/**
 * The run of sentences, at most `maxChars` long, that holds the most of the query. What the heading names does not
 * count: the whole text is about that, and its opening says most, often without using the name. Parameters do count.
 */
export function excerptOf(
  heading: string,
  text: string,
  importance: TermImportance,
  maxChars: number,
): string {
  const named = new Set(stemsOf(heading.split("(")[0] ?? ""));
  const pieces = piecesOf(text, Math.floor(maxChars * MAX_PIECE_SHARE)).map((piece) => ({
    text: piece,
    stems: stemsOf(piece).filter((stem) => importance.has(stem) && !named.has(stem)),
  }));
  let best = { start: 0, end: 0, score: -1 };
  pieces.forEach((first, start) => {
    if (start > 0 && first.stems.length === 0) return;
    const counts = new Map<string, number>();
    let end = start;
    let length = 0;
    for (const { text, stems } of pieces.slice(start)) {
      length += text.length;
      if (length > maxChars) break;
      for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
      end++;
    }
    let score = 0;
    for (const [stem, count] of counts) score += (importance.get(stem) ?? 0) * (1 + 0.05 * Math.log(count));
    if (start === 0) score *= START_BONUS;
    if (score > best.score) best = { start, end, score };
  });
  // A window at the end of the passage has room left for what leads up to it.
  const joined = (start: number): string =>
    pieces
      .slice(start, best.end)
      .map((piece) => piece.text)
      .join("");
  while (best.start > 0 && joined(best.start - 1).length <= maxChars) best.start--;
  return clip(joined(best.start).trim(), maxChars);
}

const stemsOf = (text: string): string[] =>
  wordsOf(text)
    .flatMap(termsOf)
    .map((term) => stemOf(term.text));

/** Cuts after sentences and lines, and inside them where they are longer than `maxChars`. */
function piecesOf(text: string, maxChars: number): string[] {
  const sentences = text.replace(/\n{2,}/g, "\n").split(/(?<=[.!?] |[。！？\n])/);
  return sentences.flatMap((sentence) => {
    const pieces: string[] = [];
    let rest = sentence;
    while (rest.length > maxChars) {
      const cut = rest.lastIndexOf(" ", maxChars - 1) + 1 || characterBoundary(rest, maxChars);
      pieces.push(rest.slice(0, cut));
      rest = rest.slice(cut);
    }
    return [...pieces, rest];
  });
}
