import { ByteWriter } from "../../core/format/bytes.ts";
import { writePostings } from "../../core/format/postings.ts";
import { isStopWord } from "../../core/words/stop-words.ts";
import { inTurns } from "../plumbing/threads/turns.ts";
import type { Vocabulary } from "./vocabulary.ts";
import type { PageWeigher } from "./weigh-page.ts";
import { termWeightsOf } from "./weights.ts";

export interface TermShards {
  shards: Uint8Array[];
  bounds: string[];
}

export interface IndexSize {
  pages: number;
  passages: number;
  grouped: boolean;
  maxShards: number;
}

/** Below this, a request costs more than the bytes that a smaller shard would save. */
const MIN_SHARD_BYTES = 2048;

/** A term keeps only its strongest passages, so that no word makes a search dear. */
const MAX_POSTINGS = 8000;
const MAX_STOP_WORD_POSTINGS = 300;

/** Cuts the sorted terms into shards of about equal size. A large term gets a shard to itself. */
export async function shardTerms(
  vocabulary: Vocabulary,
  { log, uses }: PageWeigher,
  size: IndexSize,
): Promise<TermShards> {
  // The default order is by UTF-16 unit, as the reader compares.
  const sorted = vocabulary.terms.filter((_, term) => uses.of(term).passages > 0).sort();
  const all = new ByteWriter();
  const postingsOf = log.reader();
  const ends: number[] = [];
  await inTurns(sorted, (text) => {
    const term = vocabulary.numberOf(text);
    const rows = postingsOf(term);
    const [weight, pageWeight] = termWeightsOf(uses.of(term), size.passages, size.pages, rows.pageCount);
    const limit = isStopWord(text) ? MAX_STOP_WORD_POSTINGS : MAX_POSTINGS;
    writePostings(all, { weight, pageWeight, pages: rows.strongest(limit) }, size.grouped);
    ends.push(all.length);
  });
  const sizes = sorted.map((text, index) => text.length + (ends[index] ?? 0) - (ends[index - 1] ?? 0));
  const total = sizes.reduce((sum, each) => sum + each, 0);
  const starts = cutPoints(sizes, Math.max(MIN_SHARD_BYTES, total / size.maxShards), size.maxShards);
  const shards = starts.map((first, shard) => {
    const end = starts[shard + 1] ?? sorted.length;
    const out = new ByteWriter();
    out.block(Buffer.from(sorted.slice(first, end).join("\n")));
    for (let index = first; index < end; index++)
      out.block(all.bytes.subarray(ends[index - 1] ?? 0, ends[index]));
    return out.view().slice();
  });
  const bounds = starts.slice(1).map((first) => shortestBound(sorted[first - 1] ?? "", sorted[first] ?? ""));
  return { shards, bounds };
}

/** Where each shard starts, for at most `maxShards` that hold about `target` bytes each. */
function cutPoints(sizes: number[], target: number, maxShards: number): number[] {
  const starts = [0];
  let filled = 0;
  sizes.forEach((size, index) => {
    if (filled > 0 && filled + size > target) {
      starts.push(index);
      filled = 0;
    }
    filled += size;
  });
  return starts.length <= maxShards ? starts : cutPoints(sizes, target * 1.1, maxShards);
}

/** The shortest start of `after` that sorts above `before`. */
function shortestBound(before: string, after: string): string {
  let length = 1;
  while (after.slice(0, length) <= before) length++;
  return after.slice(0, length);
}
