import type { PageGroup } from "../format/manifest.ts";
import {
  CONTENTS_FILE,
  ENTRIES_PER_LIST,
  type ListEntry,
  type ListRun,
  listFile,
} from "../format/records.ts";
import type { Snapshot } from "./snapshot.ts";

export type ListedPage = ListEntry & Partial<PageGroup>;

/** Neighbours in the page list that share a section and a group, and where they start in it. */
export interface PageRun {
  section: string;
  group: number;
  start: number;
  count: number;
}

export async function loadRuns(snapshot: Snapshot): Promise<PageRun[]> {
  let end = 0;
  return (await snapshot.json<ListRun[]>(CONTENTS_FILE)).map(([section, group, count]) => {
    end += count;
    return { section, group, start: end - count, count };
  });
}

/** Every page that a build published, in reading order, whichever tools it offers. */
export async function listedPages(snapshot: Snapshot): Promise<ListedPage[]> {
  const groups = (await loadRuns(snapshot)).flatMap(({ group, count }) =>
    Array.from({ length: count }, () => snapshot.manifest.groups[group]),
  );
  const chunks = Array.from({ length: Math.ceil(groups.length / ENTRIES_PER_LIST) }, (_, chunk) =>
    snapshot.json<ListEntry[]>(listFile(chunk)),
  );
  return (await Promise.all(chunks)).flat().map((entry, index) => ({ ...groups[index], ...entry }));
}
