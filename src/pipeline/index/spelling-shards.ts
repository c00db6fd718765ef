import { spellingShardsOf } from "../../core/format/postings.ts";
import { addToList } from "../plumbing/collections.ts";
import type { TermUses } from "./term-uses.ts";
import type { Spelling } from "./vocabulary.ts";

/** A typo is repaired only to the site's most frequent words, which bounds the size of a shard. */
const MAX_WORDS = 100_000;
const WORDS_PER_SHARD = 400;

/** The spelling shards' payloads. */
export function shardSpellings(spellings: Iterable<Spelling>, uses: TermUses, maxShards: number): string[] {
  const words = mostFrequent(spellings, uses);
  const count = Math.min(Math.ceil((2 * words.length + 1) / WORDS_PER_SHARD), maxShards);
  const shards = Array.from({ length: count }, (): string[] => []);
  for (const word of words) for (const shard of spellingShardsOf(word, count)) shards[shard]?.push(word);
  return shards.map((shard) => shard.join("\n"));
}

/** Words by the number of passages that hold them, and then by UTF-16 unit. */
function mostFrequent(spellings: Iterable<Spelling>, uses: TermUses): string[] {
  const byCount = new Map<number, string[]>();
  for (const { text, term } of spellings) {
    const count = uses.of(term).passages;
    if (count > 0) addToList(byCount, count, text);
  }
  const words: string[] = [];
  for (const [, tied] of [...byCount].sort(([a], [b]) => b - a)) {
    if (words.length >= MAX_WORDS) break;
    for (const word of tied.sort()) words.push(word);
  }
  return words.slice(0, MAX_WORDS);
}
