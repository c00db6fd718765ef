import { ByteReader, ByteWriter } from "../../core/format/bytes.ts";
import { NumberList } from "./number-list.ts";
import { type PagePlace, PostingRows } from "./posting-rows.ts";
import type { Tally } from "./tally.ts";

/** Impacts are below 64, which leaves most postings, those outside headings, one byte in the log. */
const IMPACT_BITS = 6;

/**
 * Inverts the site: it takes postings page by page and gives them back term by term. They are kept as a few
 * bytes each in one log, where an entry points back to the one before it for the same term.
 */
export class PostingLog {
  readonly #log = new ByteWriter();
  readonly #places: PagePlace[] = [];
  /** By term: where its last entry starts, plus 1. */
  readonly #last = new NumberList();
  /** By passage: the first passage of its section. */
  readonly #sections = new NumberList();
  /** The open page's postings as triples: passage, impact with label share, and the end of the term's last triple. */
  readonly #pending = new NumberList();
  readonly #lastPending = new NumberList();

  /** Starts the next passage. */
  openPassage(continuesSection: boolean): void {
    const passage = this.#sections.length;
    this.#sections.push(continuesSection ? (this.#sections.items[passage - 1] ?? 0) : passage);
  }

  /** Adds a term to the open passage. */
  add(term: number, impact: number, labelShare: number): void {
    const pending = this.#pending;
    this.#lastPending.reserve(term + 1);
    pending.push(this.#sections.length - 1);
    pending.push(impact + (labelShare << IMPACT_BITS));
    pending.push(this.#lastPending.items[term] ?? 0);
    this.#lastPending.items[term] = pending.length;
  }

  /** Ends a page. `tally` has every term that its passages were given. */
  closePage(place: PagePlace, tally: Tally, impactOf: (weight: number) => number): void {
    const log = this.#log;
    const placeNumber = this.#places.push(place) - 1;
    this.#last.reserve(this.#lastPending.items.length);
    const [pending, lastPending, last] = [this.#pending.items, this.#lastPending.items, this.#last.items];
    for (const term of tally.terms.view()) {
      const previous = last[term] ?? 0;
      last[term] = log.length + 1;
      log.varint(previous && log.length + 1 - previous);
      log.varint(placeNumber);
      log.varint(impactOf(tally.weightOf(term)));
      for (let end = lastPending[term] ?? 0; end > 0; end = pending[end - 1] ?? 0) {
        log.varint((pending[end - 3] ?? 0) - place.page);
        log.varint(2 * (pending[end - 2] ?? 0) + Number(pending[end - 1] !== 0));
      }
      lastPending[term] = 0;
    }
    this.#pending.length = 0;
  }

  /** Gives each term's postings, once all pages are closed. They are good until the next term is read. */
  reader(): (term: number) => PostingRows {
    const input = new ByteReader(this.#log.view());
    const rows = new PostingRows(this.#places, this.#sections.items);
    return (term) => {
      rows.clear();
      for (let start = this.#last.items[term] ?? 0; start > 0; rows.pageCount++) {
        input.offset = start - 1;
        const back = input.varint();
        start = back && start - back;
        const place = input.varint();
        const pageImpact = input.varint();
        for (let packed = 1; packed & 1; ) {
          const passage = input.varint();
          packed = input.varint();
          rows.add(
            place,
            pageImpact,
            passage,
            (packed >> 1) % (1 << IMPACT_BITS),
            packed >> (IMPACT_BITS + 1),
          );
        }
      }
      return rows;
    };
  }
}
