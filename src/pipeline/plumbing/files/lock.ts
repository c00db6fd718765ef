/** Lets one run at a time change a folder. */
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { SitehandError } from "../../../core/failure.ts";
import { LOCK_FILE_CALLS } from "./lock-file.ts";

/** The lock's name in a site's folder. It is there only while a build or a clean runs. */
export const LOCK_NAME = ".sitehand-lock";

/** A holder renews its lock every second. If it has not done so for this long, others may take the lock. */
const STALE_MS = 30_000;
const MAX_WAIT_MS = 120_000;
const POLL_MS = 100;

/** Runs `work` while it holds the lock file at `path`. If another run holds that, it waits first. */
export async function withLock<T>(path: string, work: () => Promise<T>, maxWaitMs = MAX_WAIT_MS): Promise<T> {
  let isLost = false;
  const release = await acquire(path, maxWaitMs, () => {
    isLost = true;
  });
  try {
    const result = await work();
    if (!isLost) return result;
    throw new SitehandError(`Another program changed ${dirname(path)} while sitehand ran; run it again.`);
  } finally {
    await release?.().catch(ignore);
  }
}

/** Gives nothing where no file can be made. The work goes on then, as it may be what frees a full disk. */
async function acquire(
  path: string,
  maxWaitMs: number,
  onCompromised: () => void,
): Promise<(() => Promise<void>) | undefined> {
  // Node ignores this signal, so a write past `ulimit -f` is an ordinary error. The library would make it fatal.
  if (!process.listeners("SIGXFSZ").includes(ignore)) process.on("SIGXFSZ", ignore);
  const { lock } = (await import("proper-lockfile")).default;
  const options = { lockfilePath: path, realpath: false, stale: STALE_MS, update: 1000, onCompromised };
  for (const end = Date.now() + maxWaitMs; Date.now() < end; await setTimeout(POLL_MS)) {
    try {
      return await lock(path, { ...options, fs: { ...LOCK_FILE_CALLS } });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") return undefined;
    }
  }
  throw new SitehandError(
    `Another run of sitehand is changing ${dirname(path)}; run again when it has ended.`,
  );
}

function ignore(): void {}
