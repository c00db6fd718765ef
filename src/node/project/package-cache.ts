/**
 * What was read of each package, in the user's cache. An entry is named after the content of the package's docs, so
 * projects share it, and a patched package has another one. Once it is in place, only its stamps change.
 */
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { MANIFEST_PATH } from "../../core/format/manifest.ts";
import { buildInto, codeFingerprint, packageFiles, packageSource } from "../../pipeline/entry.ts";
import { entriesIn, PACKAGE_NOTE, shelfOf } from "../cache/shelves.ts";

/** A package's docs on the disk at one moment. */
export interface PackageState {
  id: string;
  realDir: string;
  files: string[];
  bytes: number;
  /** A hash of the files' places, sizes and times. It is quick to make, and stands for the content in this folder. */
  stamp: string;
}

const OPTIONS = {
  preset: "docs",
  twins: false,
  inject: false,
  cache: false,
  siteRules: false,
  lang: "en",
  // Where a guide and a comment say the same, the guide has the example and the context.
  boost: { "**/*.d.{ts,mts,cts}": 0.9 },
} as const;

let fingerprint: string | undefined;

function newHash(): ReturnType<typeof createHash> {
  fingerprint ??= codeFingerprint();
  return createHash("sha256").update(fingerprint);
}

export function stateOf({ id, realDir }: Pick<PackageState, "id" | "realDir">): PackageState {
  // The README of an `@types` package only says how to install it, and repeats the declarations.
  const files = packageFiles(realDir).filter((file) => !(id.startsWith("@types/") && file === "README.md"));
  const hash = newHash().update(realDir);
  let bytes = 0;
  for (const file of files) {
    const { size, mtimeMs, ctimeMs } = statSync(`${realDir}/${file}`);
    hash.update(`\0${file}\0${size} ${mtimeMs} ${ctimeMs}`);
    bytes += size;
  }
  return { id, realDir, files, bytes, stamp: hash.digest("hex").slice(0, 32) };
}

/** The folder of the entry for this state, if the cache has it. */
export function cachedEntry(state: PackageState): string | undefined {
  const ofVersion = entriesIn("packages").filter((dir) => dir.startsWith(prefixOf(state)) && isWhole(dir));
  if (ofVersion.length === 0) return undefined;
  const known = ofVersion.find((dir) => existsSync(stampPath(dir, state)));
  if (known) return known;
  const dir = entryFor(state);
  if (!ofVersion.includes(dir)) return undefined;
  addStamp(dir, state);
  return dir;
}

export function isWhole(entry: string): boolean {
  return existsSync(join(entry, MANIFEST_PATH));
}

/** Reads a package into the cache. Another process may do the same meanwhile, so the entry appears by a rename. */
export async function readIntoCache(state: PackageState): Promise<{ entry: string; problems: string[] }> {
  const entry = entryFor(state);
  mkdirSync(shelfOf("packages"), { recursive: true, mode: 0o700 });
  const dir = mkdtempSync(join(shelfOf("packages"), ".new-"));
  try {
    const { warnings } = await buildInto(packageSource(state.realDir, state.files), {
      ...OPTIONS,
      dir,
      title: state.id,
    });
    // Otherwise other projects would get this text for the content that the entry is named after.
    if (stateOf(state).stamp !== state.stamp)
      throw new SitehandError("It changed while it was read; call again.");
    writeFileSync(join(dir, PACKAGE_NOTE), state.id);
    if (!isWhole(entry)) place(dir, entry);
    addStamp(entry, state);
    const problems = warnings
      .filter(({ code }) => code === "source-unreadable")
      .map(({ message }) => message);
    return { entry, problems };
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

function place(dir: string, entry: string): void {
  try {
    rmSync(entry, { recursive: true, force: true });
    renameSync(dir, entry);
  } catch (error) {
    if (!isWhole(entry)) throw error;
  }
}

function prefixOf({ id }: PackageState): string {
  return join(
    shelfOf("packages"),
    `${id
      .replace(/[^\w@.-]+/g, "+")
      .replace(/^\./, "")
      .slice(0, 80)}-`,
  );
}

function entryFor(state: PackageState): string {
  const hash = newHash();
  for (const file of state.files) {
    const bytes = readFileSync(join(state.realDir, file));
    hash.update(`\0${file}\0${bytes.length}\0`).update(bytes);
  }
  return prefixOf(state) + hash.digest("hex").slice(0, 24);
}

function stampPath(entry: string, { stamp }: PackageState): string {
  return join(entry, `.stamp-${stamp}`);
}

function addStamp(entry: string, state: PackageState): void {
  try {
    writeFileSync(stampPath(entry, state), "");
  } catch {
    // With a cache that is read-only, the next start compares the content again.
  }
}
