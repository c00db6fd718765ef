/** Counts the terms of one page, passage by passage, and stores the counts as bytes. */
import { ByteReader, ByteWriter } from "../../core/format/bytes.ts";
import { keyHashOf, shardHashOf, WHOLE_HEADING, wordBit } from "../../core/format/postings.ts";
import { FIELDS } from "../../core/search/weights.ts";
import { STEMMERS } from "../../core/words/stemmers.ts";
import { keysOf } from "../../core/words/stemming.ts";
import { isCommon } from "../../core/words/stop-words.ts";
import { type Term, termsOf } from "../../core/words/terms.ts";
import { isSymbol, isUnspaced } from "../../core/words/words.ts";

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

/** What is known of a word, so that each is taken apart only once. */
interface Word {
  terms: { term: PageTerm; weight: number; share: number; hasFollowers: boolean }[];
  /** Its `wordBit`; 0 for a symbol, which does not count as a neighbour. */
  bit: number;
  /** How it goes into the site's word list. */
  spellings: string[];
  /** How often the current page has it. */
  count: number;
}

/** Counts and weights are stored in tenths. */
const STEPS = 10;

/** A page keeps a common term only where it is in a heading, and in this many other passages. */
const MAX_COMMON_USES = 3;

/** Naming all the parts of a name, as "max retry" for `max_retry`, is worth this much of naming it whole. */
const PARTS_SHARE = 0.7;

/** How many words a thread remembers from page to page. */
const MAX_KNOWN_WORDS = 100_000;
let known = { lang: "", words: new Map<string, Word>(), terms: new Map<string, PageTerm>() };

/** Counts one page. Only one may be in use at a time, as the counts lie in the thread's remembered words. */
export class TermCounter {
  readonly #terms: PageTerm[] = [];
  readonly #words: Word[] = [];
  /** The passage that is being counted. */
  passage = 0;

  constructor(lang: string) {
    if (known.lang !== lang || known.words.size > MAX_KNOWN_WORDS)
      known = { lang, words: new Map(), terms: new Map() };
  }

  /** Adds words of the passage's text. */
  addText(words: string[]): void {
    let follower = 0;
    for (let at = words.length - 1; at >= 0; at--) {
      const word = wordOf(words[at] ?? "");
      if (word.count++ === 0) this.#words.push(word);
      for (const { term, weight, hasFollowers } of word.terms) {
        const use = this.#useOf(term);
        use.count += weight;
        use.isOwn = true;
        if (hasFollowers) use.followers |= follower;
      }
      follower = word.bit || follower;
    }
  }

  /** Adds words of another field, such as the title. */
  addField(words: string[], fieldWeight: number, isOwn: boolean): void {
    for (const text of words) {
      for (const { term, weight } of wordOf(text).terms) {
        const use = this.#useOf(term);
        use.fields += weight * fieldWeight;
        use.isOwn ||= isOwn;
      }
    }
  }

  /** Adds the section's heading. Each of its `meaningful` words is an equal share of it. */
  addHeading(words: string[], meaningful: string[], fieldWeight: number): void {
    this.addText(words);
    this.addField(words, fieldWeight - 1, true);
    for (const text of meaningful)
      for (const { term, share } of wordOf(text).terms)
        this.#useOf(term).headingShare += (WHOLE_HEADING * share) / meaningful.length;
  }

  /** The two hashes of each term of some words, one after another. */
  hashesOf(words: string[]): number[] {
    return words.flatMap((text) =>
      wordOf(text).terms.flatMap(({ term }) => (term.isCommon ? [] : [term.shardHash, term.keyHash])),
    );
  }

  /** Gives the terms as `readTerms` takes them, and how often the page has each word. It ends the page. */
  finish(): { terms: Uint8Array; spellings: Map<string, number> } {
    const out = new ByteWriter();
    for (const term of this.#terms) {
      writeTerm(out, term);
      term.uses = [];
    }
    const spellings = new Map<string, number>();
    for (const word of this.#words) {
      for (const text of word.spellings) spellings.set(text, (spellings.get(text) ?? 0) + word.count);
      word.count = 0;
    }
    return { terms: out.view(), spellings };
  }

