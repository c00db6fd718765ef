/**
 * The data files about pages: their names and what is in them, which is JSON unless it says otherwise. Every
 * `path` and `twin` is a site path.
 */
import { hashText } from "../text.ts";
import type { PostFacts } from "./posts.ts";

/** What it takes to read one page. A page shard is an array of these, and then of `RedirectRecord`s. */
export interface PageRecord {
  path: string;
  title: string;
  description?: string;
  group: number;
  post?: PostFacts;
  /** The metadata that the owner gives it. */
  meta?: Record<string, string>;
  /** The names in a query that lead to other pages, as `id` does from `view.php` if `view.php?id=a` is a page. */
  queryNames?: string[];
  /** The public twin's path or, for a page without one, a number: a `markdownFile` then holds the text. */
  twin: string | number;
  /** The site's own Markdown file for the page. Its text is not the twin's, which `twin` then says is in the data. */
  ownTwin?: string;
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

/** A redirect stub, whose URL reads as a readable page. */
export interface RedirectRecord {
  path: string;
  target: string;
  /** The place in the target that the stub leads to, as it is written. Empty for the top. */
  fragment: string;
}

/**
 * `start` and `end` are offsets in the twin. `anchor` is its own, or that of an earlier section whose text reaches over it, or empty;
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

/** The Markdown of the pages without a public twin whose path hashes to this shard, as an object by path. */
export function markdownFile(shard: number): string {
  return `markdown-${shard}`;
}

/** One line of the page list, which is cut into chunks of `ENTRIES_PER_LIST`. */
export interface ListEntry {
  path: string;
  title: string;
  twin?: string;
  /** Set if the page's text was read from that file, and not from its HTML. */
  isFromTwin?: true;
  description?: string;
  /** The page's number in the search index. Absent if the index does not tell its pages' numbers. */
  id?: number;
}

export const ENTRIES_PER_LIST = 200;

export function listFile(chunk: number): string {
  return `list-${chunk}`;
}

/** The page list as runs of neighbours that share a section and a group: enough to filter and count it. */
export type ListRun = [section: string, group: number, count: number];

export const CONTENTS_FILE = "contents";

/** The names in a site path's query. */
export function queryNamesOf(path: string): string[] {
  return (
    /^[^#?]*\?([^#]+)/
      .exec(path)?.[1]
      ?.split("&")
      .map((pair) => pair.replace(/=.*/s, "")) ?? []
  );
}

/** The sections whose anchor is their own. Each is the first that has it. */
export function withOwnAnchors(sections: SectionRecord[]): SectionRecord[] {
  const seen = new Set([""]);
  return sections.filter(([, anchor]) => !seen.has(anchor) && seen.add(anchor));
}
