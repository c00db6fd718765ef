/** The data files that list pages and describe them. */
import {
  CONTENTS_FILE,
  ENTRIES_PER_LIST,
  type ListEntry,
  type ListRun,
  listFile,
  pageShardFile,
  pageShardOf,
  queryNamesOf,
} from "../../../core/format/records.ts";
import { encodePath, pageKey, withoutQuery } from "../../../core/paths.ts";
import { type DataFiles, fileBudget, shardCount } from "../../model/data-files.ts";
import type { Plan, PlannedPage } from "../../model/plan.ts";

const PAGE_SHARD_CHARS = 8000;

/** The page list in chunks, and its table of contents. */
export function listFiles(
  pages: PlannedPage[],
  twins: Map<string, string>,
  ids?: Map<string, number>,
): DataFiles {
  const runs: ListRun[] = [];
  const entries = pages.map(({ file, path, title, description, section, group, ownTwin }): ListEntry => {
    const run = runs.at(-1);
    if (run?.[0] === section && run[1] === group) run[2]++;
    else runs.push([section, group, 1]);
    const twin = twins.get(file) ?? ownTwin?.file;
    return {
      path,
      title,
      twin: twin && encodePath(twin),
      isFromTwin: ownTwin?.isRead || undefined,
      description,
      id: ids?.get(file),
    };
  });
  const files: DataFiles = new Map([[CONTENTS_FILE, JSON.stringify(runs)]]);
  for (let start = 0; start < entries.length; start += ENTRIES_PER_LIST) {
    files.set(
      listFile(start / ENTRIES_PER_LIST),
      JSON.stringify(entries.slice(start, start + ENTRIES_PER_LIST)),
    );
  }
  return files;
}

/** The page shards. `records` has each page's record as JSON, in the order of `pages`. */
export function pageShards({ pages, redirects }: Plan, records: string[]): DataFiles {
  const chars = records.reduce((sum, record) => sum + record.length, 1);
  const count = shardCount(chars / PAGE_SHARD_CHARS, fileBudget(pages.length).pages);
  const shards = Array.from({ length: count }, (): string[] => []);
  const namesAt = queryNamesByPath(pages);
  pages.forEach(({ path }, index) => {
    const [record = "", queryNames] = [records[index], namesAt.get(path)];
    const whole = queryNames
      ? JSON.stringify({ ...JSON.parse(record), queryNames: [...queryNames] })
      : record;
    shards[pageShardOf(pageKey(path), count)]?.push(whole);
  });
  for (const stub of redirects) shards[pageShardOf(pageKey(stub.path), count)]?.push(JSON.stringify(stub));
  return new Map(shards.map((members, shard) => [pageShardFile(shard), `[${members.join(",")}]`]));
}

/** The names in the pages' queries, by the path that they follow. */
function queryNamesByPath(pages: PlannedPage[]): Map<string, Set<string>> {
  const namesAt = new Map<string, Set<string>>();
  for (const { path } of pages)
    for (const name of queryNamesOf(path))
      namesAt.set(withoutQuery(path), (namesAt.get(withoutQuery(path)) ?? new Set<string>()).add(name));
  return namesAt;
}
