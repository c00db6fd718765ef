import { isSymbol } from "./words.ts";

/** English words that carry a sentence rather than its subject. */
const STOP_WORDS = new Set(
  (
    "a about am an and any are as at be been being but by can could did do does doing don doesn for from had has " +
    "have having he her here him his how i if in into is isn it its just me my of on onto or our she should so some " +
    "such than that the their them then there these they this those to us was we were what when where which who " +
    "whom whose why will with would you your"
  ).split(" "),
);

export function isStopWord(text: string): boolean {
  return STOP_WORDS.has(text);
}

/** Whether a term is so common that the index keeps only its best places: a stop word, or a single symbol. */
export function isCommon(text: string): boolean {
  return STOP_WORDS.has(text) || (text.length === 1 && isSymbol(text));
}
