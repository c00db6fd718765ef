/**
 * The program that reads packages, one after another. It is a process of its own, so that a server goes on answering
 * meanwhile and does not keep the memory.
 */
import { messageOf } from "../../core/failure.ts";
import { type PackageState, readIntoCache } from "./package-cache.ts";
import type { ReadingOutcome } from "./reading-queue.ts";

process.on("message", async (state: PackageState) => {
  const outcome: ReadingOutcome = await readIntoCache(state).catch((error: unknown) => ({
    error: messageOf(error),
  }));
  process.send?.(outcome, () => {});
});
process.on("disconnect", () => process.exit());
