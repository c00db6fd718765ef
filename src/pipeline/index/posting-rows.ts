import type { PagePosting } from "../../core/format/postings.ts";
import { NumberList } from "./number-list.ts";

/** Where a page stands in the index. */
export interface PagePlace {
  page: number;
  group: number;
  family: number;
}

/** The numbers in a row, in the order that `add` takes them. */
const ROW = 5;

/**
 * One term's postings as rows of numbers, last passage first. Only those that are kept become objects, as a
 * frequent term of a large site has hundreds of thousands.
 */
export class PostingRows {
  readonly #rows = new NumberList();
  readonly #places: PagePlace[];
  readonly #sections: Int32Array;
  /** How many pages hold the term. */
  pageCount = 0;

  /** `sections` has, by passage, the first passage of its section. */
  constructor(places: PagePlace[], sections: Int32Array) {
    this.#places = places;
    this.#sections = sections;
  }

  clear(): void {
    this.#rows.length = 0;
    this.pageCount = 0;
  }

  add(place: number, pageImpact: number, passageInPage: number, impact: number, labelShare: number): void {
    const rows = this.#rows;
    rows.push(place);
    rows.push(pageImpact);
    rows.push(passageInPage);
    rows.push(impact);
    rows.push(labelShare);
  }

  /** The `limit` postings with the highest impacts, in order, and no page without one. */
  strongest(limit: number): PagePosting[] {
    const { items, length } = this.#rows;
    let { weakest, ties } = this.#cutoff(limit);
    const pages: PagePosting[] = [];
    let open: PagePosting | undefined;
    for (let row = length - ROW; row >= 0; row -= ROW) {
      const strength = this.#strengthAt(row);
      if (strength < weakest || (strength === weakest && ties-- <= 0)) continue;
      const { page, group, family } = this.#places[items[row] ?? 0] as PagePlace;
      const passage = page + (items[row + 2] ?? 0);
      const section = this.#sections[passage] ?? passage;
      const posting = { passage, section, impact: items[row + 3] ?? 0, labelShare: items[row + 4] ?? 0 };
      if (open?.page === page) open.passages.push(posting);
      else {
        open = { page, group, family, impact: items[row + 1] ?? 0, passages: [posting] };
        pages.push(open);
      }
    }
    return pages;
  }

  /** The least strength that is kept, and how many postings of just that strength there is room for. */
  #cutoff(limit: number): { weakest: number; ties: number } {
    const count = this.#rows.length / ROW;
    if (count <= limit) return { weakest: 0, ties: count };
    const strengths = new Uint16Array(count).map((_, index) => this.#strengthAt(ROW * index)).sort();
    const weakest = strengths[count - limit] ?? 0;
    return { weakest, ties: strengths.lastIndexOf(weakest) + 1 - (count - limit) };
  }

  #strengthAt(row: number): number {
    const { items } = this.#rows;
    return (items[row + 1] ?? 0) + (items[row + 3] ?? 0);
  }
}
