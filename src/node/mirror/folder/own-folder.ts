/** Makes a mirror's folder, and changes the site's files in it. */
import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { SitehandError } from "../../../core/failure.ts";
import {
  isOutOfRoom,
  LEDGER_PATH,
  readLedger,
  serializeLedger,
  withLock,
  writeError,
} from "../../../pipeline/entry.ts";
import {
  type MirroredFile,
  type MirrorState,
  OWN_FOLDER,
  readState,
  writeState,
  writeWhole,
} from "./state.ts";
import { hasFetchedPages } from "./store.ts";

/** Another process may be fetching the same site, as when two editor windows start the same server. */
const MAX_WAIT_MS = 60 * 60 * 1000;

/** Runs `work` as the only writer of the mirror of `source` in `dir`. The folder must be new, empty, or that mirror. */
export async function withMirrorFolder<T>(
  dir: string,
  source: string,
  work: (state: MirrorState) => Promise<T>,
): Promise<T> {
  const own = join(dir, OWN_FOLDER);
  if (
    existsSync(dir) &&
    !existsSync(own) &&
    !(statSync(dir).isDirectory() && readdirSync(dir).length === 0)
  ) {
    throw new SitehandError(
      `${dir} exists and is not a mirror that sitehand made, so nothing was written; name a new or empty folder.`,
    );
  }
  let firstMade: string | undefined;
  const alone = (): Promise<T> => {
    const state = readState(dir) ?? { source, visits: [], files: {} };
    if (state.source !== source && state.under !== source)
      throw new SitehandError(`${dir} is a mirror of ${state.source}; name another folder for ${source}.`);
    return work(state);
  };
  try {
    firstMade = mkdirSync(own, { recursive: true });
    return await withLock(join(own, "lock"), alone, MAX_WAIT_MS);
  } catch (error) {
    // A first run that got no page, as with a mistyped URL, leaves nothing behind.
    if (firstMade && !readState(dir) && !hasFetchedPages(dir)) {
      rmSync(own, { recursive: true, force: true });
      if (firstMade !== own && readdirSync(dir).length === 0) rmdirSync(dir);
    }
    throw isOutOfRoom(error) ? writeError(dir, error) : error;
  }
}

/** Lets only its owner into a folder, as that may hold pages from behind a login. */
export function keepPrivate(dir: string): void {
  chmodSync(dir, 0o700);
}

/** Makes the site's files in `dir` be `files`. `sourceOf` gives the path to copy a changed one from. */
export function placeFiles(
  dir: string,
  state: MirrorState,
  files: Record<string, MirroredFile>,
  sourceOf: (file: string, body: string) => string,
): void {
  const root = realpathSync(dir);
  const changed = Object.entries(files).filter(
    ([file, { body }]) => state.files[file]?.body !== body || !existsSync(join(root, file)),
  );
  // Recorded first, so that a run that is killed now leaves no file that the next one does not know.
  for (const [file, entry] of changed) state.files[file] = { ...entry, body: "" };
  writeState(dir, state);
  for (const file of Object.keys(state.files)) if (!Object.hasOwn(files, file)) remove(root, file);
  takeOverFromBuild(root, files);
  for (const [file, { body }] of changed) {
    const path = pathInside(root, file);
    mkdirSync(dirname(path), { recursive: true });
    rmSync(path, { force: true });
    copyFileSync(sourceOf(file, body), path, constants.COPYFILE_FICLONE);
  }
  state.files = files;
  writeState(dir, state);
}

/** A fetched `a.md` may come where the last build put the twin of `a.html`. The next build must not take it for its own. */
function takeOverFromBuild(root: string, files: Record<string, MirroredFile>): void {
  const entries = [...readLedger(root)].flatMap(([path, hashes]) =>
    [...hashes].map((hash): [string, string] => [path, hash]),
  );
  const others = entries.filter(([path]) => !Object.hasOwn(files, path));
  if (others.length < entries.length) writeWhole(join(root, LEDGER_PATH), serializeLedger(others));
}

function remove(root: string, file: string): void {
  const path = pathInside(root, file);
  rmSync(path, { force: true });
  for (let folder = dirname(path); folder !== root; folder = dirname(folder)) {
    if (!existsSync(folder) || readdirSync(folder).length > 0) return;
    rmdirSync(folder);
  }
}

/** A file's full path. Throws if a symbolic link in the folder would lead it outside. */
function pathInside(root: string, file: string): string {
  const path = join(root, file);
  let folder = dirname(path);
  while (!existsSync(folder)) folder = dirname(folder);
  if (`${realpathSync(folder)}${sep}`.startsWith(root + sep)) return path;
  throw new SitehandError(`${folder} leads outside the mirror's folder; remove that link.`);
}
