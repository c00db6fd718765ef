/**
 * The program that makes or refreshes one mirror in the cache. It is a process of its own, so that a server goes on
 * answering meanwhile and does not keep the build's memory.
 */
import { messageOf } from "../../core/failure.ts";
import type { TakeSlot } from "./fetch/slots.ts";
import { mirrorPath } from "./mirror-path.ts";
import { updateMirror } from "./mirror-url.ts";
import type { MirrorProgress } from "./model/report.ts";
import { problemsOf, warningsOf } from "./problems.ts";
import type { JobMessage, MirrorJob } from "./run-job.ts";

/** Only the tools read a mirror in the cache, and they are the docs tools whatever the site is. */
const OPTIONS = { preset: "docs", twins: false, inject: false } as const;

const send = (message: JobMessage, then?: () => void): void => void process.send?.(message, () => then?.());

const waiting = new Map<number, () => void>();
let lastSlot = 0;

/** The server hands out the slots, as its other mirrors may be of the same host. */
const takeSlot: TakeSlot = async (host) => {
  const slot = ++lastSlot;
  await new Promise<void>((resolve) => {
    waiting.set(slot, resolve);
    send({ slot, host });
  });
  waiting.delete(slot);
  return () => send({ slot });
};

async function run({ location, isUrl, dir, ...settings }: MirrorJob): Promise<string[]> {
  const common = { dir, options: OPTIONS, onProgress: (progress: MirrorProgress) => send({ progress }) };
  return isUrl
    ? problemsOf(await updateMirror({ ...common, ...settings, url: location, takeSlot }))
    : warningsOf(await mirrorPath({ ...common, path: location }));
}

// The job comes as a message: a header on a command line would show in the list of processes.
process.once("message", async (job: MirrorJob) => {
  process.on("message", (slot: number) => waiting.get(slot)?.());
  // A mirror may hold pages from behind a login.
  process.umask(0o077);
  const end = await run(job).then(
    (problems) => ({ problems }),
    (error: unknown) => ({ error: messageOf(error) }),
  );
  send(end, () => process.exit());
});
process.on("disconnect", () => process.exit());
