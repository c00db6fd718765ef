/** Counts the terms of one page, passage by passage, and stores the counts as bytes. */
import { ByteReader, ByteWriter } from "../../core/format/bytes.ts";
import { WHOLE_HEADING } from "../../core/format/postings.ts";
import type { Dictionary, Word } from "./dictionary.ts";

/** One key of the index, and what one page has of it. */
export interface PageTerm {
  shardHash: number;
  keyHash: number;
  isCommon: boolean;
  uses: TermUse[];
}

/** A term in one passage. */
interface TermUse {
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

/** Counts and weights are stored in tenths. */
const STEPS = 10;

/** A page keeps a common term only where it is in a heading, and in this many other passages. */
const MAX_COMMON_USES = 3;

/**
 * While a page is counted, a `TermUse` is a row of numbers in one list, and is known by where its row starts. These
 * are the columns. `NEXT` is the same term's next use, or -1.
 */
const PASSAGE = 0;
const COUNT = 1;
const FIELDS = 2;
const HEADING_SHARE = 3;
const FOLLOWERS = 4;
const IS_OWN = 5;
const NEXT = 6;
const ROW = 7;

/** Counts one page. Only one may be in use at a time, as the counts lie in the thread's dictionary. */
export class TermCounter {
  readonly #dictionary: Dictionary;
  /** The page's terms and spellings by their numbers, and each term's first use. */
  readonly #terms: number[] = [];
  readonly #firstUses: number[] = [];
  readonly #spellings: number[] = [];
  #rows = new Float64Array(1024 * ROW);
  #rowsEnd = 0;
  /** The passage that is being counted. */
  passage = 0;

  constructor(dictionary: Dictionary) {
    this.#dictionary = dictionary;
  }

