import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { OWN_FOLDER } from "../../core/format/manifest.ts";
import {
  FOLDER_HASH,
  LEDGER_PATH,
  type Ledger,
  type LedgerEntry,
  ownershipOf,
  SPARE_LEDGER_PATH,
  serializeLedger,
} from "./ledger.ts";
import type { SiteFolder } from "./site-folder.ts";
import type { Writer, Written } from "./writer.ts";

export interface Swept {
  removed: string[];
  /** What is still there: files that were edited since we wrote them, and folders that are not empty. */
  remaining: LedgerEntry[];
}

/** Removes what is ours and not among `files`, and then rewrites the ledger to hold just what is left. */
export function removeStale(folder: SiteFolder, ledger: Ledger, files: Written[], writer: Writer): string[] {
  const wanted = new Set([LEDGER_PATH, ...files.map(({ path }) => path)]);
  const hasSpare =
    files.some(({ path }) => path.startsWith(`${posix.dirname(SPARE_LEDGER_PATH)}/`)) &&
    /absent|ours/.test(ownershipOf(folder.dir, SPARE_LEDGER_PATH, ledger));
  if (hasSpare) wanted.add(SPARE_LEDGER_PATH);
  const { removed, remaining } = sweepPublicFiles(folder, ledger, wanted, writer);
  const entries = new Map(remaining);
  for (const { path, hash } of files) {
    if (hash !== undefined) entries.set(path, hash);
    // A folder that the scan did not find was made by this build, on whichever thread.
    for (let parent = posix.dirname(path); parent !== "."; parent = posix.dirname(parent)) {
      if (hash === undefined) wanted.add(parent);
      else if (!folder.folders.has(parent)) entries.set(parent, FOLDER_HASH);
    }
  }
  const text = serializeLedger([...entries]);
  if (hasSpare) writer.public(SPARE_LEDGER_PATH, text);
  const staleData = sweepOwnFolder(OWN_FOLDER, wanted, writer);
  writer.own(LEDGER_PATH, text);
  // These go last, as their ledgers were needed until ours had their entries.
  const merged = folder.mergedSites.map((prefix) => prefix + OWN_FOLDER);
  for (const path of merged) writer.remove(path);
  return [...removed, ...staleData, ...merged];
}

/** Removes the public files in the ledger that are still ours and not `wanted`, and the folders left empty. */
export function sweepPublicFiles(
  folder: SiteFolder,
  ledger: Ledger,
  wanted: Set<string>,
  writer: Writer,
): Swept {
  const { dir, folders } = folder;
  const swept: Swept = { removed: [], remaining: [] };
  const unwanted = [...ledger].filter(([path]) => !wanted.has(path));
  // With the longest path first, a folder's files go before it. The ledger's copy must outlast the files in it.
  const rankOf = (path: string): number => (`${SPARE_LEDGER_PATH}/`.startsWith(`${path}/`) ? 0 : 1);
  for (const [path, hashes] of unwanted.sort(([a], [b]) => rankOf(b) - rankOf(a) || b.length - a.length)) {
    if (hashes.has(FOLDER_HASH) && folders.has(path)) {
      if (readdirSync(join(dir, path)).length === 0) writer.remove(path);
      else swept.remaining.push([path, FOLDER_HASH]);
    } else {
      const ownership = ownershipOf(dir, path, ledger);
      if (ownership === "ours") {
        writer.remove(path);
        swept.removed.push(path);
      } else if (ownership === "edited" || ownership === "closed")
        swept.remaining.push([path, [...hashes][0] ?? ""]);
    }
  }
  return swept;
}

/** Removes everything below `folder`, a part of our own, that is not `wanted`. Gives what it removed. */
export function sweepOwnFolder(folder: string, wanted: Set<string>, writer: Writer): string[] {
  if (!existsSync(join(writer.dir, folder))) return [];
  return readdirSync(join(writer.dir, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (wanted.has(path)) return entry.isDirectory() ? sweepOwnFolder(path, wanted, writer) : [];
    writer.remove(path);
    return [path];
  });
}
