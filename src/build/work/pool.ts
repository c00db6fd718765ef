import { inlineRunner, type Runner, threadRunner } from "./runners.ts";
import type { TaskInput, TaskName, TaskResult } from "./tasks.ts";
import type { WorkbenchSetup } from "./workbench.ts";

const MAX_BATCH_SIZE = 32;

/** A thread always has a batch waiting, so it does not idle while this one is busy. */
const BATCHES_IN_FLIGHT = 3;

/** Spreads tasks over threads. Results come back in the order of their inputs, however they were spread. */
export class Pool {
  readonly #runners: Runner[];

  /** With one thread, no worker is started. */
  constructor(threads: number, setup: Omit<WorkbenchSetup, "thread">) {
    const start = threads === 1 ? inlineRunner : threadRunner;
    this.#runners = Array.from({ length: threads }, (_, thread) => start({ ...setup, thread }));
  }

  /** `onResult` sees each thread's results in the order that it produced them. */
  async map<Name extends TaskName>(
    task: Name,
    inputs: TaskInput<Name>[],
    onResult?: (result: TaskResult<Name>) => void,
  ): Promise<TaskResult<Name>[]> {
    const results = new Array<TaskResult<Name>>(inputs.length);
    const lanes = Array.from({ length: BATCHES_IN_FLIGHT }, () => this.#runners).flat();
    let next = 0;
    const drain = async (runner: Runner): Promise<void> => {
      while (next < inputs.length) {
        // Batches shrink toward the end, so that all threads finish together.
        const start = next;
        next += Math.min(Math.ceil((inputs.length - start) / (4 * lanes.length)), MAX_BATCH_SIZE);
        const batch = (await runner.run({ task, inputs: inputs.slice(start, next) })) as TaskResult<Name>[];
        batch.forEach((result, index) => {
          results[start + index] = result;
          onResult?.(result);
        });
      }
    };
    await Promise.all(lanes.map(drain));
    return results;
  }

  /** Runs a task once on every thread. */
  async broadcast<Name extends TaskName>(task: Name, input: TaskInput<Name>): Promise<void> {
    await Promise.all(this.#runners.map((runner) => runner.run({ task, inputs: [input] })));
  }

  async close(): Promise<void> {
    await Promise.all(this.#runners.map((runner) => runner.close()));
  }
}
