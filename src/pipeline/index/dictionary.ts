/** The words that a thread has met. Each is taken apart into terms only once, however many pages have it. */
import { keyHashOf, shardHashOf, wordBit } from "../../core/format/postings.ts";
import { FIELDS } from "../../core/search/weights.ts";
import { STEMMERS } from "../../core/words/stemmers.ts";
import { keysOf } from "../../core/words/stemming.ts";
import { isCommon } from "../../core/words/stop-words.ts";
import { type Term, termsOf } from "../../core/words/terms.ts";
import { isSymbol, isUnspaced, scanWords } from "../../core/words/words.ts";

export interface Word {
  text: string;
  /** `share` is how much of the word the term makes up. */
  terms: { term: PageTerm; weight: number; share: number; hasFollowers: boolean }[];
  /** Its `wordBit`; 0 for a symbol, which does not count as a neighbour. */
  bit: number;
  spellings: Spelling[];
}

/** A word for the site's word list, and how often the current page has it. */
export interface Spelling {
  text: string;
  count: number;
}

/** One key of the index, and what one page has of it. */
export interface PageTerm {
  shardHash: number;
  keyHash: number;
  isCommon: boolean;
  uses: TermUse[];
}

/** A term in one passage. */
export interface TermUse {
  passage: number;
  /** How often the passage's text has it. */
  count: number;
  /** The summed weights of the other fields that have it. */
  fields: number;
  /** How much of the heading it makes up, from 0 to `WHOLE_HEADING`. */
  headingShare: number;
  followers: number;
  /** False if only the title or a heading above has it, which does not make a term any less rare. */
  isOwn: boolean;
}

/** Past this many words a thread starts a new dictionary, which bounds its memory. */
const MAX_WORDS = 150_000;

let current: Dictionary | undefined;

export function dictionaryFor(lang: string): Dictionary {
  if (current?.lang !== lang || current.size > MAX_WORDS) current = new Dictionary(lang);
  return current;
}

export class Dictionary {
  readonly lang: string;
  /** By a hash of the word, which is far cheaper than making a string of each word of a site. */
  readonly #words = new Map<number, Word>();
  readonly #terms = new Map<string, PageTerm>();
  readonly #spellings = new Map<string, Spelling>();

  constructor(lang: string) {
    this.lang = lang;
  }

  get size(): number {
    return this.#words.size;
  }

  wordsOf(source: string): Word[] {
    const words: Word[] = [];
    scanWords(source, (text, start, end) => words.push(this.#wordAt(text, start, end)));
    return words;
  }

  #wordAt(text: string, start: number, end: number): Word {
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    // If two words have the same hash, the later one takes the next free number.
    for (; ; hash = (hash + 1) | 0) {
      let word = this.#words.get(hash);
      if (word?.text.length === end - start && text.startsWith(word.text, start)) return word;
      if (word) continue;
      // A copy, as a piece of a string would keep the whole page in memory.
      word = this.#newWord(` ${text.slice(start, end)}`.slice(1));
      this.#words.set(hash, word);
      return word;
    }
  }

  #newWord(text: string): Word {
    const terms = termsOf(text);
    const isSpaced = !isUnspaced(text);
    const word: Word = { text, terms: [], bit: isSymbol(text) ? 0 : wordBit(text), spellings: [] };
    for (const term of terms) {
      const weight = term.kind === "part" ? FIELDS.part : 1;
      const hasFollowers = term.kind === "word" && isSpaced;
      for (const key of keysOf(term, STEMMERS.get(this.lang)))
        word.terms.push({ term: this.#termOf(key), weight, share: shareOf(term, terms), hasFollowers });
      if (term.kind !== "exact" && isSpaced && /^(?:[a-z]{3,40}|[\p{L}\p{M}]{3,40})$/u.test(term.text))
        word.spellings.push(this.#spellingOf(term.written ?? term.text));
    }
    return word;
  }

  #termOf(key: string): PageTerm {
    let term = this.#terms.get(key);
    if (!term) {
      term = { shardHash: shardHashOf(key), keyHash: keyHashOf(key), isCommon: isCommon(key), uses: [] };
      this.#terms.set(key, term);
    }
    return term;
  }

  #spellingOf(text: string): Spelling {
    const spelling = this.#spellings.get(text) ?? { text, count: 0 };
    this.#spellings.set(text, spelling);
    return spelling;
  }
}

/** In `os.path.join` the last name is the thing itself, and the others only say where it lives. */
function shareOf(term: Term, terms: Term[]): number {
  if (terms.length === 1) return 1;
  if (term.kind === "exact") return 0;
  if (term.kind === "part") return FIELDS.part / (terms.filter(({ kind }) => kind !== "exact").length - 1);
  const names = terms.filter(({ kind }) => kind === "word");
  return names.length === 1 ? 1 : term === names.at(-1) ? 0.7 : 0.3 / (names.length - 1);
}
