/**
 * The file system calls that proper-lockfile is given. Its own lock is an empty folder, so after a kill the next run
 * must wait for it to grow old. Ours is a file that names its holder, and it counts as old once that process is gone.
 */
import { lstatSync, lutimesSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";

/** A lock that still names nobody after this long was left by a run that was killed as it made the file. */
const TIME_TO_SIGN_MS = 1000;

export const LOCK_FILE_CALLS = {
  mkdir: withCallback(create),
  rmdir: withCallback(remove),
  rmdirSync: remove,
  stat: withCallback(lastRenewed),
  utimes: withCallback(lutimesSync),
};

function create(path: string): void {
  try {
    writeFileSync(path, `${process.pid} ${hostname()}\n`, { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") remove(path);
    throw error;
  }
}

function remove(path: string): void {
  rmSync(path, { force: true });
}

function lastRenewed(path: string): { mtime: Date } {
  const { mtime } = lstatSync(path);
  const [, pid, host] = /^(\d+) (.*)\n$/.exec(readFileSync(path, "utf8")) ?? [];
  const isGone = pid ? host === hostname() && !isRunning(Number(pid)) : Date.now() - +mtime > TIME_TO_SIGN_MS;
  return { mtime: isGone ? new Date(0) : mtime };
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent. It only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The calls stay synchronous, which leaves another run almost no time between two of them. */
function withCallback(call: (...args: never[]) => unknown): (...args: unknown[]) => void {
  return (...args) => {
    const done = args.pop() as (error: unknown, result?: unknown) => void;
    let result: unknown;
    try {
      result = call(...(args as never[]));
    } catch (error) {
      return done(error);
    }
    done(undefined, result);
  };
}
