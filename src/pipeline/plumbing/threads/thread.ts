/** Both ends of a thread: the one that the pool holds, and the one that runs in a worker. */
import { setImmediate } from "node:timers/promises";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { SitehandError } from "../../../core/failure.ts";
import { type Batch, batchRunner, type TaskSet } from "./tasks.ts";

/** Runs batches one after another, in the order given. */
export interface Thread {
  run(batch: Batch): Promise<unknown[]>;
  close(): Promise<unknown>;
}

/** An error loses its class between threads, so one that is meant for the user is sent as its message. */
type BatchReply = { results: unknown[] } | { problem: string };

/** The calling thread. It lets the event loop run before each batch. */
export function mainThread<Setup, Tools>(taskSet: TaskSet<Setup, Tools>, setup: Setup): Thread {
  const runBatch = batchRunner(taskSet, setup);
  let closed = false;
  return {
    async run(batch) {
      await setImmediate();
      if (closed) throw new Error("The build has ended.");
      return runBatch(batch);
    },
    async close() {
      closed = true;
    },
  };
}

/** Starts a worker on a script that calls `serveTasks`. */
export function workerThread(script: string, setup: unknown): Thread {
  const worker = new Worker(script, {
    workerData: setup,
    // The host's own flags, such as a loader, are not meant for this script.
    execArgv: [],
    // A page's tree is soon garbage. If it fits in the young generation, it is never copied.
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  const waiting: { resolve(results: unknown[]): void; reject(error: unknown): void }[] = [];
  let crash: unknown;
  worker.on("message", (reply: BatchReply) => {
    if ("results" in reply) waiting.shift()?.resolve(reply.results);
    else waiting.shift()?.reject(new SitehandError(reply.problem));
  });
  worker.on("error", (error) => {
    crash = error;
    for (const { reject } of waiting.splice(0)) reject(error);
  });
  return {
    run: (batch) =>
      new Promise((resolve, reject) => {
        if (crash) return reject(crash);
        waiting.push({ resolve, reject });
        worker.postMessage(batch);
      }),
    close: () => worker.terminate(),
  };
}

/** In a worker, answers each batch with its results. */
export function serveTasks<Setup, Tools>(taskSet: TaskSet<Setup, Tools>): void {
  const runBatch = batchRunner(taskSet, workerData);
  let last = Promise.resolve();
  // A batch waits for the one before it, as the pool takes the replies to be in order.
  parentPort?.on("message", (batch: Batch) => {
    last = last.then(async () => parentPort?.postMessage(await replyTo(runBatch(batch))));
  });
}

async function replyTo(results: Promise<unknown[]>): Promise<BatchReply> {
  try {
    return { results: await results };
  } catch (error) {
    if (!(error instanceof SitehandError)) throw error;
    return { problem: error.message };
  }
}
