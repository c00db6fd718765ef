/** Compares texts by their pairs of neighbouring words, so that markup, line breaks and case do not count. */

/** Scripts that write no spaces count each character as a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]|[^\P{L}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]+|\p{N}+/gu;

export function wordsIn(text: string): string[] {
  return text.normalize("NFKC").toLowerCase().match(WORD) ?? [];
}

export function wordPairs(text: string): Set<string> {
  const words = wordsIn(text);
  return new Set(words.length === 1 ? words : words.slice(1).map((word, at) => `${words[at]} ${word}`));
}

/** How many of `pairs` are not among `others`. */
export function countMissing(pairs: Set<string>, others: Set<string>): number {
  let count = 0;
  for (const pair of pairs) if (!others.has(pair)) count++;
  return count;
}

/** Whether `whole` has at least half of `part`. */
export function holdsMostOf(whole: Set<string>, part: Set<string>): boolean {
  return 2 * countMissing(part, whole) <= part.size;
}
