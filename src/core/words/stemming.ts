/** Turns a term into the keys that the index holds it under, which all forms of a word share. */
import { stem } from "porter2";
import { fold, type Term } from "./terms.ts";
import { isUnspaced } from "./words.ts";

/** Takes a word in lower case, with its accents. */
export type Stemmer = (word: string) => string;

const BRITISH_ENDING = /(?<=...[lmnrt])is(?=(?:e[drs]?|ers|ing|ations?)$)|(?<=...)our(?=(?:s|ed|al)?$)/;

/** The English stemmer is small and most sites need it, so it is always loaded. It gives American spelling. */
export const stemEnglish: Stemmer = (word) => {
  const plain = fold(word);
  if (!/^[a-z]+$/.test(plain)) return word;
  return stem(plain.replace(BRITISH_ENDING, (ending) => (ending === "our" ? "or" : "iz")));
};

/** The languages that write a compound as one word, such as `Reisekosten`. */
const COMPOUNDING = new Set(["af", "da", "de", "et", "fi", "hu", "is", "lb", "nb", "nl", "nn", "no", "sv"]);

export function writesCompounds(lang: string): boolean {
  return COMPOUNDING.has(lang);
}

/**
 * A term's key or, without a stemmer, the term as it is typed. A word with accents may have a second key: its
 * stem as it comes out when someone types it without them.
 */
export function keysOf({ text, kind }: Term, stemmer: Stemmer | undefined): string[] {
  if (kind === "exact" || isUnspaced(text)) return [text];
  const plain = fold(text);
  if (!stemmer || !/^[\p{L}\p{M}]{3,}$/u.test(text)) return [plain];
  const key = fold(stemmer(text)) || plain;
  const withoutAccents = plain === text ? key : fold(stemmer(plain)) || plain;
  return withoutAccents === key ? [key] : [key, withoutAccents];
}
