/** The text shards of the search index, from which excerpts are made. They are JSON. */
import { hashText } from "../text.ts";

/** The first character of a block says what kind it is. */
export const BLOCK = {
  text: " ",
  code: "`",
  heading: "#",
  term: ":",
  tableHeader: "^",
  row: "|",
  item: "-",
} as const;
export type BlockKind = (typeof BLOCK)[keyof typeof BLOCK];

/** What parts a heading such as "Description" from the name of the entry that it belongs to, which goes before it. */
export const TRAIL = " › ";

/** A section or, of a long one, a piece. */
export type PassageRecord = [
  /** The nearest anchor at or before the section, or empty. */
  anchor: string,
  /** Empty for the text at the top of a page. */
  heading: string,
  /** 1 if the section has other passages, or subsections. */
  more: 0 | 1,
  ...blocks: string[],
];

/**
 * Where an entry without an id starts in the text of the anchor above it. The site's own links start with the path
 * that the site is mounted at, so the offset is `chars` plus the length of that path for each of the `links`.
 */
export type EntryOffset = [chars: number, links: number];

/** Passages are stored in runs of this many neighbours. */
export const PASSAGES_PER_RUN = 4;

/** A text shard is an array of these. `offsets` has an item for each passage, or none if no passage needs one. */
export type RunRecord = [
  page: number,
  run: number,
  path: string,
  title: string,
  offsets: (EntryOffset | 0)[],
  passages: PassageRecord[],
  /** The page's metadata, if it has any. */
  meta?: Record<string, string>,
];

/** A page's runs lie in consecutive shards, from a place that only its own id decides. */
export function textShardOf(page: number, run: number, shards: number): number {
  return (hashText(`${page}.`) + run) % shards;
}

export function textFile(shard: number): string {
  return `text-${shard}`;
}
