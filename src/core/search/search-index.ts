/** What a search reads, whatever the site's file format, and the reader for the current one. */
import type { FilterCode } from "../filters/filter-code.ts";
import type { IndexLayout } from "../format/manifest.ts";
import {
  type EntryOffset,
  PASSAGES_PER_RUN,
  type PassageRecord,
  type RunRecord,
  textFile,
  textShardOf,
} from "../format/passages.ts";
import {
  frequentFile,
  keyHashOf,
  readTermRecord,
  readTermShard,
  shardHashOf,
  type TermRecord,
  termFile,
  termShardOf,
} from "../format/postings.ts";
import { type ListedWord, readWordShard, wordFile, wordShardsOf } from "../format/word-lists.ts";
import type { Snapshot } from "../reader/snapshot.ts";
import type { Stemmer } from "../words/stemming.ts";

export interface SearchIndex {
  /** Each page group's language. */
  languages: string[];
  /** The totals against which a search measures how rare a term is. */
  pages: number;
  passages: number;
  /** The languages whose stemmers made the keys. */
  stemmers: string[];
  synonyms: string[][];
  /** Whether it holds operators and the case of flags, and lists compounds by their parts. */
  isExact: boolean;
  /** Whether it says which names a page defines. */
  hasDefinitions(page: number): boolean;
  /**
   * A frequent term gives only its strongest postings, unless the search is `thorough`, which costs a request more.
   * The key is in the shard of the key `beside`, which for a term is its own.
   */
  postings(key: string, thorough: boolean, beside: string): Promise<Postings | undefined>;
  /** The words that are listed under any of these labels, among others. */
  words(labels: string[]): Promise<ListedWord[]>;
  passage(page: number, passage: number): Promise<Passage>;
  /** A page's group, and a number that it shares with its other versions and translations. */
  placeOf(page: number): [group: number, variants: number];
}

export type Postings = Omit<TermRecord, "hasMore">;

export interface Passage {
  path: string;
  title: string;
  meta?: Record<string, string>;
  anchor: string;
  heading: string;
  more: boolean;
  offset?: EntryOffset;
  blocks: string[];
}

/** The code that only some sites need. A browser loads it on demand, and a server has all of it. */
export interface SearchCode {
  stemmer(lang: string): Promise<Stemmer | undefined>;
  filters(): Promise<FilterCode>;
  pagefind(): Promise<typeof import("./pagefind-hits.ts")>;
  /** The readers of the indexes that earlier releases wrote, by format. */
  earlierIndexes?: Record<number, (snapshot: Snapshot) => SearchIndex>;
}

export function openIndex(snapshot: Snapshot, layout: IndexLayout): SearchIndex {
  const groups = snapshot.manifest.groups.length;
  return {
    languages: snapshot.manifest.groups.map(({ lang }) => lang),
    pages: layout.pages,
    passages: layout.passages,
    stemmers: layout.stemmers,
    synonyms: layout.synonyms ?? [],
    isExact: true,
    hasDefinitions: () => true,
    placeOf: (page) => [page % groups, Math.floor(page / groups)],

    async postings(key, thorough, beside) {
      const shard = termShardOf(shardHashOf(beside), keyHashOf(key), layout);
      const recordIn = async (file: string): Promise<TermRecord | undefined> => {
        const bytes = (await snapshot.data(file, readTermShard)).get(keyHashOf(key));
        return bytes && readTermRecord(bytes);
      };
      const record = await recordIn(termFile(shard));
      return thorough && record?.hasMore ? recordIn(frequentFile(shard)) : record;
    },

    async words(labels) {
      const shards = wordShardsOf(labels, layout.wordShards);
      return (await Promise.all(shards.map((shard) => snapshot.data(wordFile(shard), readWordShard)))).flat();
    },

    async passage(page, passage) {
      const run = Math.floor(passage / PASSAGES_PER_RUN);
      const runs = await snapshot.json<RunRecord[]>(textFile(textShardOf(page, run, layout.textShards)));
      const record = runs.find((each) => each[0] === page && each[1] === run) as RunRecord;
      const [, , path, title, offsets, passages, meta] = record;
      const [anchor, heading, more, ...blocks] = passages[passage % PASSAGES_PER_RUN] as PassageRecord;
      const offset = offsets[passage % PASSAGES_PER_RUN] || undefined;
      return { path, title, meta, anchor, heading, more: more === 1, offset, blocks };
    },
  };
}
