import { boundedBytes, MAX_FILE_MB } from "../bounded.ts";
import { Failure, type FailureKind, messageOf, StaleFile } from "../failure.ts";
import { withoutQuery } from "../paths.ts";
import { retryAfterMs } from "../retry-after.ts";
import { clip } from "../text.ts";
import { type Read, TIMEOUT_MS, untilAborted } from "./read.ts";

interface FileRequest {
  path: string;
  version?: string;
  /** What kind of failure it is if this file cannot be had. */
  kind: FailureKind;
}

/** The wait to advise when a host limits requests but does not say for how long. */
const DEFAULT_WAIT_MS = 60_000;

/** A file's bytes, within the limits on time and size. Throws a `Failure`, or the signal's reason. */
export async function download(
  read: Read,
  request: FileRequest,
  signal: AbortSignal,
): Promise<Uint8Array<ArrayBuffer>> {
  const { path: file, kind } = request;
  signal.throwIfAborted();
  const timeout = new AbortController();
  const either = AbortSignal.any([signal, timeout.signal]);
  const timer = setTimeout(() => timeout.abort(new Failure(kind, "timedOut", { file })), TIMEOUT_MS);
  try {
    return await untilAborted(receive(read, request, either), either);
  } catch (error) {
    if (error instanceof Failure || signal.aborted) throw error;
    throw new Failure(kind, "unreachable", { file, reason: messageOf((error as Error)?.cause ?? error) });
  } finally {
    clearTimeout(timer);
  }
}

async function receive(
  read: Read,
  request: FileRequest,
  signal: AbortSignal,
): Promise<Uint8Array<ArrayBuffer>> {
  const { path: file, version, kind } = request;
  const response = await read(file, { signal, version });
  const failure = failureOf(response, request);
  if (failure) {
    await response.body?.cancel();
    throw failure;
  }
  const bytes = await boundedBytes(response.body);
  if (!bytes) throw new Failure(kind, "tooLarge", { file, max: MAX_FILE_MB });
  return bytes;
}

/** What the host's answer means, unless it is the file. A `StaleFile` is one that a redeploy can explain. */
function failureOf(response: Response, { path: file, kind }: FileRequest): Failure | undefined {
  const { ok, status, headers } = response;
  const wait = retryAfterMs(headers);
  if (status === 429 || (status === 503 && wait !== undefined)) {
    const seconds = Math.ceil((wait ?? DEFAULT_WAIT_MS) / 1000) || 1;
    return new Failure(kind, "busy", { file, status, seconds });
  }
  const target = redirectTarget(response);
  if (target && !target.endsWith(file))
    return new StaleFile(kind, "redirected", { file, target: clip(target, 200) });
  if (ok) return undefined;
  if (status === 404 || status === 410) return new StaleFile(kind, "missing", { file });
  // Object stores also answer 403 for a file that does not exist.
  if (status === 401 || status === 403) return new StaleFile(kind, "refused", { file, status });
  return new Failure(kind, "unreachable", { file, reason: `HTTP ${status}` });
}

/** Where a redirect leads, unless that is a file or a "not found" page. Its query can hold a token, and is left out. */
function redirectTarget({ ok, status, headers, redirected, url }: Response): string | undefined {
  if (status >= 300 && status < 400) return withoutQuery(headers.get("Location") ?? "");
  const isPage = ok ? headers.get("Content-Type")?.startsWith("text/html") : status !== 404;
  return redirected && isPage ? withoutQuery(url) : undefined;
}
