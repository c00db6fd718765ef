import { isStopWord } from "./stop-words.ts";
import { stemOf, type Term, termsOf } from "./terms.ts";
import { isUnspaced, wordsOf } from "./words.ts";

/** One thing that a query asks for. */
export interface QueryTerm extends Term {
  stem: string;
  weight: number;
  /** It adds to the score of a passage that matches otherwise, and is no match by itself. */
  supporting: boolean;
}

/** Each term costs a request, so a very long query is cut short. */
const MAX_TERMS = 48;

/** In a query of this few words even "with" or "for" may be the subject. */
const SHORT_QUERY_WORDS = 3;

/** An identifier yields several terms, and unspaced text one for each character and pair; so each weighs less. */
const WEIGHTS = {
  plain: 1,
  word: 0.7,
  part: 0.6,
  exact: 0.65,
  joined: 0.7,
  stopWord: 0.3,
  pair: 0.33,
  character: 0.13,
};

export function parseQuery(text: string): QueryTerm[] {
  const words = wordsOf(text);
  const terms = new Map<string, QueryTerm>();
  const add = (term: Term, weight: number, supporting = false): void => {
    const stem = stemOf(term.text);
    if (weight > (terms.get(stem)?.weight ?? 0)) terms.set(stem, { ...term, stem, weight, supporting });
  };
  const allTerms = words.map(termsOf);
  const hasSubject = allTerms.flat().some((term) => !isStopWord(term.text));
  words.forEach((word, index) => {
    for (const term of allTerms[index] ?? []) {
      if (isStopWord(term.text)) {
        if (words.length <= SHORT_QUERY_WORDS || !hasSubject) add(term, WEIGHTS.stopWord, hasSubject);
      } else if (isCharacterOfPair(word, words, index)) add(term, WEIGHTS.character, true);
      else if (isUnspaced(word)) add(term, WEIGHTS.pair);
      else add(term, WEIGHTS[allTerms[index]?.length === 1 ? "plain" : term.kind]);
    }
  });
  const joined = joinedPair(words);
  if (joined) add({ text: joined, kind: "joined" }, WEIGHTS.joined);
  return [...terms.values()].sort((a, b) => b.weight - a.weight).slice(0, MAX_TERMS);
}

/** A query of two words may be one word on the site: "file name" for `filename` or `file_name`. */
function joinedPair(words: string[]): string | undefined {
  const spaced = words.filter((word) => !isUnspaced(word)).join(" ");
  return /^[a-z]+ [a-z]+$/i.test(spaced) ? spaced.replace(" ", "").toLowerCase() : undefined;
}

/** Whether a word is one character of a longer unspaced run. Sharing just that is no reason to match. */
function isCharacterOfPair(word: string, words: string[], index: number): boolean {
  if ([...word].length !== 1 || !isUnspaced(word)) return false;
  return [words[index - 1], words[index + 1]].some((pair) => pair !== word && pair?.includes(word));
}
