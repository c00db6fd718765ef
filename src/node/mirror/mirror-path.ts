/** The mirror of a folder or a file on this machine. That is read where it lies, and only the result is kept. */
import { createHash } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import type { BuildReport, Options, Source } from "../../pipeline/entry.ts";
import { buildInto, cacheFolder, looseSource, RELEASE } from "../../pipeline/entry.ts";
import { namesOf } from "../names/source-names.ts";
import { placeFiles, withMirrorFolder } from "./folder/own-folder.ts";
import { writeState } from "./folder/state.ts";
import type { MirrorProgress } from "./model/report.ts";

export interface PathRequest {
  /** The folder or file to read. Nothing is written there. */
  path: string;
  dir: string;
  options: Options;
  onProgress(progress: MirrorProgress): void;
}

export function mirrorPath({ path, dir, options, onProgress }: PathRequest): Promise<BuildReport> {
  const source = { ...looseSource(path), name: namesOf([path])[0] };
  return withMirrorFolder(dir, realpathSync(path), async (state) => {
    const stamp = stampOf(source);
    // A mirror of release 0.2 holds copies of the pages.
    if (Object.keys(state.files).length > 0) placeFiles(dir, state, {}, String);
    const report = await buildInto(source, { ...options, dir, onProgress });
    writeState(dir, { ...state, stamp, built: { at: Date.now(), release: RELEASE, isWhole: true } });
    return report;
  });
}

/** Changes when anything does that a mirror of `path` was made from. */
export function stampAt(path: string): string {
  return stampOf(looseSource(path));
}

/** A file's size and times stand for its content. */
function stampOf({ folder: { dir, files } }: Source): string {
  const cache = cacheFolder() + sep;
  const hash = createHash("sha256");
  for (const file of files) {
    const path = join(dir, file);
    if ((file.startsWith(".") && file.includes("/")) || path.startsWith(cache)) continue;
    const stats = statSync(path, { throwIfNoEntry: false });
    hash.update(`${file}\0${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}\0`);
  }
  return hash.digest("hex");
}
