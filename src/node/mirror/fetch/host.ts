import { setTimeout as sleep } from "node:timers/promises";
import { boundedBytes, MAX_FILE_MB } from "../../../core/bounded.ts";
import { messageOf, SitehandError } from "../../../core/failure.ts";
import { retryAfterMs } from "../../../core/retry-after.ts";
import { MAX_WAIT_MS } from "../model/limits.ts";
import type { HeaderList, Send } from "./request.ts";

/** How long to wait before each new try, when the host does not say. */
const RETRY_DELAYS_MS = [250, 1000];
/** How often to come back when the host does say. */
const MAX_ASKED_RETRIES = 5;
/** Ends an answer that trickles in without end. */
const MAX_REQUEST_MS = 300_000;

export interface HostRequest {
  url: string;
  method?: "GET" | "HEAD";
  headers: HeaderList;
  /** Whether to download the body of a successful answer with these headers. */
  wantsBody(headers: Headers): boolean;
}

export type HostResponse = { status: number; headers: Headers; body?: Buffer };
export type NoResponse = { problem: string; isFinal?: boolean };

/** Asks one host politely: it waits when the host says so, and tries a failed request again. */
export class PoliteClient {
  /** The time between two requests that robots.txt asks for. */
  delayMs = 0;
  readonly #send: Send;
  readonly #signal: AbortSignal;
  #notBefore = 0;
  #hasAnswered = false;

  constructor(send: Send, signal: AbortSignal) {
    this.#send = send;
    this.#signal = signal;
  }

  /** Throws only if the whole run must end. */
  async ask(question: HostRequest): Promise<HostResponse | NoResponse> {
    for (let retries = 0; ; retries++) {
      await this.#turn();
      const answer = await this.#askOnce(question);
      if ("problem" in answer ? answer.isFinal : answer.status < 500 && answer.status !== 429) return answer;
      const asked = "headers" in answer ? retryAfterMs(answer.headers) : undefined;
      if (asked === undefined) {
        if (retries >= RETRY_DELAYS_MS.length) return answer;
        await sleep(RETRY_DELAYS_MS[retries], undefined, { signal: this.#signal });
        continue;
      }
      if (asked > MAX_WAIT_MS) {
        throw new SitehandError(
          `${new URL(question.url).host} asks us to wait ${Math.ceil(asked / 1000)} seconds (Retry-After); run the command again after that.`,
        );
      }
      // The wait is for the whole host, not for this address alone.
      this.#notBefore = Math.max(this.#notBefore, Date.now() + asked);
      if (retries >= MAX_ASKED_RETRIES) return answer;
    }
  }

  async #turn(): Promise<void> {
    while (Date.now() < this.#notBefore)
      await sleep(this.#notBefore - Date.now(), undefined, { signal: this.#signal });
    this.#notBefore = Date.now() + this.delayMs;
  }

  async #askOnce({ url, method, headers: sent, wantsBody }: HostRequest): Promise<HostResponse | NoResponse> {
    const tooSlow = new AbortController();
    const timer = setTimeout(() => tooSlow.abort(), MAX_REQUEST_MS);
    try {
      const signal = AbortSignal.any([this.#signal, tooSlow.signal]);
      const { status, headers, body } = await this.#send(url, { signal, method, headers: sent });
      this.#hasAnswered = true;
      if (status !== 200 || !body || !wantsBody(headers)) {
        await body?.cancel();
        return { status, headers };
      }
      const bytes = await boundedBytes(body);
      if (!bytes) return { problem: `over the limit of ${MAX_FILE_MB} MB for one file`, isFinal: true };
      return { status, headers, body: Buffer.from(bytes.buffer) };
    } catch (error) {
      this.#signal.throwIfAborted();
      const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      if (tooSlow.signal.aborted || cause.code?.endsWith?.("_TIMEOUT"))
        return { problem: "no answer in time", isFinal: true };
      // A host that has answered may be restarting. One that was never there is not worth the wait.
      const isFinal = !this.#hasAnswered && (cause.code === "ECONNREFUSED" || cause.code === "ENOTFOUND");
      return { problem: messageOf(cause) || String(cause.code), isFinal };
    } finally {
      clearTimeout(timer);
    }
  }
}
