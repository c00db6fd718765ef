import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";
import { messageOf } from "../../core/failure.ts";
import { DIST_FOLDER } from "../../pipeline/entry.ts";
import { trimCache } from "../cache/contents.ts";
import type { PackageState } from "./package-cache.ts";

export type ReadingOutcome = { entry: string; problems: string[] } | { error: string };

interface QueuedPackage {
  state: PackageState;
  /** The lowest is next. */
  place: number;
  end(outcome: ReadingOutcome): void;
}

/** Hands packages to one process, which runs `job.ts` for as long as there are any. Small ones go first. */
export class ReadingQueue {
  readonly #signal: AbortSignal;
  #waiting: QueuedPackage[] = [];
  #isRunning = false;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  read(state: PackageState): Promise<ReadingOutcome> {
    return new Promise((end) => {
      this.#waiting.push({ state, place: state.bytes, end });
      if (!this.#isRunning) void this.#run();
    });
  }

  /** Has a package read next, as a call waits for it. */
  hurry(realDir: string): void {
    for (const reading of this.#waiting) if (reading.state.realDir === realDir) reading.place = -1;
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    let child: ChildProcess | undefined;
    while (this.#waiting.length > 0 && !this.#signal.aborted) {
      const { state, end } = this.#waiting.sort((a, b) => a.place - b.place).shift() as QueuedPackage;
      // If one package ends the process, as by using up its memory, the others get a new one.
      if (!child?.connected) child = this.#start();
      end(await outcomeOf(child, state));
    }
    if (child?.connected) child.disconnect();
    this.#isRunning = false;
    if (!this.#signal.aborted) trimCache();
  }

  #start(): ChildProcess {
    // Our stdout may belong to an MCP client.
    return fork(join(DIST_FOLDER, "package-job.js"), {
      execArgv: [],
      signal: this.#signal,
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    }).on("error", () => {});
  }
}

function outcomeOf(child: ChildProcess, state: PackageState): Promise<ReadingOutcome> {
  return new Promise((resolve) => {
    const end = (outcome: ReadingOutcome): void => {
      child.off("message", end).off("exit", onExit);
      resolve(outcome);
    };
    const onExit = (code: number | null, killedBy: string | null): void =>
      end({ error: `Its reading ended early (${killedBy ?? code}).` });
    child.on("message", end).on("exit", onExit);
    child.send(state, (error) => error && end({ error: messageOf(error) }));
  });
}