  #useOf(term: PageTerm): TermUse {
    const last = term.uses[term.uses.length - 1];
    if (last?.passage === this.passage) return last;
    if (!last) this.#terms.push(term);
    const use = emptyUse(this.passage);
    term.uses.push(use);
    return use;
  }
}

export function emptyUse(passage: number): TermUse {
  return { passage, count: 0, fields: 0, headingShare: 0, followers: 0, isOwn: false };
}

function wordOf(text: string): Word {
  let word = known.words.get(text);
  if (word) return word;
  const terms = termsOf(text);
  const stemmer = STEMMERS.get(known.lang);
  word = { terms: [], bit: isSymbol(text) ? 0 : wordBit(text), spellings: [], count: 0 };
  for (const term of terms) {
    const weight = term.kind === "part" ? FIELDS.part : 1;
    const hasFollowers = term.kind === "word" && !isUnspaced(text);
    for (const key of keysOf(term, stemmer))
      word.terms.push({ term: termOf(key), weight, share: shareOf(term, terms), hasFollowers });
    if (term.kind !== "exact" && /^[\p{L}\p{M}]{3,40}$/u.test(term.text) && !isUnspaced(text))
      word.spellings.push(term.written ?? term.text);
  }
  known.words.set(text, word);
  return word;
}

function termOf(key: string): PageTerm {
  let term = known.terms.get(key);
  if (!term) {
    term = { shardHash: shardHashOf(key), keyHash: keyHashOf(key), isCommon: isCommon(key), uses: [] };
    known.terms.set(key, term);
  }
  return term;
}

/** How much of its word a term makes up. In `os.path.join` the last name is the thing, and the others its place. */
function shareOf(term: Term, terms: Term[]): number {
  if (terms.length === 1) return 1;
  const names = terms.filter(({ kind }) => kind === "word");
  if (term.kind === "exact") return 0;
  if (term.kind === "part") return PARTS_SHARE / (terms.filter(({ kind }) => kind !== "exact").length - 1);
  return names.length === 1 ? 1 : term === names.at(-1) ? 0.7 : 0.3 / (names.length - 1);
}

function writeTerm(out: ByteWriter, { shardHash, keyHash, isCommon, uses: all }: PageTerm): void {
  const uses = isCommon && all.length > MAX_COMMON_USES ? strongestUses(all) : all;
  out.int32(shardHash);
  out.int32(keyHash);
  out.varint(2 * uses.length + Number(isCommon));
  for (const { passage, count, fields, headingShare, followers, isOwn } of uses) {
    out.varint(passage);
    out.varint(Math.round(STEPS * count));
    out.varint(Math.round(STEPS * fields));
    out.byte(2 * Math.ceil(Math.min(WHOLE_HEADING, headingShare) - 0.01) + Number(isOwn));
    out.byte(followers);
  }
}

function strongestUses(uses: TermUse[]): TermUse[] {
  const strength = (use: TermUse): number => (use.isOwn ? use.count + use.fields : 0);
  const strongest = uses.toSorted((a, b) => strength(b) - strength(a)).slice(0, MAX_COMMON_USES);
  return uses.filter((use) => use.headingShare > 0 || strongest.includes(use));
}

export function* readTerms(bytes: Uint8Array): Generator<PageTerm> {
  for (const input = new ByteReader(bytes); !input.done; ) {
    const shardHash = input.int32();
    const keyHash = input.int32();
    const head = input.varint();
    const uses: TermUse[] = [];
    for (let left = head >> 1; left > 0; left--) {
      const passage = input.varint();
      const count = input.varint() / STEPS;
      const fields = input.varint() / STEPS;
      const flags = input.byte();
      uses.push({
        passage,
        count,
        fields,
        headingShare: flags >> 1,
        followers: input.byte(),
        isOwn: flags % 2 > 0,
      });
    }
    yield { shardHash, keyHash, isCommon: head % 2 > 0, uses };
  }
}
