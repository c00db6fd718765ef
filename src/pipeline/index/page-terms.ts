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

/** Counts one page. Only one may be in use at a time, as the counts lie in the thread's dictionary. */
export class TermCounter {
  readonly #dictionary: Dictionary;
  /** The page's terms and spellings by their numbers, and each term's uses. */
  readonly #terms: number[] = [];
  readonly #uses: TermUse[][] = [];
  readonly #spellings: number[] = [];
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
        use.count += entries.weight[entry] as number;
        use.isOwn = true;
        if (entries.hasFollowers[entry]) use.followers |= follower;
      }
      follower = words.bit[word] || follower;
    }
  }

  /** Adds words of another field, such as the title. */
  addField(field: Word[], fieldWeight: number, isOwn: boolean): void {
    const { words, entries } = this.#dictionary;
    for (const word of field) {
      for (let entry = words.start[word] as number; entry < (words.start[word + 1] as number); entry++) {
        const use = this.#useOf(entry);
        use.fields += (entries.weight[entry] as number) * fieldWeight;
        use.isOwn ||= isOwn;
      }
    }
  }

  /** Adds the section's heading. Each of its `meaningful` words is an equal share of it. */
  addHeading(heading: Word[], meaningful: Word[], fieldWeight: number): void {
    const { words, entries } = this.#dictionary;
    this.addText(heading);
    this.addField(heading, fieldWeight - 1, true);
    for (const word of meaningful)
      for (let entry = words.start[word] as number; entry < (words.start[word + 1] as number); entry++)
        this.#useOf(entry).headingShare +=
          (WHOLE_HEADING * (entries.share[entry] as number)) / meaningful.length;
  }

  /** Gives the terms as `readTerms` takes them, and how often the page has each word. It ends the page. */
  finish(): { terms: Uint8Array; spellings: string; counts: number[] } {
    const { terms, spellings } = this.#dictionary;
    const out = new ByteWriter();
    for (const term of this.#terms) {
      writeTerm(out, {
        shardHash: terms.shardHash[term] as number,
        keyHash: terms.keyHash[term] as number,
        isCommon: terms.isCommon[term] as boolean,
        uses: this.#uses[terms.place[term] as number] as TermUse[],
      });
      terms.place[term] = -1;
    }
    const texts = this.#spellings.map((spelling) => spellings.text[spelling]);
    const counts = this.#spellings.map((spelling) => spellings.count[spelling] as number);
    for (const spelling of this.#spellings) spellings.count[spelling] = 0;
    return { terms: out.view(), spellings: texts.join(" "), counts };
  }

  #useOf(entry: number): TermUse {
    const { entries, terms } = this.#dictionary;
    const term = entries.term[entry] as number;
    const place = terms.place[term] as number;
    const uses = place < 0 ? undefined : (this.#uses[place] as TermUse[]);
    const last = uses?.[uses.length - 1];
    if (last?.passage === this.passage) return last;
    const use = emptyUse(this.passage);
    if (uses) uses.push(use);
    else {
      terms.place[term] = this.#uses.push([use]) - 1;
      this.#terms.push(term);
    }
    return use;
  }
}

export function emptyUse(passage: number): TermUse {
  return { passage, count: 0, fields: 0, headingShare: 0, followers: 0, isOwn: false };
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
