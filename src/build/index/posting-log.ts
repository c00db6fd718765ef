import { ByteReader, ByteWriter } from "../../core/format/bytes.ts";
import type { PagePosting, PassagePosting } from "../../core/format/postings.ts";

/** Where a page and its passages stand in the index. */
export interface PagePlace {
  page: number;
  group: number;
  family: number;
}

/**
 * Inverts the site: it takes postings page by page and gives them back term by term. They are kept as a few
 * bytes each in one log, where an entry points back to the one before it for the same term.
 */
export class PostingLog {
  readonly #log = new ByteWriter();
  readonly #places: PagePlace[] = [];
  /** By term: where its last entry starts, plus 1, and how many passages hold it. */
  readonly #last: number[] = [];
  readonly #passageCounts: number[] = [];
  /** By passage: the first passage of its section. */
  readonly #sections: number[] = [];
  /** The open page's postings as triples: passage, impact, and where the term's previous triple starts, plus 1. */
  readonly #pending: number[] = [];
  readonly #lastPending: number[] = [];

  /** Starts the next passage, and gives its number. */
  openPassage(continuesSection: boolean): number {
    const passage = this.#sections.length;
    this.#sections.push(continuesSection ? (this.#sections.at(-1) ?? 0) : passage);
    return passage;
  }

  /** Adds a term to the open passage. */
  add(term: number, impact: number): void {
    while (this.#last.length <= term) {
      this.#last.push(0);
      this.#passageCounts.push(0);
      this.#lastPending.push(0);
    }
    const start = this.#pending.length;
    this.#pending.push(this.#sections.length - 1, impact, this.#lastPending[term] ?? 0);
    this.#lastPending[term] = start + 1;
    this.#passageCounts[term] = (this.#passageCounts[term] ?? 0) + 1;
  }

  /** Ends a page. `terms` are all that its passages were given. */
  closePage(place: PagePlace, terms: number[], impactOf: (term: number) => number): void {
    const log = this.#log;
    const pending = this.#pending;
    const placeNumber = this.#places.push(place) - 1;
    for (const term of terms) {
      let next = this.#lastPending[term] ?? 0;
      if (next === 0) continue;
      const previous = this.#last[term] ?? 0;
      this.#last[term] = log.length + 1;
      log.varint(previous && log.length + 1 - previous);
      log.varint(placeNumber);
      log.varint(impactOf(term));
      while (next > 0) {
        const at = next - 1;
        next = pending[at + 2] ?? 0;
        log.varint((pending[at] ?? 0) - place.page);
        log.varint(2 * (pending[at + 1] ?? 0) + Number(next > 0));
      }
      this.#lastPending[term] = 0;
    }
    pending.length = 0;
  }

  /** How many passages hold a term. */
  passageCount(term: number): number {
    return this.#passageCounts[term] ?? 0;
  }

  /** Gives each term's postings, in the order of the pages, once all pages are closed. */
  reader(): (term: number) => PagePosting[] {
    const input = new ByteReader(this.#log.view());
    return (term) => {
      const pages: PagePosting[] = [];
      for (let start = this.#last[term] ?? 0; start > 0; ) {
        input.offset = start - 1;
        const back = input.varint();
        start = back && start - back;
        const { page, group, family } = this.#places[input.varint()] as PagePlace;
        const impact = input.varint();
        const passages: PassagePosting[] = [];
        for (let packed = 1; packed & 1; ) {
          const passage = page + input.varint();
          packed = input.varint();
          passages.push({ passage, section: this.#sections[passage] ?? passage, impact: packed >> 1 });
        }
        pages.push({ page, group, family, impact, passages: passages.reverse() });
      }
      return pages.reverse();
    };
  }
}
