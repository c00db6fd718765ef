import { statSync } from "node:fs";
import { join, sep } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import type { BuildReport, Options } from "../../pipeline/entry.ts";
import { cacheFolder, scanFolder } from "../../pipeline/entry.ts";
import { buildMirror } from "./build-mirror.ts";
import { placeFiles, withMirrorFolder } from "./folder/own-folder.ts";
import type { MirroredFile } from "./folder/state.ts";
import type { MirrorProgress } from "./model/report.ts";

/** What a build may read: pages, what they load, feeds, sitemaps and the site's rules. Some have no ending. */
const READ_BY_BUILD =
  /^(?!(?:.*\/)?\.).*(?:\.(?:html?|md|markdown|json|ya?ml|m?js|xml|rss|atom)$|^robots\.txt$|(?:^|\/)[^./]+$)/is;

export interface FolderRequest {
  /** The folder to read. Nothing is written there. */
  source: string;
  dir: string;
  options: Options;
  onProgress(progress: MirrorProgress): void;
}

/** Copies a folder's pages to `dir` and builds them there. */
export function mirrorFolder(request: FolderRequest): Promise<BuildReport> {
  const { source, dir } = request;
  return withMirrorFolder(dir, source, (state) => {
    const files = filesToCopy(source);
    // Until the build has ended, the copy must not count as up to date.
    if (state.built) state.built.isWhole = false;
    placeFiles(dir, state, files, (file) => join(source, file));
    return buildMirror(dir, state, request, true);
  });
}

/** The files to copy. A file's size and times stand for its content. */
export function filesToCopy(source: string): Record<string, MirroredFile> {
  const { dir, files, pages } = scanFolder(source);
  if (pages.length === 0)
    throw new SitehandError(`The folder ${source} holds no HTML pages; name a folder that does.`);
  const cache = cacheFolder() + sep;
  const wanted = [...files].filter((file) => READ_BY_BUILD.test(file) && !join(dir, file).startsWith(cache));
  return Object.fromEntries(
    wanted.map((file) => {
      const { size, mtimeMs, ctimeMs } = statSync(join(dir, file));
      return [file, { body: `${size} ${mtimeMs} ${ctimeMs}` }];
    }),
  );
}
