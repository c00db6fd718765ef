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

/** English words that say little in a long question, though one of them may be the subject of a short one. */
const CHATTER = new Set(
  (
    "actually again already also always anyone anything anywhere because cannot either else even ever everything " +
    "hello hi however instead like ll maybe might much need needs nothing now one ones please quite rather really " +
    "seem seems somebody somehow someone something still sure thank thanks thing things though too tried trying up " +
    "ve very want wanted wants way well whether yet"
  ).split(" "),
);

export function isChatter(text: string): boolean {
  return CHATTER.has(text);
}