  /** Adds words of the passage's text. */
  addText(text: Word[]): void {
    const { words, entries, spellings } = this.#dictionary;
    let follower = 0;
    for (let at = text.length - 1; at >= 0; at--) {
      const word = text[at] as Word;
      for (let entry = words.start[word] as number; entry < (words.start[word + 1] as number); entry++) {
        const spelling = entries.spelling[entry] as number;
        if (spelling >= 0 && (spellings.count[spelling] as number)++ === 0) this.#spellings.push(spelling);
        const use = this.#useOf(entry);
        (this.#rows[use + COUNT] as number) += entries.weight[entry] as number;
        this.#rows[use + IS_OWN] = 1;
        if (entries.hasFollowers[entry]) (this.#rows[use + FOLLOWERS] as number) |= follower;
      }
      follower = words.bit[word] || follower;
    }
  }

  /** Makes words that the passage has count `times` as much. It adds none, and each still counts a little. */
  reweigh(text: Word[], times: number): void {
    const { words, entries, terms } = this.#dictionary;
    for (const word of text) {
      for (let entry = words.start[word] as number; entry < (words.start[word + 1] as number); entry++) {
        const use = terms.lastUse[entries.term[entry] as number] as number;
        if (use < 0 || this.#rows[use + PASSAGE] !== this.passage) continue;
        const before = this.#rows[use + COUNT] as number;
        const count = Math.max(before + (times - 1) * (entries.weight[entry] as number), 1 / STEPS);
        this.#rows[use + COUNT] = count;
        // Else a heading would keep the word high, however low its weight.
        if (count < before) (this.#rows[use + FIELDS] as number) *= count / before;
      }
    }
  }

  /** Adds words of another field, such as the title. */
  addField(field: Word[], fieldWeight: number, isOwn: boolean): void {
    const { words, entries } = this.#dictionary;
    for (const word of field) {
      for (let entry = words.start[word] as number; entry < (words.start[word + 1] as number); entry++) {
        const use = this.#useOf(entry);
        (this.#rows[use + FIELDS] as number) += (entries.weight[entry] as number) * fieldWeight;
        if (isOwn) this.#rows[use + IS_OWN] = 1;
      }
    }
  }

  /** Adds the section's heading. Each of its `meaningful` words is an equal share of it. */
  addHeading(heading: Word[], meaningful: Word[], fieldWeight: number): void {
    const { words, entries } = this.#dictionary;
    this.addText(heading);
    this.addField(heading, fieldWeight - 1, true);
    for (const word of meaningful) {
      for (let entry = words.start[word] as number; entry < (words.start[word + 1] as number); entry++) {
        const use = this.#useOf(entry);
        const share = (WHOLE_HEADING * (entries.share[entry] as number)) / meaningful.length;
        (this.#rows[use + HEADING_SHARE] as number) += share;
      }
    }
  }

  /** Gives the terms as `readTerms` takes them, and how often the page has each word. It ends the page. */
  finish(): { terms: Uint8Array; spellings: string; counts: number[] } {
    const { terms, spellings } = this.#dictionary;
    const out = new ByteWriter();
    this.#terms.forEach((term, at) => {
      const isCommon = terms.isCommon[term] as boolean;
      const all = this.#usesFrom(this.#firstUses[at] as number);
      const uses = isCommon && all.length > MAX_COMMON_USES ? strongestUses(this.#rows, all) : all;
      out.int32(terms.shardHash[term] as number);
      out.int32(terms.keyHash[term] as number);
      out.varint(2 * uses.length + Number(isCommon));
      for (const use of uses) writeUse(out, this.#rows, use);
      terms.lastUse[term] = -1;
    });
    const texts = this.#spellings.map((spelling) => spellings.text[spelling]);
    const counts = this.#spellings.map((spelling) => spellings.count[spelling] as number);
    for (const spelling of this.#spellings) spellings.count[spelling] = 0;
    return { terms: out.view(), spellings: texts.join(" "), counts };
  }

  /** The row for an entry's term in this passage. It may replace `#rows` with a longer list. */
  #useOf(entry: number): number {
    const { entries, terms } = this.#dictionary;
    const term = entries.term[entry] as number;
    const last = terms.lastUse[term] as number;
    if (last >= 0 && this.#rows[last + PASSAGE] === this.passage) return last;
    const use = this.#newRow();
    if (last >= 0) this.#rows[last + NEXT] = use;
    else {
      this.#terms.push(term);
      this.#firstUses.push(use);
    }
    terms.lastUse[term] = use;
    return use;
  }

  #newRow(): number {
    const use = this.#rowsEnd;
    if (use === this.#rows.length) {
      const rows = new Float64Array(2 * use);
      rows.set(this.#rows);
      this.#rows = rows;
    }
    this.#rowsEnd += ROW;
    this.#rows[use + PASSAGE] = this.passage;
    this.#rows[use + NEXT] = -1;
    return use;
  }

  #usesFrom(first: number): number[] {
    const uses = [first];
    for (let use = this.#rows[first + NEXT] as number; use >= 0; use = this.#rows[use + NEXT] as number)
      uses.push(use | 0);
    return uses;
  }
}

export function emptyUse(passage: number): TermUse {
  return { passage, count: 0, fields: 0, headingShare: 0, followers: 0, isOwn: false };
}

function writeUse(out: ByteWriter, rows: Float64Array, use: number): void {
  const headingShare = Math.ceil(Math.min(WHOLE_HEADING, rows[use + HEADING_SHARE] as number) - 0.01);
  // `| 0` tells V8 that these are integers, which keeps the writer fast for all its callers.
  out.varint((rows[use + PASSAGE] as number) | 0);
  out.varint(Math.round(STEPS * (rows[use + COUNT] as number)) | 0);
  out.varint(Math.round(STEPS * (rows[use + FIELDS] as number)) | 0);
  out.byte((2 * headingShare) | (rows[use + IS_OWN] as number));
  out.byte((rows[use + FOLLOWERS] as number) | 0);
}

function strongestUses(rows: Float64Array, uses: number[]): number[] {
  const strength = (use: number): number =>
    rows[use + IS_OWN] ? (rows[use + COUNT] as number) + (rows[use + FIELDS] as number) : 0;
  const strongest = uses.toSorted((a, b) => strength(b) - strength(a)).slice(0, MAX_COMMON_USES);
  return uses.filter((use) => (rows[use + HEADING_SHARE] as number) > 0 || strongest.includes(use));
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
