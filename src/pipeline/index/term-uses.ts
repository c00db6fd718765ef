import { NumberList } from "./number-list.ts";
import type { TermUse } from "./weights.ts";

/** Counts how the site uses each term. */
export class TermUses {
  /** Three numbers a term, as in `TermUse`. Occurrences are in tenths, as a part of a name counts less than one. */
  readonly #counts = new NumberList();

  /** Counts one passage that holds a term. */
  add(term: number, isInLabel: boolean, occurrences: number): void {
    const at = 3 * term;
    this.#counts.reserve(at + 3);
    const counts = this.#counts.items;
    counts[at] = (counts[at] ?? 0) + 1;
    if (isInLabel) counts[at + 1] = (counts[at + 1] ?? 0) + 1;
    counts[at + 2] = (counts[at + 2] ?? 0) + Math.round(10 * occurrences);
  }

  of(term: number): TermUse {
    const counts = this.#counts.items;
    const at = 3 * term;
    return {
      passages: counts[at] ?? 0,
      labels: counts[at + 1] ?? 0,
      occurrences: (counts[at + 2] ?? 0) / 10,
    };
  }
}
