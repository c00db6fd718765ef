import {
  lettersOf,
  MIN_PART_LENGTH,
  partLabel,
  spellingLabels,
  wordShardsOf,
} from "../../core/format/word-lists.ts";
import { writesCompounds } from "../../core/words/stemming.ts";
import { coarse, shardCount } from "../model/data-files.ts";
import type { PageSummary } from "./analyse-page.ts";

/** Only about this many of the most frequent words are listed, which bounds the size of a shard. */
const MAX_WORDS = 150_000;
const WORDS_PER_SHARD = 400;

/** The first part of a compound has at least this many letters. */
const MIN_FIRST_PART = 3;

/** The words of the whole site, to which a search repairs typos and completes prefixes. */
export class WordList {
  readonly #words = new Map<string, { count: number; mayBeCompound: boolean }>();

  get size(): number {
    return this.#words.size;
  }

  add({ lang, spellings, counts }: PageSummary): void {
    const mayBeCompound = writesCompounds(lang);
    const texts = spellings.split(" ");
    for (let at = 0; at < counts.length; at++) {
      const written = texts[at] as string;
      const word = this.#words.get(written);
      if (word) {
        word.count += counts[at] ?? 0;
        word.mayBeCompound ||= mayBeCompound;
      }
      // A copy, as a piece of a string would keep the whole of it in memory.
      else this.#words.set(` ${written}`.slice(1), { count: counts[at] ?? 0, mayBeCompound });
    }
  }

  /** The word shards' payloads. */
  shards(maxShards: number): string[] {
    const counts = Int32Array.from(this.#words.values(), ({ count }) => count).sort();
    const tooRare = counts[counts.length - MAX_WORDS - 1] ?? 0;
    const lines = [...this.#words.keys()].sort().flatMap((written) => {
      const { count = 0, mayBeCompound } = this.#words.get(written) ?? {};
      if (count <= tooRare) return [];
      const letters = lettersOf(written);
      const labels = spellingLabels(letters);
      for (let at = MIN_FIRST_PART; mayBeCompound && at + MIN_PART_LENGTH <= letters.length; at++)
        labels.push(partLabel(letters.slice(at)));
      // A rounded count seldom changes with an edit.
      return { line: `${written} ${coarse(count, 4)}`, labels };
    });
    const listings = lines.reduce((sum, { labels }) => sum + labels.length, 0);
    const shards = Array.from(
      { length: shardCount(listings / WORDS_PER_SHARD, maxShards) },
      (): string[] => [],
    );
    for (const { line, labels } of lines)
      for (const shard of wordShardsOf(labels, shards.length)) shards[shard]?.push(line);
    return shards.map((shard) => shard.join("\n"));
  }
}
