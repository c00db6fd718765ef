/** Narrows a search or a list to the pages that some filters allow. */
import { type FilterRecord, filterFile, filterShardOf, foldFilter, splitFilter } from "../format/filters.ts";
import { ENTRIES_PER_LIST, type ListEntry, listFile } from "../format/records.ts";
import type { PageRun } from "../reader/page-list.ts";
import type { Snapshot } from "../reader/snapshot.ts";

/** The fields of a search's request that say which pages it may give. */
interface PageChoice {
  within?: Map<string, number | undefined>;
  accepts?: (page: number) => boolean;
}

export async function narrowedRequest<Request extends PageChoice>(
  request: Request,
  filters: string[],
  snapshot: Snapshot,
): Promise<Request> {
  if (!snapshot.manifest.pagefind) {
    const ids = await pagesWith(filters, snapshot, ([, , ids]) => ids);
    return { ...request, accepts: (page: number) => ids.has(page) };
  }
  // Pagefind's index has none of our ids, so its matches are told by their paths.
  const places = await pagesWith(filters, snapshot, ([, places]) => places);
  const paths = await Promise.all([...places].map((place) => pathAt(place, snapshot)));
  const allowed = paths.filter((path) => request.within?.has(path) ?? true);
  return { ...request, within: new Map(allowed.map((path) => [path, undefined])) };
}

/** Each page of `runs` that the filters allow, as a run of its own. */
export async function narrowedRuns(
  runs: PageRun[],
  filters: string[],
  snapshot: Snapshot,
): Promise<PageRun[]> {
  const places = await pagesWith(filters, snapshot, ([, places]) => places);
  return runs.flatMap((run) =>
    Array.from({ length: run.count }, (_, at) => run.start + at)
      .filter((place) => places.has(place))
      .map((start) => ({ ...run, start, count: 1 })),
  );
}

/** The site's filter that is spelled just so or, if it has none, those that differ only in case. */
export async function recordsOf(filter: string, snapshot: Snapshot): Promise<FilterRecord[]> {
  const { filterShards } = snapshot.manifest;
  if (!filterShards) return [];
  const shard = await snapshot.json<FilterRecord[]>(filterFile(filterShardOf(filter, filterShards)));
  const [written, folded] = [splitFilter(filter).join(":"), foldFilter(filter)];
  const exact = shard.find(([name]) => name === written);
  return exact ? [exact] : shard.filter(([name]) => foldFilter(name) === folded);
}

/** The pages that have, for each of the keys, any of its values. */
async function pagesWith(
  filters: string[],
  snapshot: Snapshot,
  gapsOf: (record: FilterRecord) => number[],
): Promise<Set<number>> {
  const records = await Promise.all(filters.map((filter) => recordsOf(filter, snapshot)));
  const byKey = new Map<string, Set<number>>();
  for (const [at, filter] of filters.entries()) {
    const [key] = splitFilter(foldFilter(filter));
    const pages = byKey.get(key) ?? new Set();
    byKey.set(key, pages);
    for (const record of records[at] ?? []) {
      let page = 0;
      for (const gap of gapsOf(record)) {
        page += gap;
        pages.add(page);
      }
    }
  }
  const [first = [], ...others] = byKey.values();
  return new Set([...first].filter((page) => others.every((pages) => pages.has(page))));
}

async function pathAt(place: number, snapshot: Snapshot): Promise<string> {
  const list = await snapshot.json<ListEntry[]>(listFile(Math.floor(place / ENTRIES_PER_LIST)));
  return (list[place % ENTRIES_PER_LIST] as ListEntry).path;
}
