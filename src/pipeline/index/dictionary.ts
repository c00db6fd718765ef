/**
 * The words that a thread has met. Each is taken apart into terms only once, however many pages have it. Words, terms
 * and spellings are numbers that index plain lists, as an object for each would take several times the memory.
 */
import { keyHashOf, shardHashOf, wordBit } from "../../core/format/postings.ts";
import { TERMS } from "../../core/search/weights.ts";
import { STEMMERS } from "../../core/words/stemmers.ts";
import { keysOf } from "../../core/words/stemming.ts";
import { isCommon } from "../../core/words/stop-words.ts";
import { type Term, termsOf } from "../../core/words/terms.ts";
import { isSymbol, isUnspaced, scanWords } from "../../core/words/words.ts";
import { TextTable } from "./text-table.ts";

export type Word = number;

/** Past this many words a thread starts a new dictionary, which bounds its memory. */
const MAX_WORDS = 100_000;

/** The words that a search may repair or complete a word to. They may have a number in them, as `sha256` has. */
const LISTED = /^(?=.{3,40}$)(?:[a-z]+|[\p{L}\p{M}]+|[a-z]{2,}\d{1,4}[a-z]*)$/u;

export function isListed({ kind, text }: Term): boolean {
  return kind !== "exact" && !isUnspaced(text) && LISTED.test(text);
}

let current: Dictionary | undefined;

export function dictionaryFor(lang: string): Dictionary {
  if (current?.lang !== lang || current.words.bit.length > MAX_WORDS) current = new Dictionary(lang);
  return current;
}

export class Dictionary {
  readonly lang: string;
  /** A word's entries run from its `start` to the next word's. `bit` is its `wordBit`, or 0 for a symbol. */
  readonly words = { bit: [] as number[], start: [0] };
  /**
   * One for each term of a word. `share` is how much of the word the term makes up, and `spelling` is what the
   * site's word list gets for it, or -1.
   */
  readonly entries = {
    term: [] as number[],
    weight: [] as number[],
    share: [] as number[],
    hasFollowers: [] as boolean[],
    spelling: [] as number[],
  };
  /** The keys of the index. `lastUse` is for the `TermCounter`, and is -1 between pages. */
  readonly terms = {
    shardHash: [] as number[],
    keyHash: [] as number[],
    isCommon: [] as boolean[],
    lastUse: [] as number[],
  };
  /** `count` is for the `TermCounter`, and is 0 between pages. `term` is the spelling's one key, once it is known. */
  readonly spellings = { text: [] as string[], count: [] as number[], term: [] as number[] };
  readonly #wordTexts = new TextTable();
  readonly #termKeys = new TextTable();
  readonly #spellingTexts = new TextTable();

  constructor(lang: string) {
    this.lang = lang;
  }

  wordsOf(source: string): Word[] {
    const words: Word[] = [];
    scanWords(source, (text, start, end) => words.push(this.#wordAt(text, start, end)));
    return words;
  }

  termsOf(word: Word): number[] {
    return this.entries.term.slice(this.words.start[word], this.words.start[word + 1]);
  }

  textOf(word: Word): string {
    return this.#wordTexts.textOf(word);
  }

  #wordAt(text: string, start: number, end: number): Word {
    const word = this.#wordTexts.numberOf(text, start, end);
    if (word === this.words.bit.length) this.#addWord(this.textOf(word));
    return word;
  }

  #addWord(text: string): void {
    const { words, entries } = this;
    const terms = termsOf(text);
    const isSpaced = !isUnspaced(text);
    for (const term of terms) {
      let spelling = isListed(term) ? this.#spellingOf(term.written ?? term.text) : -1;
      for (const number of this.#termsFor(term, spelling)) {
        entries.term.push(number);
        entries.weight.push(term.kind === "part" ? TERMS.piece : 1);
        entries.share.push(shareOf(term, terms));
        entries.hasFollowers.push(term.kind === "word" && isSpaced);
        entries.spelling.push(spelling);
        spelling = -1;
      }
    }
    words.bit.push(isSymbol(text) ? 0 : wordBit(text));
    words.start.push(entries.term.length);
  }

  /** Many names share a part such as `get`, which is stemmed only once. */
  #termsFor(term: Term, spelling: number): number[] {
    const known = spelling < 0 ? -1 : (this.spellings.term[spelling] as number);
    if (known >= 0) return [known];
    const numbers = keysOf(term, STEMMERS.get(this.lang)).map((key) => this.#termOf(key));
    if (spelling >= 0 && numbers.length === 1) this.spellings.term[spelling] = numbers[0] as number;
    return numbers;
  }

  #termOf(key: string): number {
    const term = this.#termKeys.numberOf(key);
    if (term === this.terms.lastUse.length) {
      this.terms.lastUse.push(-1);
      this.terms.shardHash.push(shardHashOf(key));
      this.terms.keyHash.push(keyHashOf(key));
      this.terms.isCommon.push(isCommon(key));
    }
    return term;
  }

  #spellingOf(text: string): number {
    const spelling = this.#spellingTexts.numberOf(text);
    if (spelling === this.spellings.text.length) {
      this.spellings.text.push(text);
      this.spellings.count.push(0);
      this.spellings.term.push(-1);
    }
    return spelling;
  }
}

/** In `os.path.join` the last name is the thing itself, and the others only say where it lives. */
function shareOf(term: Term, terms: Term[]): number {
  if (terms.length === 1) return 1;
  if (term.kind === "exact") return 0;
  if (term.kind === "part") return TERMS.piece / (terms.filter(({ kind }) => kind !== "exact").length - 1);
  const names = terms.filter(({ kind }) => kind === "word");
  return names.length === 1 ? 1 : term === names.at(-1) ? 0.7 : 0.3 / (names.length - 1);
}
