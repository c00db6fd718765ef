/**
 * The binary files of the search index. A term's postings carry finished weights, page by page, so that a
 * search only adds them up and a better weighting changes the build alone.
 */
import { hashText } from "../text.ts";
import { ByteReader, type ByteWriter } from "./bytes.ts";

/** Passages are numbered through the site. A page or a section goes by the number of its first passage. */
export interface PagePosting {
  page: number;
  group: number;
  /** The first of the pages that are versions or translations of one another. */
  family: number;
  /** How much the term is what the whole page is about. */
  impact: number;
  passages: PassagePosting[];
}

interface PassagePosting {
  passage: number;
  section: number;
  impact: number;
  /** How much of the section's heading the term makes up, from 0 to `WHOLE_LABEL`. */
  labelShare: number;
}

export interface TermPostings {
  /** What the term's impacts on passages, and on pages, are multiplied by. */
  weight: number;
  pageWeight: number;
  pages: PagePosting[];
}

export const WHOLE_LABEL = 12;

/** Weights are stored as whole numbers; this many steps make one. */
const WEIGHT_STEPS = 6;

/** `grouped` says whether the site has more than one page group; if not, groups and families are left out. */
export function writePostings(out: ByteWriter, postings: TermPostings, grouped: boolean): void {
  out.varint(Math.ceil(WEIGHT_STEPS * postings.weight));
  out.varint(Math.ceil(WEIGHT_STEPS * postings.pageWeight));
  let previousPage = 0;
  for (const { page, group, family, impact, passages } of postings.pages) {
    out.varint(page - previousPage);
    previousPage = page;
    if (grouped) {
      out.varint(group);
      out.varint(page - family);
    }
    out.varint(impact);
    let previous = page;
    let left = passages.length;
    for (const { passage, section, impact, labelShare } of passages) {
      // The low bits say whether more passages follow, whether this one continues a section, and has a share.
      out.varint(4 * (passage - previous) + (--left > 0 ? 2 : 0) + (passage > section ? 1 : 0));
      out.varint(2 * impact + (labelShare > 0 ? 1 : 0));
      if (passage > section) out.varint(passage - section);
      if (labelShare > 0) out.varint(labelShare);
      previous = passage;
    }
  }
}

export function readPostings(bytes: Uint8Array, grouped: boolean): TermPostings {
  const input = new ByteReader(bytes);
  const postings: TermPostings = {
    weight: input.varint() / WEIGHT_STEPS,
    pageWeight: input.varint() / WEIGHT_STEPS,
    pages: [],
  };
  for (let page = 0; !input.done; ) {
    page += input.varint();
    const group = grouped ? input.varint() : 0;
    const family = grouped ? page - input.varint() : page;
    const impact = input.varint();
    const passages: PassagePosting[] = [];
    for (let passage = page, step = 2; step & 2; ) {
      step = input.varint();
      passage += step >>> 2;
      const packed = input.varint();
      const section = step & 1 ? passage - input.varint() : passage;
      passages.push({ passage, section, impact: packed >>> 1, labelShare: packed & 1 ? input.varint() : 0 });
    }
    postings.pages.push({ page, group, family, impact, passages });
  }
  return postings;
}

/** A term shard is a block of its terms, one a line, and then a block of postings for each. */
export function readTermShard(bytes: Uint8Array): Map<string, Uint8Array> {
  const input = new ByteReader(bytes);
  const terms = new TextDecoder().decode(input.block());
  return new Map(terms ? terms.split("\n").map((term) => [term, input.block()]) : []);
}

export function termFile(shard: number): string {
  return `terms-${shard}`;
}

/**
 * The spelling shards that list a word. One slip leaves the first two letters or the last two as they were, so
 * a word and its misspelling share a shard. The exception, a swap in the middle of four letters, gets a third.
 */
export function spellingShardsOf(word: string, shards: number): number[] {
  const keys = [`<${word.slice(0, 2)}`, `${word.slice(-2)}>`];
  if (word.length === 4) keys.push(`${word[0]}..${word[3]}`);
  return [...new Set(keys.map((key) => hashText(key) % shards))];
}

/** A spelling shard holds words, one a line, the most frequent first. */
export function spellingFile(shard: number): string {
  return `spelling-${shard}`;
}
