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
import { TextTable } from "./text-table.ts";

/** Only about this many of the most frequent words are listed, which bounds the size of a shard. */
const MAX_WORDS = 150_000;
const WORDS_PER_SHARD = 400;

/** The first part of a compound has at least this many letters. */
const MIN_FIRST_PART = 3;

/** The words of the whole site, to which a search repairs typos and completes prefixes. */
export class WordList {
  readonly #words = new TextTable();
  /** By each word's number. */
  readonly #counts: number[] = [];
  readonly #mayBeCompound = new Set<number>();

  get size(): number {
    return this.#words.size;
  }

  add({ lang, spellings, counts }: Pick<PageSummary, "lang" | "spellings" | "counts">): void {
    const mayBeCompound = writesCompounds(lang);
    let start = 0;
    for (const count of counts) {
      const space = spellings.indexOf(" ", start);
      const word = this.#words.numberOf(spellings, start, space < 0 ? spellings.length : space);
      this.#counts[word] = (this.#counts[word] ?? 0) + count;
      if (mayBeCompound) this.#mayBeCompound.add(word);
      start = space + 1;
    }
  }

  /** The word shards' payloads. */
  shards(maxShards: number): string[] {
    const tooRare = Int32Array.from(this.#counts).sort()[this.size - MAX_WORDS - 1] ?? 0;
    const listed = this.#counts.flatMap((count, word) => (count > tooRare ? this.#words.textOf(word) : []));
    const lines = listed.sort().map((written) => {
      const word = this.#words.numberOf(written);
      const count = this.#counts[word] ?? 0;
      const mayBeCompound = this.#mayBeCompound.has(word);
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
