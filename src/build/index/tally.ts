import type { Lexicon } from "./vocabulary.ts";
import { WEIGHTS } from "./weights.ts";

/** Sums weights by term number. It is used for every passage in turn, so it clears in time with what it holds. */
export class Tally {
  /** The terms that have a weight, in the order that they got it. */
  readonly terms: number[] = [];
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

  /** Adds `weight` for each term of each word. */
  addWords(words: number[], lexicon: Lexicon, weight: number): void {
    if (weight === 0) return;
    const { coded } = lexicon;
    for (const word of words) {
      const start = lexicon.startOf(word);
      for (let at = start + (coded[start] ?? 0); at > start; at--) {
        const code = coded[at] ?? 0;
        this.add(code >> 1, code & 1 ? weight * WEIGHTS.part : weight);
      }
    }
  }

  weightOf(term: number): number {
    return this.#weights[term] ?? 0;
  }

  clear(): void {
    for (const term of this.terms) this.#weights[term] = 0;
    this.terms.length = 0;
  }
}
