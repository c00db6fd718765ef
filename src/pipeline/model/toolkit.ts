import { Writer } from "../folder/writer.ts";
import type { EarlierEntry } from "../plumbing/storage/cache.ts";
import { Store, type StoreHandle } from "../plumbing/storage/store.ts";
import type { Pool } from "../plumbing/threads/pool.ts";

/** What a thread is started with. */
export interface ThreadSetup {
  dir: string;
  targetDir: string;
  dryRun: boolean;
  store: StoreHandle;
  earlierFiles: Toolkit["earlierFiles"];
}

/** What each thread has for its tasks. */
export interface Toolkit {
  /** The real path of the source's folder. */
  dir: string;
  store: Store;
  writer: Writer;
  /** The data files that the last build compressed, by their names in the cache. */
  earlierFiles: Map<string, EarlierEntry | undefined>;
}

export function toolkitOf({ dir, targetDir, dryRun, store, earlierFiles }: ThreadSetup): Toolkit {
  return { dir, store: new Store(store), writer: new Writer(targetDir, dryRun), earlierFiles };
}

export type BuildPool = Pool<ThreadSetup, Toolkit>;
