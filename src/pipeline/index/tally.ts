import { NumberList } from "./number-list.ts";
import type { Span } from "./page-words.ts";
import { kindIn, PART, termIn, type Vocabulary } from "./vocabulary.ts";
import { WEIGHTS } from "./weights.ts";

/** Sums weights by term number. It is used for every passage in turn, so it clears in time with what it holds. */
export class Tally {
  /** The terms that have a weight, in the order that they got it. */
  readonly terms = new NumberList();
  #weights = new Float64Array(1024);

  add(term: number, weight: number): void {
    if (term >= this.#weights.length) {
      const grown = new Float64Array(2 * term);
      grown.set(this.#weights);
      this.#weights = grown;
    }
    const before = this.#weights[term] ?? 0;
    if (before === 0) this.terms.push(term);
    this.#weights[term] = before + weight;
  }

  /** Adds `weight`, which is above 0, for each term of each word in a span. */
  addWords(words: Int32Array, span: Span, vocabulary: Vocabulary, weight: number): void {
    for (let index = span[0]; index < span[1]; index++) {
      const entry = words[index] ?? 0;
      const coded = vocabulary.coded.items;
      for (let at = entry + (coded[entry] ?? 0); at > entry; at--) {
        const code = coded[at] ?? 0;
        this.add(termIn(code), kindIn(code) === PART ? weight * WEIGHTS.part : weight);
      }
    }
  }

  /** Adds another tally's weights, times `factor`. */
  addAll(other: Tally, factor: number): void {
    const { items, length } = other.terms;
    for (let index = 0; index < length; index++)
      this.add(items[index] ?? 0, factor * other.weightOf(items[index] ?? 0));
  }

  weightOf(term: number): number {
    return term < this.#weights.length ? (this.#weights[term] ?? 0) : 0;
  }

  clear(): void {
    const { items, length } = this.terms;
    for (let index = 0; index < length; index++) this.#weights[items[index] ?? 0] = 0;
    this.terms.length = 0;
  }
}
