import type { TaskInput, TaskName, TaskResult } from "../../tasks.ts";
import { inlineRunner, type Runner, threadRunner } from "./runners.ts";
import type { WorkbenchSetup } from "./toolkit.ts";

const MAX_BATCH_SIZE = 32;

/** A worker always has batches waiting, so it does not idle while this thread is busy. */
const BATCHES_IN_FLIGHT = 4;

/** Spreads tasks over threads. Results come back in the order of their inputs, however they were spread. */
export class Pool {
  readonly #inline: Runner;
  readonly #workers: Runner[];

  /** This thread is one of the `threads`, so no worker is started for just one. */
  constructor(threads: number, setup: Omit<WorkbenchSetup, "thread">) {
    this.#inline = inlineRunner({ ...setup, thread: 0 });
    this.#workers = Array.from({ length: threads - 1 }, (_, index) =>
      threadRunner({ ...setup, thread: index + 1 }),
    );
  }

  /**
   * `onResult` sees each thread's results in the order that it produced them. This thread joins in once its
   * `ownWork` is done, which must run `inTurns` so that the workers are kept supplied.
   */
  async map<Name extends TaskName>(
    task: Name,
    inputs: TaskInput<Name>[],
    onResult?: (result: TaskResult<Name>) => void,
    ownWork?: Promise<unknown>,
  ): Promise<TaskResult<Name>[]> {
    const results = new Array<TaskResult<Name>>(inputs.length);
    const lanes = Array.from({ length: BATCHES_IN_FLIGHT }, () => this.#workers).flat();
    let next = 0;
    const drain = async (runner: Runner, maxBatchSize: number): Promise<void> => {
      while (next < inputs.length) {
        // Batches shrink toward the end, so that all threads finish together.
        const start = next;
        next += Math.min(Math.ceil((inputs.length - start) / (4 * (lanes.length + 1))), maxBatchSize);
        const batch = (await runner.run({ task, inputs: inputs.slice(start, next) })) as TaskResult<Name>[];
        batch.forEach((result, index) => {
          results[start + index] = result;
          onResult?.(result);
        });
      }
    };
    await Promise.all([
      ...lanes.map((worker) => drain(worker, MAX_BATCH_SIZE)),
      // One at a time, as the workers get nothing new while this thread runs a batch.
      Promise.resolve(ownWork).then(() => drain(this.#inline, 1)),
    ]);
    return results;
  }

  /** Runs a task once on every thread. */
  async broadcast<Name extends TaskName>(task: Name, input: TaskInput<Name>): Promise<void> {
    await Promise.all(
      [...this.#workers, this.#inline].map((runner) => runner.run({ task, inputs: [input] })),
    );
  }

  async close(): Promise<void> {
    await Promise.all([...this.#workers, this.#inline].map((runner) => runner.close()));
  }
}
