import { ByteWriter } from "../../core/format/bytes.ts";
import { type PagePosting, RARITY_STEP, writePostings } from "../../core/format/postings.ts";
import { isStopWord } from "../../core/search/stop-words.ts";
import { compareText } from "../../core/text.ts";
import type { PostingLog } from "./posting-log.ts";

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
export function shardTerms(terms: string[], log: PostingLog, size: IndexSize): TermShards {
  const sorted = terms
    .map((text, term) => ({ text, term, start: 0, end: 0 }))
    .filter(({ term }) => log.passageCount(term) > 0)
    .sort((a, b) => compareText(a.text, b.text));
  const all = new ByteWriter();
  const postingsOf = log.reader();
  let total = 0;
  for (const entry of sorted) {
    const pages = postingsOf(entry.term);
    const count = log.passageCount(entry.term);
    const limit = isStopWord(entry.text) ? MAX_STOP_WORD_POSTINGS : MAX_POSTINGS;
    const rarity = rarityOf(count, size.passages);
    const pageRarity = rarityOf(pages.length, size.pages);
    entry.start = all.length;
    writePostings(
      all,
      { rarity, pageRarity, pages: count > limit ? strongest(pages, limit) : pages },
      size.grouped,
    );
    entry.end = all.length;
    total += entry.text.length + entry.end - entry.start;
  }
  const sizes = sorted.map(({ text, start, end }) => text.length + end - start);
  const starts = cutPoints(sizes, Math.max(MIN_SHARD_BYTES, total / size.maxShards), size.maxShards);
  const shards = starts.map((first, shard) => {
    const entries = sorted.slice(first, starts[shard + 1]);
    const out = new ByteWriter();
    out.block(Buffer.from(entries.map(({ text }) => text).join("\n")));
    for (const { start, end } of entries) out.block(all.bytes.subarray(start, end));
    return out.view().slice();
  });
  const bounds = starts
    .slice(1)
    .map((first) => shortestBound(sorted[first - 1]?.text ?? "", sorted[first]?.text ?? ""));
  return { shards, bounds };
}

/** BM25's inverse document frequency, in steps. */
function rarityOf(count: number, total: number): number {
  return Math.max(1, Math.round(Math.log(1 + (total - count + 0.5) / (count + 0.5)) / RARITY_STEP));
}

/** The `limit` postings with the highest impacts, and no page without one. */
function strongest(pages: PagePosting[], limit: number): PagePosting[] {
  const strengths = Uint16Array.from(
    pages.flatMap((page) => page.passages.map(({ impact }) => 2 * impact + page.impact)),
  );
  const weakest = strengths.sort()[strengths.length - limit] ?? 0;
  let ties = strengths.lastIndexOf(weakest) + 1 - (strengths.length - limit);
  for (const page of pages) {
    page.passages = page.passages.filter(({ impact }) => {
      const strength = 2 * impact + page.impact;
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
