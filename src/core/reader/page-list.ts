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

/** Every page that a build published, in reading order, whichever tools it offers. */
export async function listedPages(snapshot: Snapshot): Promise<ListedPage[]> {
  const runs = await snapshot.json<ListRun[]>(CONTENTS_FILE);
  const groups = runs.flatMap(([, group, count]) =>
    Array.from({ length: count }, () => snapshot.manifest.groups[group]),
  );
  const chunks = Array.from({ length: Math.ceil(groups.length / ENTRIES_PER_LIST) }, (_, chunk) =>
    snapshot.json<ListEntry[]>(listFile(chunk)),
  );
  return (await Promise.all(chunks)).flat().map((entry, index) => ({ ...groups[index], ...entry }));
}
