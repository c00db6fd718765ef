import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { OWN_FOLDER } from "../core/format/manifest.ts";
import { FOLDER_HASH, LEDGER_PATH, ledgerOf } from "./folder/ledger.ts";
import type { SiteFolder } from "./folder/site-folder.ts";
import { sweepOwnFolder, sweepPublicFiles } from "./folder/sweep.ts";
import { Writer } from "./folder/writer.ts";
import type { CleanReport } from "./model/report.ts";
import { leftoversIn } from "./output/withdrawn/leftovers.ts";
import { LOCK_NAME, withLock } from "./plumbing/files/lock.ts";
import { isOutOfRoom } from "./plumbing/files/write-error.ts";
import { dropCacheFile } from "./plumbing/storage/cache-file.ts";
import { MAX_FILE_BYTES } from "./source/file-bytes.ts";
import { spliceTags } from "./source/head-splice.ts";
import { realFolder, scanFolder } from "./source/scan.ts";

/** A page within the limit may be past it once it has our tags. */
const ROOM_FOR_TAGS = 1024 * 1024;

/** Takes out all that `build` added. A run that is cut short can be repeated. */
export async function clean({ dir }: { dir: string }): Promise<CleanReport> {
  return withLock(join(realFolder(dir), LOCK_NAME), async () => {
    const folder = scanFolder(dir);
    const ledger = ledgerOf(folder);
    const writer = new Writer(folder.dir, false);

    // Our own files go first: on a full disk, that makes the room that rewriting a page needs.
    dropCacheFile(folder.dir);
    const { removed, remaining } = sweepPublicFiles(folder, ledger, new Set(), writer);
    removed.push(...sweepOwnFolder(OWN_FOLDER, new Set([LEDGER_PATH]), writer));
    writer.remove(LEDGER_PATH);
    const restored = restorePages(folder, writer);
    writer.remove(OWN_FOLDER);

    const kept = new Set(remaining.filter(([, hash]) => hash !== FOLDER_HASH).map(([path]) => path));
    for (const { path } of leftoversIn(folder, ledger)) kept.add(path);
    const { innerSites } = folder;
    return {
      dir: resolve(dir),
      restored,
      removed,
      kept: [...kept],
      ...(innerSites.length > 0 && { innerSites }),
    };
  });
}

/** Takes our tags out of the pages, and gives those that had some. */
function restorePages({ dir, pages }: SiteFolder, writer: Writer): string[] {
  const restored = new Set<string>();
  const restore = (file: string): void => {
    const before = readIfEditable(join(dir, file));
    const after = before && spliceTags(before, () => "");
    if (!after || after.length === before.length) return;
    if (restored.size === 0) writer.open();
    writer.page(file, after);
    restored.add(file);
  };
  // A page that finds no room is tried again at the end, when all the others have become smaller.
  const later: string[] = [];
  for (const file of pages) {
    try {
      restore(file);
    } catch (error) {
      if (!isOutOfRoom((error as Error).cause)) throw error;
      later.push(file);
    }
  }
  later.forEach(restore);
  return pages.filter((file) => restored.has(file));
}

/** A page that is too large or cannot be read was left alone by the build too. */
function readIfEditable(path: string): Buffer | undefined {
  try {
    return statSync(path).size > MAX_FILE_BYTES + ROOM_FOR_TAGS ? undefined : readFileSync(path);
  } catch {
    return undefined;
  }
}
