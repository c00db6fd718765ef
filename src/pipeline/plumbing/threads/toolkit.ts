import { Writer } from "../folder/writer.ts";
import type { EarlierEntry } from "../storage/cache.ts";
import { Store, type StoreHandle } from "../storage/store.ts";

/** What a thread is started with. */
export interface ThreadSetup {
  dir: string;
  dryRun: boolean;
  store: StoreHandle;
  earlierFiles: Toolkit["earlierFiles"];
}

/** What each thread has for its tasks. */
export interface Toolkit {
  /** The real path of the site's folder. */
  dir: string;
  store: Store;
  writer: Writer;
  /** The data files that the last build compressed, by their names in the cache. */
  earlierFiles: Map<string, EarlierEntry | undefined>;
}

/** Work that any thread can do. Its input and result are plain data. `shared` is the same for many inputs. */
export type Task<Input, Result, Shared = undefined> = (
  input: Input,
  toolkit: Toolkit,
  shared: Shared,
) => Result;

/** The tasks that threads know, by name. */
export type Tasks = Record<string, Task<never, unknown, never>>;

/** Some inputs of one task, as they are sent to a thread. */
export interface Batch {
  task: string;
  inputs: unknown[];
  /** Left out if the thread has it from an earlier batch of this task. */
  shared?: unknown;
}

/** Gives the function with which one thread runs its batches. */
export function batchRunner(tasks: Tasks, setup: ThreadSetup): (batch: Batch) => unknown[] {
  const { dir, dryRun, store, earlierFiles } = setup;
  const toolkit: Toolkit = { dir, store: new Store(store), writer: new Writer(dir, dryRun), earlierFiles };
  const sharedByTask = new Map<string, unknown>();
  return (batch) => {
    if ("shared" in batch) sharedByTask.set(batch.task, batch.shared);
    const run = tasks[batch.task] as Task<unknown, unknown, unknown>;
    return batch.inputs.map((input) => run(input, toolkit, sharedByTask.get(batch.task)));
  };
}
