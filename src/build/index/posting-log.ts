import { ByteReader, ByteWriter } from "../../core/format/bytes.ts";
import type { PagePosting, PassagePosting } from "../../core/format/postings.ts";
import { NumberList } from "./number-list.ts";
import type { Tally } from "./tally.ts";

/** Where a page stands in the index. */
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
  /** By term: where its last entry starts, plus 1. */
  readonly #last = new NumberList();
  /** By passage: the first passage of its section, and the length of its label. */
  readonly #sections = new NumberList();
  readonly #labelLengths = new NumberList();
  /** The open page's postings as triples: passage, impact and label bit, and the end of the term's last triple. */
  readonly #pending = new NumberList();
  readonly #lastPending = new NumberList();

  /** Starts the next passage. */
  openPassage(continuesSection: boolean, labelLength: number): void {
    const passage = this.#sections.length;
    this.#sections.push(continuesSection ? (this.#sections.items[passage - 1] ?? 0) : passage);
    this.#labelLengths.push(labelLength);
  }

  /** Adds a term to the open passage. */
  add(term: number, impact: number, isInLabel: boolean): void {
    const pending = this.#pending;
    this.#lastPending.reserve(term + 1);
    pending.push(this.#sections.length - 1);
    pending.push(2 * impact + Number(isInLabel));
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

  /** Gives each term's postings, in the order of the pages, once all pages are closed. */
  reader(): (term: number) => PagePosting[] {
    const input = new ByteReader(this.#log.view());
    const [sections, labelLengths] = [this.#sections.items, this.#labelLengths.items];
    return (term) => {
      const pages: PagePosting[] = [];
      for (let start = this.#last.items[term] ?? 0; start > 0; ) {
        input.offset = start - 1;
        const back = input.varint();
        start = back && start - back;
        const { page, group, family } = this.#places[input.varint()] as PagePlace;
        const impact = input.varint();
        const passages: PassagePosting[] = [];
        for (let packed = 1; packed & 1; ) {
          const passage = page + input.varint();
          packed = input.varint();
          const labelLength = packed & 2 ? (labelLengths[passage] ?? 0) : 0;
          passages.push({ passage, section: sections[passage] ?? passage, impact: packed >> 2, labelLength });
        }
        pages.push({
          page,
          group,
          family,
          impact,
          passages: passages.length > 1 ? passages.reverse() : passages,
        });
      }
      return pages.reverse();
    };
  }
}
