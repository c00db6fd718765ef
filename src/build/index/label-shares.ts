import { isStopWord } from "../../core/search/stop-words.ts";
import { isUnspaced } from "../../core/search/words.ts";
import type { Tally } from "./tally.ts";
import { KINDS, type Lexicon } from "./vocabulary.ts";

/** Naming all the parts of a name, as "max retry" for `max_retry`, is worth this much of naming it whole. */
const PARTS_SHARE = 0.7;

/**
 * Shares a heading out among its terms, so that a search can tell how much of it a query names. Stop words,
 * numbers and lone characters get nothing, as nobody would type them. Gives the count of the other words.
 */
export function shareLabel(label: Int32Array, lexicon: Lexicon, texts: string[], shares: Tally): number {
  const words: number[][] = [];
  for (const word of label) {
    const entry = lexicon.entryOf(word);
    const { items } = lexicon.coded;
    const codes = Array.from(items.subarray(entry + 1, entry + 1 + (items[entry] ?? 0)));
    const text = texts[(codes[0] ?? -1) >> 2] ?? "";
    if (/[^\d.]/.test(text) && !isStopWord(text) && !(text.length === 1 && isUnspaced(text)))
      words.push(codes);
  }
  for (const codes of words) {
    const names = codes.filter((code) => (code & 3) === KINDS.word);
    const parts = codes.filter((code) => (code & 3) === KINDS.part);
    // In `os.path.join` the last name is the thing itself, and the others only say where it lives.
    const shareOf = (code: number): number =>
      names.length === 1 ? 1 : code === names.at(-1) ? 0.7 : 0.3 / (names.length - 1);
    for (const code of names) shares.add(code >> 2, shareOf(code) / words.length);
    for (const code of parts)
      shares.add(code >> 2, PARTS_SHARE / (parts.length + names.length - 1) / words.length);
  }
  return Math.max(1, words.length);
}
