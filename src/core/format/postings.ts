/** The term shards of the search index. A term's postings say where it occurs, and how strongly. */
import { hashText } from "../text.ts";
import { fold } from "../words/terms.ts";
import { isUnspaced } from "../words/words.ts";
import { ByteReader, type ByteWriter } from "./bytes.ts";

/** A term on one page. */
export interface PagePosting {
  /** The page's id. Divided by the number of page groups, it leaves the page's group. */
  page: number;
  /** How much the term is what the whole page is about. */
  impact: number;
  /** The owner's factor for the page, in hundredths. */
  boost: number;
  /** It is empty if the term is frequent, and none of this page's passages is among its strongest. */
  passages: PassagePosting[];
}

/** A term in one passage. Passages are numbered within their page. */
export interface PassagePosting {
  passage: number;
  /** The first passage of the same section. */
  section: number;
  impact: number;
  /** How much of the section's heading the term makes up, from 0 to `WHOLE_HEADING`. */
  headingShare: number;
  /** The `wordBit` of each word that follows the term in this passage. It is 0 if that is not recorded. */
  followers: number;
}

/** What a shard holds for one term. */
export interface TermRecord {
  /** How many passages and pages of the site hold the term. */
  passageCount: number;
  pageCount: number;
  /** How much the site treats the term as a subject, in tenths. */
  emphasis: number;
  /** For a frequent term, only its strongest postings are here. A `frequentFile` may then have more. */
  isComplete: boolean;
  hasMore: boolean;
  pages: PagePosting[];
}

export interface TermSharding {
  termShards: number;
  isSpread?: true;
}

export const WHOLE_HEADING = 12;
export const NO_BOOST = 100;

/**
 * A name's definitions have the form of a term's postings. `impact` is then a definition's standing, and `followers`
 * the hash of its spelling or, for a heading whose capitals mean nothing, this.
 */
export const ANY_SPELLING = 0;

/**
 * The order of the kinds of definition. Among those of one standing, the ordinary score decides. A declaration stands
 * lower for each owner that the key leaves out, and a little lower if no id has its name.
 */
export const STANDING = {
  opening: 1,
  mention: 2,
  label: 3,
  topic: 4,
  inTitle: 5,
  call: 6,
  title: 7,
  declaration: 24,
};

export function termFile(shard: number): string {
  return `terms-${shard}`;
}

/** The frequent terms of this many term shards have their longer records in one file of the same form. */
export const SHARDS_PER_FREQUENT_FILE = 21;

export function frequentFile(shard: number): string {
  return `frequent-${Math.floor(shard / SHARDS_PER_FREQUENT_FILE)}`;
}

/**
 * What decides a key's shard: the start of its last name. So the forms of a word, its completions and the
 * qualified names that end in it mostly come with one request.
 */
export function shardHashOf(key: string): number {
  if (isUnspaced(key)) return mixed(hashText(String.fromCodePoint(key.codePointAt(0) ?? 0)));
  const name = /\p{L}[^.]*$/u.exec(key)?.[0];
  return mixed(hashText(name?.slice(0, name.length > 14 ? 8 : 4) ?? key));
}

/**
 * The shard of a key. On a very large site, words that start alike would fill their shards unevenly, so the whole key
 * decides there.
 */
export function termShardOf(
  shardHash: number,
  keyHash: number,
  { termShards, isSpread }: TermSharding,
): number {
  return ((isSpread ? (shardHash + keyHash) >>> 0 : shardHash) % termShards) | 0;
}

/** What tells the keys of one shard apart. The shard holds these hashes, and not the keys. */
export function keyHashOf(key: string): number {
  return hashText(key) | 0;
}

/** One of eight bits, chosen by a word's first letters. */
export function wordBit(word: string): number {
  return 1 << (mixed(hashText(fold(word.replace(/^\W+(?=\w)/, "")).slice(0, 3))) % 8);
}

/** Spreads the hash of a short text over its low bits. */
function mixed(hash: number): number {
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 2;
}

/** A passage's impact and its followers share a byte. The codes: 0 for no follower, 1 to 8 for one bit, 9 for several. */
export const MAX_IMPACT = 25;
const FOLLOWER_CODES = 10;
const SEVERAL_FOLLOWERS = 9;

function followerCodeOf(followers: number): number {
  return followers & (followers - 1) ? SEVERAL_FOLLOWERS : 32 - Math.clz32(followers);
}

/** Writes all of a page's posting but its id, which is stored as the gap from the page before. */
export function writePagePosting(
  out: ByteWriter,
  { impact, boost, passages }: Omit<PagePosting, "page">,
): void {
  out.varint(4 * impact + (passages.length > 0 ? 2 : 0) + Number(boost !== NO_BOOST));
  if (boost !== NO_BOOST) out.varint(boost);
  let previous = 0;
  let left = passages.length;
  for (const { passage, section, impact, headingShare, followers } of passages) {
    // The low bits say whether more passages follow, and whether this one has a share or continues a section.
    const extra = (passage - section) * (WHOLE_HEADING + 1) + headingShare;
    out.varint(4 * (passage - previous) + (--left > 0 ? 2 : 0) + Number(extra > 0));
    const code = followerCodeOf(followers);
    out.byte((Math.min(impact, MAX_IMPACT) - 1) * FOLLOWER_CODES + code);
    if (code === SEVERAL_FOLLOWERS) out.byte(followers);
    if (extra > 0) out.varint(extra);
    previous = passage;
  }
}

/** Writes the start of a term's record. Each page follows, as the gap from the last page's id and its posting. */
export function writeTermCounts(out: ByteWriter, term: Omit<TermRecord, "pages">): void {
  out.varint(term.passageCount);
  out.varint(term.pageCount);
  out.varint(4 * term.emphasis + (term.isComplete ? 0 : 2) + Number(term.hasMore));
}

export function readTermRecord(bytes: Uint8Array): TermRecord {
  const input = new ByteReader(bytes);
  const [passageCount, pageCount, flags] = [input.varint(), input.varint(), input.varint()];
  const pages: PagePosting[] = [];
  for (let page = 0; !input.done; ) {
    page += input.varint();
    const head = input.varint();
    const boost = head & 1 ? input.varint() : NO_BOOST;
    const passages: PassagePosting[] = [];
    for (let passage = 0, step = head; step & 2; ) {
      step = input.varint();
      passage += step >>> 2;
      const packed = input.byte();
      const code = packed % FOLLOWER_CODES;
      const followers = code === SEVERAL_FOLLOWERS ? input.byte() : (1 << code) >> 1;
      const extra = step & 1 ? input.varint() : 0;
      passages.push({
        passage,
        section: passage - Math.floor(extra / (WHOLE_HEADING + 1)),
        impact: Math.floor(packed / FOLLOWER_CODES) + 1,
        headingShare: extra % (WHOLE_HEADING + 1),
        followers,
      });
    }
    pages.push({ page, impact: head >>> 2, boost, passages });
  }
  return {
    passageCount,
    pageCount,
    emphasis: flags >> 2,
    isComplete: !(flags & 2),
    hasMore: flags % 2 > 0,
    pages,
  };
}

/** A term shard is the number of its terms, their hashes, and then a block with each one's record. */
export function readTermShard(bytes: Uint8Array): Map<number, Uint8Array> {
  const input = new ByteReader(bytes);
  const hashes = Array.from({ length: input.varint() }, () => input.int32());
  return new Map(hashes.map((hash) => [hash, input.block()]));
}
