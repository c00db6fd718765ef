/** The entry point of a worker thread: it answers each batch with its results, in order. */
import { parentPort, workerData } from "node:worker_threads";
import { SitehandError } from "../core/failure.ts";
import { Workbench } from "./plumbing/threads/toolkit.ts";
import { type Batch, runBatch } from "./tasks.ts";

/** An error's class does not cross threads, so one that is meant for the user travels as its message. */
export type Reply = { results: unknown[] } | { problem: string };

const bench = new Workbench(workerData);

parentPort?.on("message", (batch: Batch) => {
  try {
    parentPort?.postMessage({ results: runBatch(batch, bench) } satisfies Reply);
  } catch (error) {
    if (!(error instanceof SitehandError)) throw error;
    parentPort?.postMessage({ problem: error.message } satisfies Reply);
  }
});
