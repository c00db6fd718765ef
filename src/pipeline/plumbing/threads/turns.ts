import { setImmediate } from "node:timers/promises";

/** Shorter than the work that a worker has waiting. */
const TURN_MS = 10;

/** Like `forEach`, but it lets the event loop run now and then, where the workers get their next batches. */
export async function inTurns<T>(items: T[], visit: (item: T, index: number) => void): Promise<void> {
  let turnEnd = performance.now() + TURN_MS;
  for (const [index, item] of items.entries()) {
    visit(item, index);
    if (performance.now() < turnEnd) continue;
    await setImmediate();
    turnEnd = performance.now() + TURN_MS;
  }
}
