import { keysOf, type Stemmer } from "../words/stemming.ts";
import { type Term, termsOf } from "../words/terms.ts";
import type { QueryTerm } from "./query.ts";
import type { Postings, SearchIndex } from "./search-index.ts";
import { QUERY } from "./weights.ts";

/** A query's term with what the index holds for it. */
export interface FoundTerm extends QueryTerm {
  /** Its own keys, and those of the words that stand in for it. The first names the term. */
  keys: string[];
  /** The postings of each key that the site has, and what a match there counts. */
  lists: (Postings & { factor: number })[];
  /** How much finding it says: its weight in the query times its weight on the site. */
  importance: number;
}

/** Looks terms up for one search, and loads each key once. */
export class Lookup {
  readonly index: SearchIndex;
  /** The stemmers in use, the most wanted language's first. */
  stemmers: Stemmer[];
  /** By a term's text, the other words that match it: synonyms, completions and compounds. */
  readonly standIns = new Map<string, string[]>();
  readonly #thorough: boolean;
  readonly #postings = new Map<string, Promise<Postings | undefined>>();

  constructor(index: SearchIndex, stemmers: Stemmer[], thorough: boolean) {
    this.#thorough = thorough;
    this.index = index;
    this.stemmers = stemmers;
  }

  /** A term's stem in each language, and the term as typed, since a stemmer may cut too much from a short form. */
  keysOf(term: Term): string[] {
    return [...new Set([...this.stemmers, undefined].flatMap((stemmer) => keysOf(term, stemmer)))];
  }

  /** The postings of a term's own keys. They are empty if the site does not have it. */
  async listsOf(term: Term): Promise<Postings[]> {
    const lists = this.keysOf(term).map((key) => {
      if (!this.#postings.has(key)) this.#postings.set(key, this.index.postings(key, this.#thorough));
      return this.#postings.get(key);
    });
    return (await Promise.all(lists)).filter((list) => list !== undefined);
  }

  /** Loads all the terms at once. Terms with the same stem become one. */
  async find(terms: QueryTerm[]): Promise<FoundTerm[]> {
    return mergeTerms(await Promise.all(terms.map((term) => this.#findOne(term))));
  }

  async #findOne(term: QueryTerm): Promise<FoundTerm> {
    const standIns = (this.standIns.get(term.text) ?? []).flatMap((word) => termsOf(word).slice(0, 1));
    const forms = [term, ...standIns];
    const found = (await Promise.all(forms.map((form) => this.listsOf(form)))).filter(
      (each) => each.length > 0,
    );
    // The first form that the site has is what was meant, and it gives the term its weight.
    const lists = found.flatMap((each, rank) =>
      each.map((list) => ({ ...list, factor: rank ? QUERY.standIn : 1 })),
    );
    const importance = found[0] ? term.weight * Math.min(...found[0].map(({ weight }) => weight)) : 0;
    return { ...term, keys: [...new Set(forms.flatMap((form) => this.keysOf(form)))], lists, importance };
  }
}

/** One term for each stem: the heaviest, with the keys and the followers of all. */
export function mergeTerms(terms: FoundTerm[]): FoundTerm[] {
  const byKey = new Map<string | undefined, FoundTerm>();
  for (const term of terms) {
    const earlier = byKey.get(term.keys[0]) ?? term;
    byKey.set(term.keys[0], {
      ...(term.importance > earlier.importance ? term : earlier),
      keys: [...new Set([...earlier.keys, ...term.keys])],
      lists: [...earlier.lists, ...term.lists].filter(
        (list, at, all) =>
          !all.slice(0, at).some(({ pages, factor }) => pages === list.pages && factor >= list.factor),
      ),
      follower: earlier.follower || term.follower,
    });
  }
  return [...byKey.values()];
}
