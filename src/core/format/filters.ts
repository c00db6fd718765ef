/** The data files of a site's filters, which are JSON. A filter is written `key:value`, and is a set of pages. */
import { hashText } from "../text.ts";

export const MAX_FILTER_CHARS = 200;

/** One key, and its values with the commonest first. `count` is how many listed pages have the value. */
export interface FilterKey {
  key: string;
  values: { value: string; count: number }[];
}

/** An array of all the `FilterKey`s. Only listing the filters, or correcting one, needs it. */
export const FILTER_NAMES_FILE = "filters";

/**
 * A filter's pages, as their places in the page list and as their ids in the search index, if that is built in. Both
 * lists ascend, and each number is counted from the one before.
 */
export type FilterRecord = [filter: string, places: number[], ids: number[]];

/** An array of `FilterRecord`s. */
export function filterFile(shard: number): string {
  return `sets-${shard}`;
}

export function filterShardOf(filter: string, shards: number): number {
  // The high bits of this hash are the well-mixed ones.
  return (hashText(foldFilter(filter)) >>> 16) % shards;
}

/** A key has no colon, and a value may. */
export function splitFilter(filter: string): [key: string, value: string] {
  const [key = "", ...rest] = filter.split(":");
  return [key.trim(), rest.join(":").trim()];
}

/** What is the same for all the spellings of one filter. */
export function foldFilter(filter: string): string {
  return splitFilter(filter).join(":").normalize("NFC").toLowerCase().replace(/\s+/g, " ");
}
