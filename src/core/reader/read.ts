import { Failure, type FailureKind, messageOf, StaleFile } from "../failure.ts";

/**
 * Gets one of the site's files by its site path. This is the only way that `core/` touches the world.
 * `version` is given for a file that keeps its name across builds; a cache must not confuse two versions.
 */
export type Read = (path: string, options: { signal: AbortSignal; version?: string }) => Promise<Response>;

/** How long one request may take. A call that meets a stalled request fails then, and does not retry. */
export const TIMEOUT_MS = 12_000;

/** Reads a site that is served at `root`. */
export function readOverHttp(root: string): Read {
  return (path, { signal, version }) => fetch(`${root}${path}${version ? `?v=${version}` : ""}`, { signal });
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

export interface FileRequest {
  path: string;
  version?: string;
  /** What kind of failure it is if this file cannot be had. */
  kind: FailureKind;
}

/** A file's bytes, within the time limit. Throws a `Failure`, or the signal's reason. */
export async function download(
  read: Read,
  request: FileRequest,
  signal: AbortSignal,
): Promise<Uint8Array<ArrayBuffer>> {
  const { path: file, version, kind } = request;
  signal.throwIfAborted();
  const controller = new AbortController();
  const abort = (): void => controller.abort(signal.reason);
  const timer = setTimeout(() => controller.abort(new Failure(kind, "timedOut", { file })), TIMEOUT_MS);
  signal.addEventListener("abort", abort);
  const receive = async (): Promise<ArrayBuffer> => {
    const response = await read(file, { signal: controller.signal, version });
    if (response.ok) return response.arrayBuffer();
    await response.body?.cancel();
    // Object stores answer 403 for a key that does not exist.
    if ([403, 404, 410].includes(response.status)) throw new StaleFile(kind, "missing", { file });
    throw new Error(`HTTP ${response.status}`);
  };
  try {
    return new Uint8Array(await untilAborted(receive(), controller.signal));
  } catch (error) {
    if (error instanceof Failure || signal.aborted) throw error;
    throw new Failure(kind, "unreachable", { file, reason: messageOf((error as Error)?.cause ?? error) });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}
