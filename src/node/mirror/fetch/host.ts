import { setTimeout as sleep } from "node:timers/promises";
import { boundedBytes, MAX_FILE_MB } from "../../../core/bounded.ts";
import { messageOf, SitehandError } from "../../../core/failure.ts";
import { retryAfterMs } from "../../../core/retry-after.ts";
import { MAX_WAIT_MS } from "../model/limits.ts";
import type { HeaderList, Send } from "./request.ts";
import { type TakeSlot, takeSlot } from "./slots.ts";

/** How long to wait before each new try, when the host does not say. */
const RETRY_DELAYS_MS = [250, 1000];
/** How often to come back when the host does say. */
const MAX_ASKED_RETRIES = 5;
/** After a 429 that names no time, the wait starts at this and doubles. The waits add up to over a minute. */
const FIRST_PAUSE_MS = 1000;
const MAX_PAUSES = 6;
/** A 429 also puts a gap between all requests. Each further one doubles it, and each good answer narrows it. */
const GAP_MS = { least: 100, most: 5000, narrowing: 0.99 };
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

/** A proxy that has changed the content on its way says 203. */
export function hasContent(status: number): boolean {
  return status === 200 || status === 203;
}

/** Asks one host politely: it waits when the host says so, and tries a failed request again. */
export class PoliteClient {
  /** The time between two requests that robots.txt asks for. */
  delayMs = 0;
  readonly #send: Send;
  readonly #signal: AbortSignal;
  readonly #takeSlot: TakeSlot;
  #notBefore = 0;
  #gapMs = 0;
  /** How often the gap was widened. Requests that were under way together widen it once. */
  #slowdowns = 0;
  #hasAnswered = false;

  constructor(send: Send, signal: AbortSignal, slots: TakeSlot = takeSlot) {
    this.#send = send;
    this.#signal = signal;
    this.#takeSlot = slots;
  }

  /** Throws only if the whole run must end. */
  async ask(question: HostRequest): Promise<HostResponse | NoResponse> {
    for (let retries = 0; ; retries++) {
      await this.#turn();
      const slowdowns = this.#slowdowns;
      const release = await this.#takeSlot(new URL(question.url).host);
      const answer = await this.#askOnce(question).finally(release);
      if ("problem" in answer ? answer.isFinal : answer.status < 500 && answer.status !== 429) {
        this.#gapMs *= GAP_MS.narrowing;
        return answer;
      }
      const asked = "headers" in answer ? retryAfterMs(answer.headers) : undefined;
      if (asked !== undefined) {
        this.#pause(asked, question.url);
        if (retries >= MAX_ASKED_RETRIES) return answer;
      } else if ("status" in answer && answer.status === 429) {
        if (retries >= MAX_PAUSES) return answer;
        if (retries === 0 && slowdowns === this.#slowdowns) this.#slowDown();
        this.#pause(FIRST_PAUSE_MS * 2 ** retries, question.url);
      } else {
        if (retries >= RETRY_DELAYS_MS.length) return answer;
        await sleep(RETRY_DELAYS_MS[retries], undefined, { signal: this.#signal });
      }
    }
  }

  /** The wait is for the whole host, not for one address alone. */
  #pause(ms: number, url: string): void {
    if (ms > MAX_WAIT_MS) {
      throw new SitehandError(
        `${new URL(url).host} asks us to wait ${Math.ceil(ms / 1000)} seconds (Retry-After); run the command again after that.`,
      );
    }
    this.#notBefore = Math.max(this.#notBefore, Date.now() + ms);
  }

  #slowDown(): void {
    this.#slowdowns++;
    this.#gapMs = Math.min(Math.max(2 * this.#gapMs, GAP_MS.least), GAP_MS.most);
  }

  async #turn(): Promise<void> {
    while (Date.now() < this.#notBefore)
      await sleep(this.#notBefore - Date.now(), undefined, { signal: this.#signal });
    this.#notBefore = Date.now() + Math.max(this.delayMs, Math.floor(this.#gapMs));
  }

  async #askOnce({ url, method, headers: sent, wantsBody }: HostRequest): Promise<HostResponse | NoResponse> {
    const tooSlow = new AbortController();
    const timer = setTimeout(() => tooSlow.abort(), MAX_REQUEST_MS);
    try {
      const signal = AbortSignal.any([this.#signal, tooSlow.signal]);
      const { status, headers, body } = await this.#send(url, { signal, method, headers: sent });
      this.#hasAnswered = true;
      if (!hasContent(status) || !body || !wantsBody(headers)) {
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
