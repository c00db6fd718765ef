import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { SitehandError } from "../../../core/failure.ts";
import { type Batch, runBatch } from "../../tasks.ts";
import type { Reply } from "../../thread.ts";
import { DIST_FOLDER } from "../release.ts";
import { Workbench, type WorkbenchSetup } from "./toolkit.ts";

/** Somewhere to run batches, one after another in the order given. */
export interface Runner {
  run(batch: Batch): Promise<unknown[]>;
  close(): Promise<unknown>;
}

/** Runs batches on this thread. */
export function inlineRunner(setup: WorkbenchSetup): Runner {
  const bench = new Workbench(setup);
  let closed = false;
  return {
    async run(batch) {
      await setImmediate();
      if (closed) throw new Error("The build has ended.");
      return runBatch(batch, bench);
    },
    async close() {
      closed = true;
    },
  };
}

/** Runs batches on a thread of its own. */
export function threadRunner(setup: WorkbenchSetup): Runner {
  const worker = new Worker(join(DIST_FOLDER, "thread.js"), {
    workerData: setup,
    // The host's own flags, such as a loader, are not meant for this file.
    execArgv: [],
    // A page's tree is garbage soon; a young generation that holds it whole saves copying it.
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  const waiting: { resolve(results: unknown[]): void; reject(error: unknown): void }[] = [];
  let crash: unknown;
  worker.on("message", (reply: Reply) => {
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
