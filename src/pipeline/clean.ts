import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { OWN_FOLDER } from "../core/format/manifest.ts";
import type { CleanReport } from "./model/report.ts";
import { twinNamesOf, unrecordedTwins } from "./output/twin-names.ts";
import { FOLDER_HASH, LEDGER_PATH, readLedger } from "./plumbing/folder/ledger.ts";
import { sweepOwnFolder, sweepPublicFiles } from "./plumbing/folder/sweep.ts";
import { Writer } from "./plumbing/folder/writer.ts";
import { dropCacheFile } from "./plumbing/storage/cache-file.ts";
import { MAX_PAGE_BYTES } from "./source/document.ts";
import { spliceTags } from "./source/head-splice.ts";
import { scanFolder } from "./source/scan.ts";

/** A page within the limit may be past it once it has our tags. */
const ROOM_FOR_TAGS = 1024 * 1024;

/** Takes out all that `build` added. The ledger goes last, so that a run that is cut short can be repeated. */
export async function clean({ dir }: { dir: string }): Promise<CleanReport> {
  const folder = scanFolder(dir);
  const ledger = readLedger(folder.dir);
  dropCacheFile(folder.dir);
  const writer = new Writer(folder.dir, false);
  const restored: string[] = [];
  for (const file of folder.pages) {
    const before = readIfEditable(join(folder.dir, file));
    const after = before && spliceTags(before, () => "");
    if (!after || after.length === before.length) continue;
    if (restored.length === 0) writer.open();
    writer.page(file, after);
    restored.push(file);
  }
  const { removed, remaining } = sweepPublicFiles(folder, ledger, new Set(), writer);
  removed.push(...sweepOwnFolder(OWN_FOLDER, new Set([LEDGER_PATH]), writer));
  writer.remove(OWN_FOLDER);
  const edited = remaining.filter(([, hash]) => hash !== FOLDER_HASH).map(([path]) => path);
  const kept = [...edited, ...unrecordedTwins(folder.pages.flatMap(twinNamesOf), folder, ledger)];
  return { dir: resolve(dir), restored, removed, kept };
}

/** A page that is too large or cannot be read was left alone by the build too. */
function readIfEditable(path: string): Buffer | undefined {
  try {
    return statSync(path).size > MAX_PAGE_BYTES + ROOM_FOR_TAGS ? undefined : readFileSync(path);
  } catch {
    return undefined;
  }
}
