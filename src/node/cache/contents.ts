/** Lists what the cache holds, and keeps it within its size. */
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { MANIFEST_PATH } from "../../core/format/manifest.ts";
import { dropCacheFile, MIRROR_FOLDER, MIRROR_STATE, mirrorOriginOf } from "../../pipeline/entry.ts";
import { namesOf } from "../names/source-names.ts";
import { entriesIn, IN_USE, PACKAGE_NOTE } from "./shelves.ts";

export interface CachedSource {
  name: string;
  kind: "mirror" | "package";
  /** The URL or path of a mirror. */
  source?: string;
  dir: string;
  bytes: number;
  /** When it was last fetched or read, and when a server or a command last opened it, in ISO 8601. */
  updated: string;
  used: string;
}

const DEFAULT_MAX_MB = 2000;

/** What a killed run left is deleted once it is this old. */
const UNFINISHED_MS = 60 * 60 * 1000;

/** The most recently used comes first. A folder that sitehand did not make is never listed, and so never deleted. */
export function cachedSources(): CachedSource[] {
  const mirrors = entriesIn("mirrors")
    .filter((dir) => existsSync(join(dir, MIRROR_FOLDER)))
    .map((dir) => ({ dir, source: mirrorOriginOf(dir)?.source }));
  const names = namesOf(mirrors.map(({ dir, source }) => source ?? dir));
  const packages = entriesIn("packages").filter((dir) => existsSync(join(dir, PACKAGE_NOTE)));
  return [
    ...mirrors.map(({ dir, source }, at) => ({
      name: names[at] as string,
      kind: "mirror" as const,
      source,
      ...factsOf(dir),
    })),
    ...packages.map((dir) => ({
      name: readFileSync(join(dir, PACKAGE_NOTE), "utf8"),
      kind: "package" as const,
      ...factsOf(dir),
    })),
  ].sort((a, b) => b.used.localeCompare(a.used));
}

/** Deletes a mirror or a package, and with it the text that a build kept of its pages. */
export function removeFromCache(dir: string): void {
  if (existsSync(dir)) dropCacheFile(realpathSync(dir));
  rmSync(dir, { recursive: true, force: true });
}

/** Deletes what was used longest ago, until the rest is within the limit. */
export function trimCache(): void {
  try {
    const sources = cachedSources();
    let excess = sources.reduce((sum, { bytes }) => sum + bytes, 0) - maxCacheBytes();
    for (const { dir, bytes } of sources.reverse()) {
      if (excess <= 0 || IN_USE.has(dir)) continue;
      removeFromCache(dir);
      excess -= bytes;
    }
    for (const dir of entriesIn("packages"))
      if (basename(dir).startsWith(".new-") && Date.now() - lstatSync(dir).mtimeMs > UNFINISHED_MS)
        removeFromCache(dir);
  } catch {
    // Another process is changing the cache, and will trim it when it has finished.
  }
}

export function maxCacheBytes(): number {
  const megabytes = Number(process.env.SITEHAND_CACHE_MB);
  return 1e6 * (megabytes > 0 ? megabytes : DEFAULT_MAX_MB);
}

function factsOf(dir: string): Pick<CachedSource, "dir" | "bytes" | "updated" | "used"> {
  const { mtime } = lstatSync(dir);
  const built = [MIRROR_STATE, MANIFEST_PATH].map((file) => join(dir, file)).find(existsSync);
  return {
    dir,
    bytes: bytesIn(dir),
    updated: (built ? lstatSync(built).mtime : mtime).toISOString(),
    used: mtime.toISOString(),
  };
}

function bytesIn(dir: string): number {
  return readdirSync(dir, { withFileTypes: true }).reduce((sum, entry) => {
    const path = join(dir, entry.name);
    return (
      sum + (entry.isDirectory() ? bytesIn(path) : (lstatSync(path, { throwIfNoEntry: false })?.size ?? 0))
    );
  }, 0);
}
