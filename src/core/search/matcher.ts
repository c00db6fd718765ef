import { isCommon } from "../words/stop-words.ts";
import { fold, termsOf } from "../words/terms.ts";
import { isSymbol, isUnspaced, wordsOf } from "../words/words.ts";
import type { FoundTerm, Lookup } from "./lookup.ts";
import { phraseForm, phraseTest } from "./phrases.ts";
import type { Wording } from "./score.ts";

/** What a piece of text has of a query. */
export interface Matches {
  terms: Set<FoundTerm>;
  /** Those of the terms that it has in the form that was typed. */
  asTyped: Set<FoundTerm>;
  /** How many pairs of neighbouring words it shares with the query. */
  pairs: number;
  hasPhrase: boolean;
}

export type Range = [start: number, end: number];

/** Finds a query's terms in loaded text. */
export class Matcher {
  /** The terms of all wordings. The `importance` of an alternative's is lowered by its wording's weight. */
  readonly terms: FoundTerm[] = [];
  readonly #byKey = new Map<string, FoundTerm>();
  readonly #byWord = new Map<string, [term: FoundTerm, isAsTyped: boolean][]>();
  readonly #pairs: Set<string>;
  readonly #phrases: ((text: string) => boolean)[];
  readonly #lookup: Lookup;

  constructor(words: string[], wordings: Wording[], phrases: string[], lookup: Lookup) {
    this.#lookup = lookup;
    this.#pairs = pairsOf(words);
    this.#phrases = phrases.map(phraseTest);
    for (const { terms, weight } of wordings) {
      for (const found of terms) {
        if (found.importance === 0 || this.#byKey.has(found.keys[0] ?? "")) continue;
        const term = { ...found, importance: weight * found.importance };
        this.terms.push(term);
        for (const key of term.keys) if (!this.#byKey.has(key)) this.#byKey.set(key, term);
      }
    }
  }

  matchesIn(text: string): Matches {
    const words = wordsOf(text);
    const found = words.flatMap((word) => this.#termsOf(word));
    const form = this.#phrases.length > 0 ? phraseForm(text) : "";
    return {
      terms: new Set(found.map(([term]) => term)),
      asTyped: new Set(found.flatMap(([term, isAsTyped]) => (isAsTyped ? term : []))),
      pairs: [...pairsOf(words)].filter((pair) => this.#pairs.has(pair)).length,
      hasPhrase: this.#phrases.some((holds) => holds(form)),
    };
  }

  /** Where the matches stand in a text, in order and without overlaps. */
  rangesIn(text: string): Range[] {
    const ranges: Range[] = [];
    // A whole name is marked if it matches, and otherwise its parts that do.
    for (const pattern of [/[\p{L}\p{N}\p{M}_]+/gu, /[\p{sc=Latin}\p{sc=Cyrillic}\d]+/gu]) {
      for (const { 0: word, index } of text.matchAll(pattern)) {
        const name = isUnspaced(word) ? undefined : termsOf(word)[0];
        const keys = name && (!word.includes("_") || name.written) ? this.#lookup.keysOf(name) : [];
        if (keys.some((key) => this.#byKey.get(key)?.isSupporting === false))
          ranges.push([index, index + word.length]);
      }
    }
    for (const { text: literal, isSupporting } of this.terms) {
      if (isSupporting || !(isUnspaced(literal) || isSymbol(literal) || literal.startsWith("-"))) continue;
      for (let at = text.indexOf(literal); at >= 0; at = text.indexOf(literal, at + 1))
        ranges.push([at, at + literal.length]);
    }
    const joined: Range[] = [];
    for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
      const last = joined.at(-1);
      if (last && start <= last[1]) last[1] = Math.max(last[1], end);
      else joined.push([start, end]);
    }
    return joined;
  }

  #termsOf(word: string): [FoundTerm, boolean][] {
    let found = this.#byWord.get(word);
    found ??= termsOf(word).flatMap((term): [FoundTerm, boolean][] => {
      const match = this.#lookup
        .keysOf(term)
        .map((key) => this.#byKey.get(key))
        .find(Boolean);
      return match ? [[match, fold(match.text) === fold(term.text)]] : [];
    });
    this.#byWord.set(word, found);
    return found;
  }
}

/** The pairs of neighbouring words that say something: not two stop words, and not unspaced text, which is all pairs. */
function pairsOf(words: string[]): Set<string> {
  const lower = words.map((word) => word.toLowerCase());
  return new Set(
    lower.slice(1).flatMap((word, at) => {
      const before = lower[at] ?? "";
      return isUnspaced(word) || (isCommon(before) && isCommon(word)) ? [] : `${before} ${word}`;
    }),
  );
}
