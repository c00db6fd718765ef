import { isStopWord } from "../../core/words/stop-words.ts";
import { isUnspaced } from "../../core/words/words.ts";
import type { Span } from "./page-words.ts";
import type { Tally } from "./tally.ts";
import { kindIn, PART, termIn, type Vocabulary, WORD } from "./vocabulary.ts";

/** Naming all the parts of a name, as "max retry" for `max_retry`, is worth this much of naming it whole. */
const PARTS_SHARE = 0.7;

/**
 * Shares a heading out among its terms, so that a search can tell how much of it a query names. Stop words,
 * numbers and lone characters get nothing, as nobody would type them. Gives the count of the other words.
 */
export function shareLabel(
  words: Int32Array,
  [start, end]: Span,
  vocabulary: Vocabulary,
  texts: string[],
  shares: Tally,
): number {
  const entries: number[] = [];
  for (let index = start; index < end; index++) {
    const entry = words[index] ?? 0;
    const { items } = vocabulary.coded;
    if (items[entry] && isTyped(texts[termIn(items[entry + 1] ?? 0)] ?? "")) entries.push(entry);
  }
  for (const entry of entries) shareWord(vocabulary.coded.items, entry, entries.length, shares);
  return Math.max(1, entries.length);
}

function isTyped(text: string): boolean {
  return /[^\d.]/.test(text) && !isStopWord(text) && !(text.length === 1 && isUnspaced(text));
}

/** Shares one of a heading's `wordCount` words out among its names and their parts. */
function shareWord(coded: Int32Array, entry: number, wordCount: number, shares: Tally): void {
  const end = entry + (coded[entry] ?? 0);
  let names = 0;
  let parts = 0;
  let lastName = 0;
  for (let at = entry + 1; at <= end; at++) {
    const code = coded[at] ?? 0;
    if (kindIn(code) === PART) parts++;
    if (kindIn(code) !== WORD) continue;
    names++;
    lastName = code;
  }
  for (let at = entry + 1; at <= end; at++) {
    const code = coded[at] ?? 0;
    // In `os.path.join` the last name is the thing itself, and the others only say where it lives.
    const nameShare = names === 1 ? 1 : code === lastName ? 0.7 : 0.3 / (names - 1);
    if (kindIn(code) === WORD) shares.add(termIn(code), nameShare / wordCount);
    else if (kindIn(code) === PART) shares.add(termIn(code), PARTS_SHARE / (parts + names - 1) / wordCount);
  }
}
