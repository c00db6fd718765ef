/** The second site-wide step, on any thread: joins what all pages gave into the finished shards. */
import { ByteReader, ByteWriter } from "../../core/format/bytes.ts";
import {
  readTermRecord,
  SHARDS_PER_FREQUENT_FILE,
  writePagePosting,
  writeTermCounts,
} from "../../core/format/postings.ts";
import { EMPHASIS } from "../../core/search/weights.ts";
import { type PackedFile, packFile } from "../model/data-files.ts";
import type { Toolkit } from "../model/toolkit.ts";
import type { Extent } from "../plumbing/storage/store.ts";

/** One bundle of term shards, and each batch of pages' entries for it, in the order of the pages' ids. */
export interface TermBundle {
  shards: number;
  pieces: Extent[];
}

interface TermTotals {
  isCommon: boolean;
  isInHeading: boolean;
  passages: number;
  occurrences: number;
  /** Each page's posting: how strong it is, and where it lies in the bundle. */
  postings: { strength: number; page: number; start: number; end: number }[];
}

export interface MergedTerms {
  shards: PackedFile[];
  frequent: PackedFile[];
}

/** A term keeps only its strongest pages, up to this many bytes, so that no word makes a search costly. */
const MAX_TERM_BYTES = 48_000;
const MAX_COMMON_TERM_BYTES = 1000;

const BYTES_PER_POSTING = 3.5;

/** For each passage that a frequent term keeps, it keeps this many pages without their passages. */
const BARE_PAGES_SHARE = 0.5;

/** A term shard has at most `maxPostings` of a term. */
export function mergeTerms(
  { shards, pieces }: TermBundle,
  toolkit: Toolkit,
  maxPostings: number,
): MergedTerms {
  const bytes = Buffer.concat(pieces.map((piece) => toolkit.store.getBytes(piece)));
  const termsByShard = Array.from({ length: shards }, () => new Map<number, TermTotals>());
  for (const input = new ByteReader(bytes); !input.done; ) {
    const terms = termsByShard[input.byte()] as Map<number, TermTotals>;
    const keyHash = input.int32();
    const flags = input.byte();
    let term = terms.get(keyHash);
    if (!term) {
      term = { isCommon: false, isInHeading: false, passages: 0, occurrences: 0, postings: [] };
      terms.set(keyHash, term);
    }
    term.isCommon ||= (flags & 1) > 0;
    term.isInHeading ||= (flags & 2) > 0;
    term.passages += input.varint();
    term.occurrences += input.varint();
    const strength = input.varint();
    const page = input.varint();
    const length = input.varint();
    term.postings.push({ strength, page, start: input.offset, end: input.offset + length });
    input.offset += length;
  }
  const frequent = Array.from(
    { length: Math.ceil(shards / SHARDS_PER_FREQUENT_FILE) },
    () => new ShardWriter(),
  );
  const record = new ByteWriter();
  const packed = termsByShard.map((terms, number) => {
    const shard = new ShardWriter();
    for (const [keyHash, term] of terms) {
      writeRecord(record, term, bytes);
      if (record.length > BYTES_PER_POSTING * maxPostings) {
        frequent[Math.floor(number / SHARDS_PER_FREQUENT_FILE)]?.add(keyHash, record);
        shortenRecord(record, maxPostings);
      }
      shard.add(keyHash, record);
    }
    return packFile(shard.bytes(), toolkit);
  });
  return { shards: packed, frequent: frequent.map((file) => packFile(file.bytes(), toolkit)) };
}

/** Writes what `readTermShard` reads. */
class ShardWriter {
  readonly #hashes: number[] = [];
  readonly #records = new ByteWriter();

  add(keyHash: number, record: ByteWriter): void {
    this.#hashes.push(keyHash);
    this.#records.block(record);
  }

  bytes(): Uint8Array {
    const head = new ByteWriter();
    head.varint(this.#hashes.length);
    for (const hash of this.#hashes) head.int32(hash);
    return Buffer.concat([head.view(), this.#records.view()]);
  }
}

function writeRecord(record: ByteWriter, term: TermTotals, bytes: Uint8Array): void {
  const postings = strongestPostings(term);
  record.length = 0;
  writeTermCounts(record, {
    passageCount: term.passages,
    pageCount: term.postings.length,
    emphasis: Math.round(10 * emphasisOf(term)),
    isComplete: !term.isCommon && postings === term.postings,
    hasMore: false,
  });
  let previous = 0;
  for (const { page, start, end } of postings) {
    record.varint(page - previous);
    record.append(bytes, start, end);
    previous = page;
  }
}

/** Rewrites a record with only its `count` strongest postings, and the other pages that say most about the term. */
function shortenRecord(record: ByteWriter, count: number): void {
  const { pages, ...counts } = readTermRecord(record.view());
  // The page's own impact decides among equals.
  const strengths: number[] = [];
  for (const page of pages) for (const { impact } of page.passages) strengths.push(4 * impact + page.impact);
  const weakest = Int32Array.from(strengths).sort()[strengths.length - count] ?? 0;
  let ties = count - strengths.filter((strength) => strength > weakest).length;
  record.length = 0;
  writeTermCounts(record, { ...counts, isComplete: false, hasMore: true });
  let [previous, at] = [0, 0];
  for (const page of pages) {
    page.passages = page.passages.filter(() => {
      const strength = strengths[at++] ?? 0;
      return strength > weakest || (strength === weakest && ties-- > 0);
    });
  }
  const bare = pages.filter(({ passages }) => passages.length === 0).sort((a, b) => b.impact - a.impact);
  const dropped = new Set(bare.slice(BARE_PAGES_SHARE * count));
  for (const page of pages) {
    if (dropped.has(page)) continue;
    record.varint(page.page - previous);
    writePagePosting(record, page);
    previous = page.page;
  }
}

function emphasisOf({ occurrences, passages, isInHeading }: TermTotals): number {
  const repeats = Math.max(1, (occurrences + 3) / (passages + 2));
  return 1 + EMPHASIS.repeated * Math.log(repeats) + (isInHeading ? EMPHASIS.inHeading : 0);
}

function strongestPostings({ postings, isCommon }: TermTotals): TermTotals["postings"] {
  let room = isCommon ? MAX_COMMON_TERM_BYTES : MAX_TERM_BYTES;
  if (postings.reduce((sum, { start, end }) => sum + end - start + 1, 0) <= room) return postings;
  const strongest = postings.toSorted((a, b) => b.strength - a.strength);
  const last = strongest.findIndex(({ start, end }) => {
    room -= end - start + 1;
    return room <= 0;
  });
  return strongest.slice(0, last + 1).sort((a, b) => a.page - b.page);
}

/** A text shard: its runs as one JSON array. */
export function mergeText(runs: Extent[], toolkit: Toolkit): PackedFile {
  const items = runs.flatMap((run) => [Buffer.from(","), toolkit.store.getBytes(run)]).slice(1);
  return packFile(Buffer.concat([Buffer.from("["), ...items, Buffer.from("]")]), toolkit);
}
