/** What a search reads, whatever the site's file format, and the reader for the current one. */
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
  type PagePosting,
  readTermRecord,
  readTermShard,
  shardHashOf,
  type TermRecord,
  termFile,
} from "../format/postings.ts";
import { type ListedWord, readWordShard, wordFile, wordShardsOf } from "../format/word-lists.ts";
import type { Snapshot } from "../reader/snapshot.ts";
import type { Stemmer } from "../words/stemming.ts";
import { rarityOf, SCORE } from "./weights.ts";

export interface SearchIndex {
  /** The languages whose stemmers made the keys. */
  stemmers: string[];
  synonyms: string[][];
  /** Whether it holds operators and the case of flags, and lists compounds by their parts. Format 1 does not. */
  isExact: boolean;
  /** A frequent term gives only its strongest postings, unless the search is `thorough`, which costs a request more. */
  postings(key: string, thorough: boolean): Promise<Postings | undefined>;
  /** The words that are listed under any of these labels, among others. */
  words(labels: string[]): Promise<ListedWord[]>;
  passage(page: number, passage: number): Promise<Passage>;
  /** A page's group, and a number that it shares with its other versions and translations. */
  placeOf(page: number): [group: number, variants: number];
}

export interface Postings {
  /** What the term's impacts on passages, and on pages, are multiplied by. */
  weight: number;
  pageWeight: number;
  /** False if the term is so frequent that only its strongest postings are here. */
  isComplete: boolean;
  pages: PagePosting[];
}

export interface Passage {
  path: string;
  title: string;
  anchor: string;
  heading: string;
  more: boolean;
  offset?: EntryOffset;
  blocks: string[];
}

/** The code that only some sites need. A browser loads it on demand, and a server has all of it. */
export interface SearchCode {
  stemmer(lang: string): Promise<Stemmer | undefined>;
  /** The readers of the indexes that earlier releases wrote, by format. */
  earlierIndexes?: Record<number, (snapshot: Snapshot) => SearchIndex>;
}

export function openIndex(snapshot: Snapshot, layout: IndexLayout): SearchIndex {
  const groups = snapshot.manifest.groups.length;
  return {
    stemmers: layout.stemmers,
    synonyms: layout.synonyms ?? [],
    isExact: true,
    placeOf: (page) => [page % groups, Math.floor(page / groups)],

    async postings(key, thorough) {
      const shard = shardHashOf(key) % layout.termShards;
      const recordIn = async (file: string): Promise<TermRecord | undefined> => {
        const bytes = (await snapshot.data(file, readTermShard)).get(keyHashOf(key));
        return bytes && readTermRecord(bytes);
      };
      let record = await recordIn(termFile(shard));
      if (thorough && record?.hasMore) record = await recordIn(frequentFile(shard));
      if (!record) return undefined;
      const { passageCount, pageCount, emphasis, isComplete, pages } = record;
      const rarity = rarityOf(passageCount, layout.passages);
      return {
        weight: (emphasis / 10) * Math.min(rarity, Math.sqrt(SCORE.rarityKnee * rarity)),
        pageWeight: (emphasis / 10) * rarityOf(pageCount, layout.pages),
        isComplete,
        pages,
      };
    },

    async words(labels) {
      const shards = wordShardsOf(labels, layout.wordShards);
      return (await Promise.all(shards.map((shard) => snapshot.data(wordFile(shard), readWordShard)))).flat();
    },

    async passage(page, passage) {
      const run = Math.floor(passage / PASSAGES_PER_RUN);
      const runs = await snapshot.json<RunRecord[]>(textFile(textShardOf(page, run, layout.textShards)));
      const record = runs.find((each) => each[0] === page && each[1] === run) as RunRecord;
      const [, , path, title, offsets, passages] = record;
      const [anchor, heading, more, ...blocks] = passages[passage % PASSAGES_PER_RUN] as PassageRecord;
      const offset = offsets[passage % PASSAGES_PER_RUN] || undefined;
      return { path, title, anchor, heading, more: more === 1, offset, blocks };
    },
  };
}
