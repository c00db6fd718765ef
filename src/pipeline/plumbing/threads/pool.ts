import type { Task, TaskSet } from "./tasks.ts";
import { mainThread, type Thread, workerThread } from "./thread.ts";

const MAX_BATCH_SIZE = 32;

/** A worker always has batches waiting, so it does not idle while the main thread is busy. */
const BATCHES_IN_FLIGHT = 4;

export interface MapOptions<Result, Shared> {
  /** The task's third argument. It is sent to each thread once. */
  shared?: Shared;
  /** Sees each result as it arrives. */
  onResult?: (result: Result) => void;
  /** The main thread takes inputs only when this is done. It must run `inTurns`, to keep the workers supplied. */
  ownWork?: Promise<unknown>;
}

/** Spreads tasks over threads. */
export class Pool<Setup, Tools> {
  readonly #tasks: TaskSet<Setup, Tools>["tasks"];
  readonly #main: Thread;
  readonly #workers: Thread[];

  /** The main thread is one of the `threads`. `script` serves the same `taskSet` in each of the others. */
  constructor(threads: number, taskSet: TaskSet<Setup, Tools>, script: string, setup: Setup) {
    this.#tasks = taskSet.tasks;
    this.#main = mainThread(taskSet, setup);
    this.#workers = Array.from({ length: threads - 1 }, () => workerThread(script, setup));
  }

  /** Runs a task for each input. The results are in the order of the inputs, whichever thread made them. */
  async map<Input, Result, Shared = undefined>(
    task: Task<Input, Result, Tools, Shared>,
    inputs: Input[],
    { shared, onResult, ownWork }: MapOptions<Awaited<Result>, Shared> = {},
  ): Promise<Awaited<Result>[]> {
    const name = Object.keys(this.#tasks).find((key) => this.#tasks[key] === task);
    if (name === undefined) throw new Error(`The threads do not know the task ${task.name}.`);
    const results = new Array<Awaited<Result>>(inputs.length);
    const lanes = Array.from({ length: BATCHES_IN_FLIGHT }, () => this.#workers).flat();
    const hasShared = new Set<Thread>();
    let next = 0;
    const drain = async (thread: Thread, maxBatchSize: number): Promise<void> => {
      while (next < inputs.length) {
        // Batches shrink toward the end, so that all threads finish together.
        const start = next;
        next += Math.min(Math.ceil((inputs.length - start) / (4 * (lanes.length + 1))), maxBatchSize);
        const batch = {
          task: name,
          inputs: inputs.slice(start, next),
          ...(!hasShared.has(thread) && { shared }),
        };
        hasShared.add(thread);
        for (const [index, result] of ((await thread.run(batch)) as Awaited<Result>[]).entries()) {
          results[start + index] = result;
          onResult?.(result);
        }
      }
    };
    await Promise.all([
      ...lanes.map((worker) => drain(worker, MAX_BATCH_SIZE)),
      // One input at a time, as the workers get nothing new while the main thread runs a batch.
      Promise.resolve(ownWork).then(() => drain(this.#main, 1)),
    ]);
    return results;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#workers, this.#main].map((thread) => thread.close()));
  }
}
