import { spellingShardsOf } from "../../core/format/postings.ts";
import { compareText } from "../../core/text.ts";

/** A typo is repaired only to the site's most frequent words, which bounds the size of a shard. */
const MAX_WORDS = 100_000;
const WORDS_PER_SHARD = 400;

/** The spelling shards' payloads. `frequencies` has each word with the number of passages that hold it. */
export function shardSpellings(frequencies: [word: string, count: number][], maxShards: number): string[] {
  const words = frequencies
    .filter(([, count]) => count > 0)
    .sort(([a, countA], [b, countB]) => countB - countA || compareText(a, b))
    .slice(0, MAX_WORDS);
  const count = Math.min(Math.ceil((2 * words.length + 1) / WORDS_PER_SHARD), maxShards);
  const shards = Array.from({ length: count }, (): string[] => []);
  for (const [word] of words) for (const shard of spellingShardsOf(word, count)) shards[shard]?.push(word);
  return shards.map((shard) => shard.join("\n"));
}
