import { isStopWord } from "../words/stop-words.ts";
import { stemOf, type Term, termsOf } from "../words/terms.ts";
import { isUnspaced, wordsOf } from "../words/words.ts";

/** One thing that a query asks for. */
export interface QueryTerm extends Term {
  stem: string;
  /** Each way that the query spells it. A page that is not stemmed holds them apart. */
  spellings: string[];
  weight: number;
  /** It adds to the score of a passage that matches otherwise, and is no match by itself. */
  supporting: boolean;
}

/** Each term may cost a request. Only a query of well over a hundred unspaced characters loses any that matter. */
const MAX_TERMS = 128;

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
  const terms: QueryTerm[] = [];
  const add = (term: Term, weight: number, supporting = false): void => {
    terms.push({ ...term, stem: stemOf(term.text), spellings: [term.text], weight, supporting });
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
  return heaviest(mergeByStem(terms));
}

/** One term for each stem: the heaviest, with the spellings of all. */
export function mergeByStem(terms: QueryTerm[]): QueryTerm[] {
  const byStem = new Map<string, QueryTerm>();
  for (const term of terms) {
    const earlier = byStem.get(term.stem) ?? term;
    const spellings = [...new Set([...earlier.spellings, ...term.spellings])];
    byStem.set(term.stem, { ...(term.weight > earlier.weight ? term : earlier), spellings });
  }
  return [...byStem.values()];
}

/** A long query loses its middle first, as people put the question before their story or after it. */
function heaviest(terms: QueryTerm[]): QueryTerm[] {
  return terms
    .map((term, index) => ({ term, depth: Math.min(index, terms.length - 1 - index) }))
    .sort((a, b) => b.term.weight - a.term.weight || a.depth - b.depth)
    .slice(0, MAX_TERMS)
    .map(({ term }) => term);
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
