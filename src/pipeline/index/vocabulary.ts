import { isSpellable } from "../../core/search/spelling.ts";
import { stemOf, type Term, termsOf } from "../../core/search/terms.ts";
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

/** The words that the threads have numbered, and the terms that they stand for. */
export class Vocabulary {
  /** Each term's text, by its number. A spelling has a number too, though only its stem may get postings. */
  readonly terms: string[] = [];
  readonly #termNumbers = new Map<string, number>();
  /** Entries: the count of a word's terms, and then their codes. */
  readonly #coded = new NumberList();
  /** By thread and word: where its entry of spellings starts. */
  readonly #spelt: NumberList[] = [];
  readonly #lexicons = new Map<number, Lexicon>();
  /** Without stemming and with it, by the number of a spelling that a readable page uses: its term, plus 1. */
  readonly #termsOfSpellings = [new NumberList(), new NumberList()] as const;

  constructor() {
    // No entry starts at 0, which stands for "not analysed yet".
    this.#coded.push(0);
  }

  /**
   * Takes a thread's new words, as `WordNumbers.takeNew` gives them. They are taken apart at once, while other
   * threads can take over pages from this one. Stemming waits for the plan, which knows each page's language.
   */
  addWords(thread: number, json: string): void {
    this.#spelt[thread] ??= new NumberList();
    for (const word of JSON.parse(json)) {
      const terms = termsOf(word);
      this.#spelt[thread].push(this.#coded.length);
      this.#coded.push(terms.length);
      for (const { text, kind } of terms) this.#coded.push(codeOf(this.numberOf(text), kindOf(kind)));
    }
  }

  /** Reads one thread's word numbers, with or without stemming. */
  lexicon(thread: number, stemmed: boolean): Lexicon {
    const key = 2 * thread + Number(stemmed);
    const { items, length } = this.#spelt[thread] ?? new NumberList();
    const analyse = (word: number): number => this.#entryOf(items[word] ?? 0, stemmed);
    const lexicon = this.#lexicons.get(key) ?? new Lexicon(this.#coded, length, analyse);
    this.#lexicons.set(key, lexicon);
    return lexicon;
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

  /** Only words that a readable page uses get here, so nothing of a private page reaches the index. */
  #entryOf(spelt: number, stemmed: boolean): number {
    const coded = this.#coded;
    const start = coded.length;
    const count = coded.items[spelt] ?? 0;
    coded.push(count);
    for (let at = spelt + 1; at <= spelt + count; at++) {
      const code = coded.items[at] ?? 0;
      coded.push(codeOf(this.#termOf(termIn(code), stemmed), kindIn(code)));
    }
    return start;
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

/** Gives the terms of one thread's words, and has each word analysed once. */
export class Lexicon {
  /** For each word, the count of its terms and then their codes. */
  readonly coded: NumberList;
  readonly #entries: Int32Array;
  readonly #analyse: (word: number) => number;

  constructor(coded: NumberList, wordCount: number, analyse: (word: number) => number) {
    this.coded = coded;
    this.#entries = new Int32Array(wordCount);
    this.#analyse = analyse;
  }

  /** Where a word's entry starts in `coded`. */
  entryOf(word: number): number {
    this.#entries[word] ||= this.#analyse(word);
    return this.#entries[word] ?? 0;
  }
}
