import { ByteWriter } from "../../core/format/bytes.ts";
import { type PagePosting, writePostings } from "../../core/format/postings.ts";
import { isStopWord } from "../../core/search/stop-words.ts";
import { inTurns } from "../work/turns.ts";
import type { Vocabulary } from "./vocabulary.ts";
import type { PageWeigher } from "./weigh-page.ts";
import { importanceOf } from "./weights.ts";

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
    const pages = postingsOf(term);
    const [weight, pageWeight] = importanceOf(uses.of(term), size.passages, size.pages, pages.length);
    const limit = isStopWord(text) ? MAX_STOP_WORD_POSTINGS : MAX_POSTINGS;
    writePostings(all, { weight, pageWeight, pages: strongest(pages, limit) }, size.grouped);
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

/** The `limit` postings with the highest impacts, and no page without one. */
function strongest(pages: PagePosting[], limit: number): PagePosting[] {
  const count = pages.reduce((sum, { passages }) => sum + passages.length, 0);
  if (count <= limit) return pages;
  const strengths = new Uint16Array(count);
  let filled = 0;
  for (const page of pages)
    for (const { impact } of page.passages) strengths[filled++] = impact + page.impact;
  const weakest = strengths.sort()[strengths.length - limit] ?? 0;
  let ties = strengths.lastIndexOf(weakest) + 1 - (strengths.length - limit);
  for (const page of pages) {
    page.passages = page.passages.filter(({ impact }) => {
      const strength = impact + page.impact;
      return strength > weakest || (strength === weakest && ties-- > 0);
    });
  }
  return pages.filter(({ passages }) => passages.length > 0);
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
