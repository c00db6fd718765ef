/**
 * Gets one of the site's files by its site path. This is the only way that `core/` touches the world.
 * `version` is given for a file that keeps its name across builds; a cache must not confuse two versions.
 */
export type Read = (path: string, options: { signal: AbortSignal; version?: string }) => Promise<Response>;

/** How long one request may take. A call that meets a stalled request fails then, and does not retry. */
export const TIMEOUT_MS = 12_000;

/** Reads a site that is served at `root`. */
export function readOverHttp(root: string, redirect?: "manual", send?: typeof fetch): Read {
  return (path, { signal, version }) =>
    (send ?? fetch)(`${root}${path}${version ? `?v=${version}` : ""}`, { signal, redirect });
}

/** Settles as `work` does, or rejects once `signal` aborts, whether or not the work heeds it. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** A version that no cache has seen. */
export function freshVersion(): string {
  return Math.random().toString(36).slice(2);
}
