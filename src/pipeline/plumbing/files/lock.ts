/**
 * Lets one run at a time change a folder. The lock is a file that names its holder, so a killed run's lock is taken
 * over at once. With the usual libraries it is an empty folder, and the next run must wait for that to grow old.
 */
import fs from "node:fs";
import { hostname } from "node:os";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { SitehandError } from "../../../core/failure.ts";

/** The lock's name in a site's folder. It is there only while a build or a clean runs. */
export const LOCK_NAME = ".sitehand-lock";

const RENEW_MS = 500;
/** Others may take a lock that was not renewed for this long. Another machine has no other way to tell. */
const STALE_MS = 30_000;
/** A lock that still names nobody after this long was left by a run that was killed as it made the file. */
const TIME_TO_SIGN_MS = 1000;
const MAX_WAIT_MS = 120_000;
const POLL_MS = 100;

/** Runs `work` while it holds the lock file at `path`. If another run holds that, it waits first. */
export async function withLock<T>(path: string, work: () => Promise<T>, maxWaitMs = MAX_WAIT_MS): Promise<T> {
  const file = await acquire(path, maxWaitMs);
  // The work goes on where no file can be made, as it may be what frees a full disk.
  if (file === undefined) return work();
  const isOurs = (): boolean => fs.lstatSync(path, { throwIfNoEntry: false })?.ino === fs.fstatSync(file).ino;
  const renewal = setInterval(() => quietly(() => fs.futimesSync(file, new Date(), new Date())), RENEW_MS);
  try {
    const result = await work();
    if (isOurs()) return result;
    throw new SitehandError(`Another program changed ${dirname(path)} while sitehand ran; run it again.`);
  } finally {
    clearInterval(renewal);
    quietly(() => isOurs() && fs.rmSync(path));
    fs.closeSync(file);
  }
}

/** Gives the open lock file. The calls of one try are synchronous, which leaves another run almost no time between them. */
async function acquire(path: string, maxWaitMs: number): Promise<number | undefined> {
  for (const end = Date.now() + maxWaitMs; Date.now() < end; await setTimeout(POLL_MS)) {
    quietly(() => isAbandoned(path) && fs.rmSync(path));
    let file: number | undefined;
    try {
      file = fs.openSync(path, "wx");
      fs.writeSync(file, `${process.pid} ${hostname()}\n`);
      return file;
    } catch (error) {
      // On a full disk the file stays empty. Others then take it to be abandoned, unless it is renewed in time.
      if (file !== undefined) return file;
      const isHeld = (error as NodeJS.ErrnoException).code === "EEXIST" && !quietly(() => isAbandoned(path));
      if (!isHeld) return undefined;
    }
  }
  throw new SitehandError(
    `Another run of sitehand is changing ${dirname(path)}; run again when it has ended.`,
  );
}

function isAbandoned(path: string): boolean {
  const age = Date.now() - fs.lstatSync(path).mtimeMs;
  const [, pid, host] = /^(\d+) (.*)\n$/.exec(quietly(() => fs.readFileSync(path, "utf8")) ?? "") ?? [];
  if (!pid) return age > TIME_TO_SIGN_MS;
  return age > STALE_MS || (host === hostname() && !isRunning(Number(pid)));
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent. It only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The lock may vanish at any moment, and its folder may be read-only. Neither is a reason to stop the work. */
function quietly<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}
