import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { SiteFolder } from "./folder/site-folder.ts";
import { PACKED_PREFIX } from "./model/data-files.ts";
import { PageStore } from "./model/page-store.ts";
import type { SiteRule } from "./model/site-rule.ts";
import type { Source } from "./model/source.ts";
import type { BuildPool } from "./model/toolkit.ts";
import type { Settings } from "./options/settings.ts";
import { DIST_FOLDER } from "./plumbing/release.ts";
import { BuildCache } from "./plumbing/storage/cache.ts";
import { Store } from "./plumbing/storage/store.ts";
import { Pool } from "./plumbing/threads/pool.ts";
import { TASKS } from "./tasks.ts";

/** A thread pays for its start only if it has this many bytes to read. */
const BYTES_PER_THREAD = 3_000_000;

/** What one build works with. */
export interface Job {
  settings: Settings;
  source: Source;
  /** What the source's own rule files say. None, if the result is not published. */
  rules: SiteRule[];
  /** Where the result is written. Its HTML pages, if it has any, get our tags. */
  target: SiteFolder;
  pool: BuildPool;
  store: PageStore;
  cache: BuildCache;
}

/** Starts the threads, the store and the cache for `work`, and closes them however it ends. */
export async function runJob<T>(
  { settings, source, rules, target }: Pick<Job, "settings" | "source" | "rules" | "target">,
  work: (job: Job) => Promise<T>,
): Promise<T> {
  const store = new PageStore(Store.create().handle);
  const cache = new BuildCache(target.dir, settings.cache);
  const earlierFiles = cache.earlierWith(PACKED_PREFIX);
  const setup = {
    dir: source.folder.dir,
    targetDir: target.dir,
    dryRun: settings.dryRun,
    store: store.handle,
    earlierFiles,
  };
  const pool = new Pool(settings.threads ?? threadsFor(source), TASKS, join(DIST_FOLDER, "thread.js"), setup);
  try {
    return await work({ settings, source, rules, target, pool, store, cache });
  } finally {
    await pool.close();
    cache.close();
    store.close();
  }
}

function threadsFor({ folder, documents }: Source): number {
  const cores = availableParallelism();
  let bytes = 0;
  for (const { file } of documents) {
    bytes += statSync(join(folder.dir, file), { throwIfNoEntry: false })?.size ?? 0;
    if (bytes >= cores * BYTES_PER_THREAD) break;
  }
  return Math.max(1, Math.min(cores, documents.length, Math.floor(bytes / BYTES_PER_THREAD)));
}
