import { setMaxListeners } from "node:events";
import { untilAborted } from "../../core/reader/read.ts";

/** How long a call waits for a mirror that is being made. */
export const CALL_WAIT_MS = 30_000;

/** How long the list of tools waits for a site. Clients ask for it as they start. */
export const LIST_WAIT_MS = 1000;

/** Waits until `work` has ended, well or badly, but no longer than `ms`. Throws only if `signal` aborts. */
export async function atMost(ms: number, work: Promise<unknown>, signal: AbortSignal): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const ended = new Promise((resolve) => {
    if (Number.isFinite(ms)) timer = setTimeout(resolve, ms);
    work.then(resolve, resolve);
  });
  await untilAborted(ended, signal).finally(() => clearTimeout(timer));
}

/** Lets any number of sites listen to a signal. Past ten listeners, Node would warn of a leak. */
export function sharedSignal(signal: AbortSignal): AbortSignal {
  setMaxListeners(0, signal);
  return signal;
}
