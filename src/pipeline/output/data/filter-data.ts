/** The data files of the site's filters. */
import {
  FILTER_NAMES_FILE,
  type FilterKey,
  type FilterRecord,
  filterFile,
  filterShardOf,
  splitFilter,
} from "../../../core/format/filters.ts";
import { compareText } from "../../../core/text.ts";
import { type DataFiles, shardCount } from "../../model/data-files.ts";
import type { PlannedPage } from "../../model/plan.ts";
import { addToList } from "../../plumbing/collections.ts";

const SHARD_CHARS = 16_000;

/** Every search loads the manifest, which has a hash for each shard. */
const MAX_SHARDS = 8;

/** `ids` has each page's id in the search index, by file. A site without filters gets nothing. */
export function filterData(
  pages: PlannedPage[],
  ids: Map<string, number> | undefined,
): { files: DataFiles; shards: number } | undefined {
  const placesOf = new Map<string, number[]>();
  pages.forEach(({ filters }, place) => {
    for (const filter of filters ?? []) addToList(placesOf, filter, place);
  });
  if (placesOf.size === 0) return undefined;
  const records = [...placesOf]
    .sort(([a], [b]) => compareText(a, b))
    .map(([filter, places]): FilterRecord => {
      const own = places.flatMap((place) => ids?.get(pages[place]?.file ?? "") ?? []);
      return [filter, gapsOf(places), gapsOf(own.sort((a, b) => a - b))];
    });
  const count = shardCount(JSON.stringify(records).length / SHARD_CHARS, MAX_SHARDS);
  const shards = Array.from({ length: count }, (): FilterRecord[] => []);
  for (const record of records) shards[filterShardOf(record[0], count)]?.push(record);
  const files: DataFiles = new Map(shards.map((shard, at) => [filterFile(at), JSON.stringify(shard)]));
  return { files: files.set(FILTER_NAMES_FILE, JSON.stringify(keysOf(records))), shards: count };
}

function gapsOf(ascending: number[]): number[] {
  return ascending.map((number, at) => number - (ascending[at - 1] ?? 0));
}

function keysOf(records: FilterRecord[]): FilterKey[] {
  const byKey = new Map<string, FilterKey["values"]>();
  for (const [filter, places] of records) {
    const [key, value] = splitFilter(filter);
    addToList(byKey, key, { value, count: places.length });
  }
  return [...byKey].map(([key, values]) => ({ key, values: values.sort((a, b) => b.count - a.count) }));
}
