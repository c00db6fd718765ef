import { keysOf, type Stemmer } from "../words/stemming.ts";
import { type Term, termsOf } from "../words/terms.ts";
import type { QueryTerm } from "./query.ts";
import type { Postings, SearchIndex } from "./search-index.ts";
import { rarityOf, SCORE, TERMS } from "./weights.ts";

/** A query's term with what the index holds for it. */
export interface FoundTerm extends QueryTerm {
  /** Its own keys, and those of the words that stand in for it. The first names the term. */
  keys: string[];
  /** The postings of each key that the site has, and what a match there counts. */
  lists: (Postings & { factor: number })[];
  /** How much finding it in a passage says: its weight in the query times its rarity on the site. */
  importance: number;
  /** The same for a whole page. */
  pageImportance: number;
  /** So few passages have it that a result which holds it must show it. */
  isRare: boolean;
}

const RARE = { passages: 3, share: 0.01 };

/** Looks terms up for one search, and loads each key once. */
export class Lookup {
  readonly index: SearchIndex;
  /** The stemmers in use, the most wanted language's first. */
  stemmers: Stemmer[];
  /** By a term's text, the other words that match it: synonyms, other forms, completions and compounds. */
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

  postings(key: string, beside = key): Promise<Postings | undefined> {
    const postings = this.#postings.get(key) ?? this.index.postings(key, this.#thorough, beside);
    this.#postings.set(key, postings);
    return postings;
  }

  /** The postings of a term's own keys. They are empty if the site does not have it. */
  async listsOf(term: Term): Promise<Postings[]> {
    const lists = await Promise.all(this.keysOf(term).map((key) => this.postings(key)));
    return lists.filter((list) => list !== undefined);
  }

  addStandIns(text: string, words: string[]): void {
    this.standIns.set(text, [...(this.standIns.get(text) ?? []), ...words]);
  }

  /** Loads all the terms at once. Terms with the same stem become one. */
  async find(terms: QueryTerm[]): Promise<FoundTerm[]> {
    // A word that a long question repeats is its subject. It counts up to twice.
    const weighed = terms.map((term) => {
      const count = terms.filter(({ text, kind }) => text === term.text && kind === term.kind).length;
      return { ...term, weight: (term.weight * 2 * count) / (count + 1) };
    });
    return mergeTerms(await Promise.all(weighed.map((term) => this.#findOne(term))));
  }

  async #findOne(term: QueryTerm): Promise<FoundTerm> {
    const standIns = (this.standIns.get(term.text) ?? []).flatMap((word) => termsOf(word).slice(0, 1));
    const forms = [term, ...standIns];
    const found = (await Promise.all(forms.map((form) => this.listsOf(form)))).filter(
      (each) => each.length > 0,
    );
    // The first form that the site has is what was meant, and the commonest tells how rare the term is.
    const lists = found.flatMap((each, rank) =>
      each.map((list) => ({ ...list, factor: rank ? TERMS.piece : 1 })),
    );
    const [commonest] = lists.toSorted((a, b) => b.passageCount - a.passageCount);
    const { passageCount = 0, pageCount = 0, emphasis = 0 } = commonest ?? {};
    const weight = (term.weight * emphasis) / 10;
    const rarity = rarityOf(passageCount, this.index.passages);
    return {
      ...term,
      keys: [...new Set(forms.flatMap((form) => this.keysOf(form)))],
      lists,
      isRare:
        !term.isSupporting &&
        term.kind !== "part" &&
        passageCount <= RARE.passages + RARE.share * this.index.passages,
      importance: weight * Math.min(rarity, Math.sqrt(SCORE.rarityKnee * rarity)),
      pageImportance: weight * rarityOf(pageCount, this.index.pages),
    };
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
