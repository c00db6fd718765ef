import { isSpellable } from "../../core/search/spelling.ts";
import { stemOf, type Term, termsOf } from "../../core/search/terms.ts";
import { NumberList } from "./number-list.ts";

export const WORD = 0;
export const PART = 1;
const EXACT = 2;

/** A term of a word is one number, which holds the term's own number and its kind. */
function codeOf(term: number, kind: Term["kind"]): number {
  return 4 * term + (kind === "word" ? WORD : kind === "part" ? PART : EXACT);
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
  readonly #words: string[][] = [];
  readonly #lexicons = new Map<number, Lexicon>();
  readonly #coded = new NumberList();
  /** Without stemming and with it, by the number of a spelling that the site uses: its term, plus 1. */
  readonly #termsOfSpellings = [new NumberList(), new NumberList()] as const;

  constructor() {
    // No entry starts at 0, which stands for "not analysed yet".
    this.#coded.push(0);
  }

  /** Takes a thread's new words, as `WordNumbers.takeNew` gives them. */
  addWords(thread: number, json: string): void {
    this.#words[thread] ??= [];
    for (const word of JSON.parse(json)) this.#words[thread].push(word);
  }

  /** Reads one thread's word numbers, with or without stemming. */
  lexicon(thread: number, stemmed: boolean): Lexicon {
    const key = 2 * thread + Number(stemmed);
    const words = this.#words[thread] ?? [];
    const analyse = (word: number): number => this.#entryOf(words[word] ?? "", stemmed);
    const lexicon = this.#lexicons.get(key) ?? new Lexicon(this.#coded, words.length, analyse);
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
  #entryOf(word: string, stemmed: boolean): number {
    const start = this.#coded.length;
    const terms = termsOf(word);
    this.#coded.push(terms.length);
    for (const term of terms) this.#coded.push(codeOf(this.#termOf(term, stemmed), term.kind));
    return start;
  }

  #termOf(term: Term, stemmed: boolean): number {
    const spelling = this.numberOf(term.text);
    const terms = this.#termsOfSpellings[stemmed ? 1 : 0];
    terms.reserve(spelling + 1);
    const known = terms.items[spelling];
    if (known) return known - 1;
    const stem = stemmed ? stemOf(term) : term.text;
    const number = stem === term.text ? spelling : this.numberOf(stem);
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
