/** Which filters a site has. */
import { FILTER_NAMES_FILE, type FilterKey } from "../format/filters.ts";
import { nearest } from "../nearest.ts";
import type { Snapshot } from "../reader/snapshot.ts";
import { recordsOf } from "./page-sets.ts";

const OFFERED = 5;

export async function filterKeys(snapshot: Snapshot): Promise<FilterKey[]> {
  return snapshot.manifest.filterShards ? snapshot.json<FilterKey[]>(FILTER_NAMES_FILE) : [];
}

/**
 * The filters that fit in `maxChars` of JSON, and how many more there are. The keys take turns, so a key with
 * thousands of values leaves room for the others.
 */
export async function someFilters(
  snapshot: Snapshot,
  maxChars: number,
): Promise<{ filters: string[]; moreFilters?: number }> {
  const all = (await filterKeys(snapshot)).flatMap((key) =>
    filtersOf(key).map((filter, rank) => ({ filter, rank })),
  );
  const shown = new Set<string>();
  let room = maxChars;
  for (const { filter } of [...all].sort((a, b) => a.rank - b.rank)) {
    room -= JSON.stringify(filter).length + 1;
    if (room < 0) break;
    shown.add(filter);
  }
  const filters = all.map(({ filter }) => filter).filter((filter) => shown.has(filter));
  return { filters, moreFilters: all.length - filters.length || undefined };
}

/** The first of the filters that none of the sites has, and the most similar ones that they do have. */
export async function firstUnknown(
  filters: string[],
  snapshots: Snapshot[],
): Promise<{ filter: string; nearest: string[] } | undefined> {
  const found = await Promise.all(
    filters.map((filter) => Promise.all(snapshots.map((snapshot) => recordsOf(filter, snapshot)))),
  );
  const filter = filters.find((_, at) => found[at]?.flat().length === 0);
  if (filter === undefined) return undefined;
  const known = new Set((await Promise.all(snapshots.map(filterKeys))).flat().flatMap(filtersOf));
  return { filter, nearest: nearest(filter, [...known], String, OFFERED) };
}

function filtersOf({ key, values }: FilterKey): string[] {
  return values.map(({ value }) => `${key}:${value}`);
}
