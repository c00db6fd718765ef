/** Keeps the requests in flight to one host few, across all the mirrors that a process and its children fetch. */
import { REQUESTS_IN_FLIGHT } from "../model/limits.ts";

/** Waits until a request to `host` may start. Call what it gives, once, when that request has ended. */
export type TakeSlot = (host: string) => Promise<() => void>;

const hosts = new Map<string, { inFlight: number; waiting: (() => void)[] }>();

export const takeSlot: TakeSlot = async (host) => {
  const slots = hosts.get(host) ?? { inFlight: 0, waiting: [] };
  hosts.set(host, slots);
  if (slots.inFlight < REQUESTS_IN_FLIGHT) slots.inFlight++;
  else await new Promise<void>((resolve) => slots.waiting.push(resolve));
  return () => {
    const next = slots.waiting.shift();
    if (next) next();
    else slots.inFlight--;
  };
};
