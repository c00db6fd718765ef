/** Takes a query apart into the terms that it asks for. */
import { wordBit } from "../format/postings.ts";
import { isChatter, isCommon } from "../words/stop-words.ts";
import { type Term, termsOf } from "../words/terms.ts";
import { isSymbol, isUnspaced, wordsOf } from "../words/words.ts";
import { TERMS } from "./weights.ts";

export interface QueryTerm extends Term {
  weight: number;
  /** It adds to the score of a passage that matches otherwise, and is no match by itself. */
  isSupporting: boolean;
  /** The `wordBit` of the word after it, or 0. */
  follower: number;
}

/** Each term may cost a request. Only a query of well over a hundred unspaced characters loses any that matter. */
const MAX_TERMS = 128;

/** In a query of this few words even "with", "for" or a lone symbol may be the subject. */
export const SHORT_QUERY_WORDS = 3;

/** A query of this many words is a sentence, and not a list of keywords. */
const LONG_QUERY_WORDS = 7;

/** With `endsOpen`, the last word is still being typed, so it counts even if it looks like a stop word. */
export function parseQuery(words: string[], endsOpen = false): QueryTerm[] {
  const terms: QueryTerm[] = [];
  const allTerms = words.map(termsOf);
  const isFiller = (term: Term, index: number): boolean =>
    (isCommon(term.text) || isLeftOut(words[index] ?? "", words)) &&
    !(endsOpen && index === words.length - 1 && term.text.length > 2);
  const hasSubject = allTerms.some((ofWord, index) => ofWord.some((term) => !isFiller(term, index)));
  const isShort = words.filter((word) => !isSymbol(word)).length <= SHORT_QUERY_WORDS;
  words.forEach((word, index) => {
    const next = words.slice(index + 1).find((each) => !isSymbol(each));
    for (const term of allTerms[index] ?? []) {
      const follower = next && term.kind === "word" && !isUnspaced(word) ? wordBit(next) : 0;
      const add = (weight: number, isSupporting = false): number =>
        terms.push({ ...term, weight, isSupporting, follower });
      if (isFiller(term, index)) {
        if (isShort || !hasSubject) add(TERMS.weak, hasSubject);
      } else if (isSymbol(term.text)) {
        // In a longer text, such as a pasted error, symbols are mostly punctuation.
        if (word === term.text) add(isShort ? 1 : TERMS.weak, !isShort);
      } else if (isCharacterOfPair(word, words, index)) add(TERMS.character, true);
      else if (isUnspaced(word)) add(TERMS.weak);
      else add(allTerms[index]?.length === 1 ? 1 : TERMS.piece);
    }
  });
  const joined = joinedPair(words);
  if (joined)
    terms.push({ text: joined, kind: "part", weight: TERMS.piece, isSupporting: false, follower: 0 });
  return terms.length > MAX_TERMS ? heaviest(terms) : terms;
}

/** Whether a word is not looked up, because it says little and the query has enough others. */
export function isLeftOut(word: string, words: string[]): boolean {
  return words.length >= LONG_QUERY_WORDS && isChatter(word.toLowerCase());
}

/** The phrases of several words that a query has in double quotes. */
export function phrasesOf(text: string): string[] {
  const quoted = Array.from(text.matchAll(/["“„«]([^"“”„«»]+)["“”»]/g), ([, phrase = ""]) => phrase);
  // A quoted run may itself hold quotes.
  const whole = /^\s*"(.+)"\s*$/s.exec(text)?.[1];
  const phrases = whole && !/"\s+"/.test(whole) ? [whole, ...quoted] : quoted;
  return [...new Set(phrases)].filter((phrase) => wordsOf(phrase).length > 1);
}

/** A query of two words may be one word on the site: "file name" for `filename` or `file_name`. */
export function joinedPair(words: string[]): string | undefined {
  const spaced = words.filter((word) => !isUnspaced(word)).join(" ");
  return /^\p{L}+ (?:\p{L}+|\d+)$/u.test(spaced) ? spaced.replace(" ", "").toLowerCase() : undefined;
}

/** A long query loses its middle first, as people put the question before their story or after it. */
function heaviest(terms: QueryTerm[]): QueryTerm[] {
  return terms
    .map((term, index) => ({ term, depth: Math.min(index, terms.length - 1 - index) }))
    .sort((a, b) => b.term.weight - a.term.weight || a.depth - b.depth)
    .slice(0, MAX_TERMS)
    .map(({ term }) => term);
}

/** Whether a word is one character of a longer unspaced run. Sharing just that is no reason to match. */
function isCharacterOfPair(word: string, words: string[], index: number): boolean {
  if ([...word].length !== 1 || !isUnspaced(word)) return false;
  return [words[index - 1], words[index + 1]].some((pair) => pair !== word && pair?.includes(word));
}
