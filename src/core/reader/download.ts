import { Failure, type FailureKind, messageOf, StaleFile } from "../failure.ts";
import { type Read, TIMEOUT_MS, untilAborted } from "./read.ts";

interface FileRequest {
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
  const timeout = new AbortController();
  const either = AbortSignal.any([signal, timeout.signal]);
  const timer = setTimeout(() => timeout.abort(new Failure(kind, "timedOut", { file })), TIMEOUT_MS);
  const receive = async (): Promise<ArrayBuffer> => {
    const response = await read(file, { signal: either, version });
    if (response.ok) return response.arrayBuffer();
    await response.body?.cancel();
    // Object stores answer 403 for a key that does not exist.
    if ([403, 404, 410].includes(response.status)) throw new StaleFile(kind, "missing", { file });
    throw new Error(`HTTP ${response.status}`);
  };
  try {
    return new Uint8Array(await untilAborted(receive(), either));
  } catch (error) {
    if (error instanceof Failure || signal.aborted) throw error;
    throw new Failure(kind, "unreachable", { file, reason: messageOf((error as Error)?.cause ?? error) });
  } finally {
    clearTimeout(timer);
  }
}
