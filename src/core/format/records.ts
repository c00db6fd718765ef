/**
 * The data files about pages: their names and what is in them, which is JSON unless it says otherwise. Every
 * `path` and `twin` is a site path.
 */
import { hashText } from "../text.ts";
import type { PostFacts } from "./posts.ts";

/** What it takes to read one page. A page shard is an array of these. */
export interface PageRecord {
  path: string;
  title: string;
  description?: string;
  group: number;
  post?: PostFacts;
  /** The public twin's path or, for a page without one, its own number, by which a `markdownFile` holds it. */
  twin: string | number;
  /** `hashText` of the twin. */
  check: number;
  /** Where the destinations of the site's own links start in the twin, each counted from the one before. */
  links: number[];
  /** The ids that lead to the top of the page. */
  ids?: string[];
  /** The ids that lead to a table or figure, each with the offset in the twin at which that starts. */
  figures?: [id: string, start: number][];
  /** In page order, without the lead. */
  sections: SectionRecord[];
}

/**
 * `start` and `end` are offsets in the twin. `anchor` is the nearest one at or before the section, or empty;
 * `ids` are the others that lead into it.
 */
export type SectionRecord = [
  heading: string,
  anchor: string,
  depth: number,
  start: number,
  end: number,
  ...ids: string[],
];

/** The shard that holds the pages with this `pageKey`. */
export function pageShardOf(key: string, shards: number): number {
  return hashText(key) % shards;
}

export function pageShardFile(shard: number): string {
  return `pages-${shard}`;
}

/** The twins of a run of pages that have no public ones, as an object with the pages' numbers for keys. */
export function markdownFile(chunk: number): string {
  return `markdown-${chunk}`;
}

/** One line of the page list, which is cut into chunks of `ENTRIES_PER_LIST`. */
export interface ListEntry {
  path: string;
  title: string;
  twin?: string;
  description?: string;
}

export const ENTRIES_PER_LIST = 200;

export function listFile(chunk: number): string {
  return `list-${chunk}`;
}

/** The page list as runs of neighbours that share a section and a group: enough to filter and count it. */
export type ListRun = [section: string, group: number, count: number];

export const CONTENTS_FILE = "contents";

/** A piece of a section, short enough to load for an excerpt. The lead of a page has an empty heading. */
export type PassageRecord = [path: string, title: string, anchor: string, heading: string, text: string];

/** A text chunk is its passages' fields, each ended by NUL, which no text of a page holds. */
export function readTextChunk(bytes: Uint8Array): PassageRecord[] {
  const fields = new TextDecoder().decode(bytes).split("\0");
  return Array.from(
    { length: fields.length / 5 },
    (_, index) => fields.slice(5 * index, 5 * index + 5) as PassageRecord,
  );
}

export function textFile(chunk: number): string {
  return `text-${chunk}`;
}
