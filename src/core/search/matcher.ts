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
  hasPhrase: boolean;
}

export type Range = [start: number, end: number];

/** Finds a query's terms in loaded text. */
export class Matcher {
  /** The terms of all wordings. */
  readonly terms: FoundTerm[] = [];
  readonly #byKey = new Map<string, FoundTerm>();
  readonly #byWord = new Map<string, [term: FoundTerm, isAsTyped: boolean][]>();
  readonly #phrases: ((text: string) => boolean)[];
  readonly #lookup: Lookup;

  constructor(wordings: Wording[], phrases: string[], lookup: Lookup) {
    this.#lookup = lookup;
    this.#phrases = phrases.map(phraseTest);
    for (const term of wordings.flatMap(({ terms }) => terms)) {
      if (term.importance === 0 || this.#byKey.has(term.keys[0] ?? "")) continue;
      this.terms.push(term);
      for (const key of term.keys) if (!this.#byKey.has(key)) this.#byKey.set(key, term);
    }
  }

  matchesIn(text: string): Matches {
    const found = wordsOf(text).flatMap((word) => this.#termsOf(word));
    const form = this.#phrases.length > 0 ? phraseForm(text) : "";
    return {
      terms: new Set(found.map(([term]) => term)),
      asTyped: new Set(found.flatMap(([term, isAsTyped]) => (isAsTyped ? term : []))),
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
