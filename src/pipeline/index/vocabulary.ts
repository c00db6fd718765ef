import { isSpellable } from "../../core/search/spelling.ts";
import { stemOf, type Term, termsOf } from "../../core/words/terms.ts";
import { NumberList } from "./number-list.ts";

export const WORD = 0;
export const PART = 1;
const EXACT = 2;

function kindOf(kind: Term["kind"]): number {
  return kind === "word" ? WORD : kind === "part" ? PART : EXACT;
}

/** A term of a word is one number, which holds the term's own number and its kind. */
function codeOf(term: number, kind: number): number {
  return 4 * term + kind;
}

export function termIn(code: number): number {
  return code >> 2;
}

export function kindIn(code: number): number {
  return code & 3;
}

/** A word as the site spells it, and the term that it is indexed under. */
export interface Spelling {
  text: string;
  term: number;
}

/** The words that pages use, and the terms that they stand for. */
export class Vocabulary {
  /** Each term's text, by its number. A spelling has a number too, though only its stem may get postings. */
  readonly terms: string[] = [];
  readonly #termNumbers = new Map<string, number>();
  /** Entries: the count of a word's terms, and then their codes. */
  readonly coded = new NumberList();
  readonly #entries = [new Map<string, number>(), new Map<string, number>()] as const;
  /** Without stemming and with it, by the number of a spelling that a readable page uses: its term, plus 1. */
  readonly #termsOfSpellings = [new NumberList(), new NumberList()] as const;

  /** Where a word's entry starts in `coded`. */
  entryOf(word: string, stemmed: boolean): number {
    const entries = this.#entries[stemmed ? 1 : 0];
    let entry = entries.get(word);
    if (entry === undefined) {
      const terms = termsOf(word);
      entry = this.coded.length;
      entries.set(word, entry);
      this.coded.push(terms.length);
      for (const { text, kind } of terms)
        this.coded.push(codeOf(this.#termOf(this.numberOf(text), stemmed), kindOf(kind)));
    }
    return entry;
  }

  /** The words that a typo may be repaired to, each with its term. */
  *spellings(): Generator<Spelling> {
    const [unstemmed, stemmed] = this.#termsOfSpellings;
    for (const [spelling, text] of this.terms.entries()) {
      const term = stemmed.items[spelling] || unstemmed.items[spelling];
      if (term && isSpellable(text)) yield { text, term: term - 1 };
    }
  }

  /** The number of the term with this text. It gets one if it has none. */
  numberOf(text: string): number {
    let number = this.#termNumbers.get(text);
    if (number === undefined) {
      number = this.terms.push(text) - 1;
      this.#termNumbers.set(text, number);
    }
    return number;
  }

  #termOf(spelling: number, stemmed: boolean): number {
    const terms = this.#termsOfSpellings[stemmed ? 1 : 0];
    terms.reserve(spelling + 1);
    const known = terms.items[spelling];
    if (known) return known - 1;
    const text = this.terms[spelling] ?? "";
    const stem = stemmed ? stemOf(text) : text;
    const number = stem === text ? spelling : this.numberOf(stem);
    terms.items[spelling] = number + 1;
    return number;
  }
}
