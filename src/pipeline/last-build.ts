/**
 * What a site's last build was given, and what it reported. That names private pages, so it is kept in the site's
 * cache and never in the site.
 */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MANIFEST_PATH } from "../core/format/manifest.ts";
import type { Job } from "./job.ts";
import type { BuildReport } from "./model/report.ts";
import type { BuildOptions } from "./options/types.ts";
import { BuildCache, recall, remember } from "./plumbing/storage/cache.ts";
import { dropCacheFile } from "./plumbing/storage/cache-file.ts";
import { encodePart, jsonPart } from "./plumbing/storage/store.ts";
import { realFolder } from "./source/scan.ts";

export interface LastBuild {
  /** Less those that are functions. */
  options: BuildOptions;
  report: BuildReport;
}

const RECORD = jsonPart<LastBuild>("last build");

export function keepLastBuild({ settings, cache, store, target }: Job, last: LastBuild): void {
  if (settings.dryRun) return;
  // Otherwise the record of an earlier build could pass for this one's.
  if (!settings.cache) dropCacheFile(target.dir);
  cache.keep(
    RECORD.name,
    remember(store, undefined, identityOf(target.dir), () => [encodePart(RECORD, last)]),
  );
}

/** It is unknown if the build in `dir` was made somewhere else, by another release, or with the cache off. */
export function lastBuildOf(dir: string): LastBuild | undefined {
  const real = realFolder(dir);
  const cache = new BuildCache(real, true);
  try {
    const earlier = cache.earlier(RECORD.name);
    const bytes = earlier && recall(earlier, identityOf(real));
    return bytes && RECORD.decode(bytes);
  } finally {
    cache.close();
  }
}

/** Tells one build from another, and from the same build in another folder. */
function identityOf(dir: string): (string | Buffer)[] {
  const manifest = join(dir, MANIFEST_PATH);
  return [dir, existsSync(manifest) ? readFileSync(manifest) : ""];
}
