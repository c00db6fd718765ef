import { isSpellable } from "../../core/search/spelling.ts";
import { stemOf, termsOf } from "../../core/search/terms.ts";

/** The words that the threads have numbered, and the terms that they stand for. */
export class Vocabulary {
  /** Each term's text, by its number. */
  readonly terms: string[] = [];
  /** The words that a typo may be repaired to, each with its term. */
  readonly spellings = new Map<string, number>();
  readonly #termNumbers = new Map<string, number>();
  readonly #words: string[][] = [];
  readonly #lexicons = new Map<number, Lexicon>();

  /** Takes a thread's new words, as `WordNumbers.takeNew` gives them. */
  addWords(thread: number, lines: string): void {
    this.#words[thread] ??= [];
    if (lines) for (const word of lines.split("\n")) this.#words[thread].push(word);
  }

  /** Reads one thread's word numbers, with or without stemming. */
  lexicon(thread: number, stemmed: boolean): Lexicon {
    const key = 2 * thread + Number(stemmed);
    const words = this.#words[thread] ?? [];
    const lexicon =
      this.#lexicons.get(key) ??
      new Lexicon(words.length, (word) => this.#analyse(words[word] ?? "", stemmed));
    this.#lexicons.set(key, lexicon);
    return lexicon;
  }

  /** Only words that a readable page uses get here, so nothing of a private page reaches the index. */
  #analyse(word: string, stemmed: boolean): number[] {
    return termsOf(word).map((term) => {
      const text = stemmed ? stemOf(term) : term.text;
      let number = this.#termNumbers.get(text);
      if (number === undefined) {
        number = this.terms.push(text) - 1;
        this.#termNumbers.set(text, number);
      }
      if (isSpellable(term.text) && !this.spellings.has(term.text)) this.spellings.set(term.text, number);
      return 2 * number + Number(term.kind === "part");
    });
  }
}

/** Gives a word's terms, and analyses each word once. A term is coded as twice its number, plus 1 for a part. */
export class Lexicon {
  /** For each analysed word, the count of its terms and then the terms. */
  readonly coded: number[] = [0];
  readonly #starts: Uint32Array;
  readonly #analyse: (word: number) => number[];

  constructor(wordCount: number, analyse: (word: number) => number[]) {
    this.#starts = new Uint32Array(wordCount);
    this.#analyse = analyse;
  }

  /** Where a word's entry starts in `coded`. */
  startOf(word: number): number {
    const known = this.#starts[word];
    if (known) return known;
    const start = this.coded.length;
    const terms = this.#analyse(word);
    this.coded.push(terms.length, ...terms);
    this.#starts[word] = start;
    return start;
  }
}
