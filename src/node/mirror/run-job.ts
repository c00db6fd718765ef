import { fork } from "node:child_process";
import { join } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { DIST_FOLDER } from "../../pipeline/entry.ts";
import type { HeaderList } from "./fetch/request.ts";
import { takeSlot } from "./fetch/slots.ts";
import type { Reach } from "./model/limits.ts";
import type { MirrorProgress } from "./model/report.ts";

export interface MirrorJob {
  /** A URL, or a folder's real path. */
  location: string;
  isUrl: boolean;
  dir: string;
  headers: HeaderList;
  limits: Reach;
  onlyMissing?: boolean;
}

/** The job asks for a slot before each request, and says when it is done with it. */
export type JobMessage =
  { progress: MirrorProgress } | { problems: string[] } | { error: string } | { slot: number; host?: string };

/** Runs `job.ts`, and gives what the user should be told. */
export function runJob(
  job: MirrorJob,
  onProgress: (progress: MirrorProgress) => void,
  signal: AbortSignal,
): Promise<string[]> {
  return new Promise((resolve, reject) => {
    // Our stdout may belong to an MCP client.
    const child = fork(join(DIST_FOLDER, "mirror-job.js"), {
      execArgv: [],
      signal,
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const slots = new Map<number, Promise<() => void>>();
    const release = (slot: number): void => {
      void slots.get(slot)?.then((giveBack) => giveBack());
      slots.delete(slot);
    };
    const grant = (slot: number, host: string): void => {
      slots.set(slot, takeSlot(host));
      // The job may have ended by then, which is reported in its own way.
      void slots.get(slot)?.then(() => child.send(slot, () => {}));
    };
    child.on("close", () => [...slots.keys()].forEach(release));
    child.on("message", (message: JobMessage) => {
      if ("progress" in message) onProgress(message.progress);
      else if ("problems" in message) resolve(message.problems);
      else if ("error" in message) reject(new SitehandError(message.error));
      else if (message.host) grant(message.slot, message.host);
      else release(message.slot);
    });
    child.on("error", reject);
    child.on("close", (code, killedBy) =>
      reject(
        new SitehandError(`The mirroring of ${job.location} ended early (${killedBy ?? code}); try again.`),
      ),
    );
    child.send(job);
  });
}
