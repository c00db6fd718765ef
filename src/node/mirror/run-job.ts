import { fork } from "node:child_process";
import { join } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { DIST_FOLDER } from "../../pipeline/entry.ts";
import type { HeaderList } from "./fetch/request.ts";
import type { Limits } from "./model/limits.ts";
import type { MirrorProgress } from "./model/report.ts";

export interface MirrorJob {
  /** A URL, or a folder's real path. */
  location: string;
  isUrl: boolean;
  dir: string;
  headers: HeaderList;
  limits: Partial<Limits>;
}

export type JobMessage = { progress: MirrorProgress } | { problems: string[] } | { error: string };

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
    child.on("message", (message: JobMessage) => {
      if ("progress" in message) onProgress(message.progress);
      else if ("problems" in message) resolve(message.problems);
      else reject(new SitehandError(message.error));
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
