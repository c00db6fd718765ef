import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { remember } from "../plumbing/storage/cache.ts";
import type { CacheEntry } from "../plumbing/storage/cache-file.ts";
import type { Toolkit } from "./toolkit.ts";

/** Payloads by name. */
export type DataFiles = Map<string, Uint8Array | string>;

/** A compressed payload that waits in the store, and the hash of its content. */
export interface PackedFile extends CacheEntry {
  hash: string;
}

/** With a payload's hash after it, its name in the cache. No page has NUL in its name. */
export const PACKED_PREFIX = "\0packed ";

/** An edit leaves most payloads as they were, and those are not compressed again. */
export function packFile(payload: Uint8Array | string, { store, earlierFiles }: Toolkit): PackedFile {
  const digest = createHash("sha256").update(payload).digest("hex");
  const hash = digest.slice(0, 16);
  const earlier = earlierFiles.get(PACKED_PREFIX + hash);
  return { hash, ...remember(store, earlier, [digest], () => [["packed", deflateSync(payload)]]) };
}

/** How many times 10,000 pages a site has, in coarse steps, and at least 1. */
export function sizeClassOf(pages: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(pages / 10_000)));
}

/** How many files each kind of data may take. With the page list and the code, 10,000 pages stay under 2,000. */
export function fileBudget(
  pages: number,
  hasTwins = true,
): Record<"text" | "terms" | "words" | "pages" | "all", number> {
  const times = sizeClassOf(pages);
  // A smaller site has few lists of pages and posts, so its index can have more files, unless its Markdown needs them.
  const [text, terms] = pages <= 2500 && hasTwins ? [920, 798] : [880 * times, 640 * times];
  return { text, terms, words: 60 * times, pages: 100 * times, all: 1930 * times };
}

/** Rounds to one of a few whole numbers for each doubling, so that a small change seldom changes the result. */
export function coarse(value: number, stepsPerDoubling: number): number {
  return Math.round(2 ** (Math.round(stepsPerDoubling * Math.log2(Math.max(1, value))) / stepsPerDoubling));
}

/** How many shards to make. Every item moves when this changes, so it changes only when the site doubles. */
export function shardCount(wanted: number, max: number): number {
  return Math.max(1, Math.min(coarse(wanted, 1), max));
}
