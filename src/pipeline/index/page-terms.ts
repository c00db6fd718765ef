/** Counts the terms of one page, passage by passage, and stores the counts as bytes. */
import { ByteReader, ByteWriter } from "../../core/format/bytes.ts";
import { WHOLE_HEADING } from "../../core/format/postings.ts";
import type { PageTerm, Spelling, TermUse, Word } from "./dictionary.ts";

/** Counts and weights are stored in tenths. */
const STEPS = 10;

/** A page keeps a common term only where it is in a heading, and in this many other passages. */
const MAX_COMMON_USES = 3;

/** Counts one page. Only one may be in use at a time, as the counts lie in the thread's dictionary. */
export class TermCounter {
  readonly #terms: PageTerm[] = [];
  readonly #spellings: Spelling[] = [];
  /** The passage that is being counted. */
  passage = 0;

  /** Adds words of the passage's text. */
  addText(words: Word[]): void {
    let follower = 0;
    for (let at = words.length - 1; at >= 0; at--) {
      const word = words[at] as Word;
      for (const spelling of word.spellings) if (spelling.count++ === 0) this.#spellings.push(spelling);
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
  addField(words: Word[], fieldWeight: number, isOwn: boolean): void {
    for (const word of words) {
      for (const { term, weight } of word.terms) {
        const use = this.#useOf(term);
        use.fields += weight * fieldWeight;
        use.isOwn ||= isOwn;
      }
    }
  }

  /** Adds the section's heading. Each of its `meaningful` words is an equal share of it. */
  addHeading(words: Word[], meaningful: Word[], fieldWeight: number): void {
    this.addText(words);
    this.addField(words, fieldWeight - 1, true);
    for (const word of meaningful)
      for (const { term, share } of word.terms)
        this.#useOf(term).headingShare += (WHOLE_HEADING * share) / meaningful.length;
  }

  /** Gives the terms as `readTerms` takes them, and how often the page has each word. It ends the page. */
  finish(): { terms: Uint8Array; spellings: string; counts: number[] } {
    const out = new ByteWriter();
    for (const term of this.#terms) {
      writeTerm(out, term);
      term.uses = [];
    }
    const counts = this.#spellings.map(({ count }) => count);
    for (const spelling of this.#spellings) spelling.count = 0;
    return { terms: out.view(), spellings: this.#spellings.map(({ text }) => text).join(" "), counts };
  }

  #useOf(term: PageTerm): TermUse {
    const last = term.uses.length > 0 ? term.uses[term.uses.length - 1] : undefined;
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
