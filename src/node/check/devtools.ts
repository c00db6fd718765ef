import { EventEmitter } from "node:events";
import type { Readable, Writable } from "node:stream";

interface Message {
  id?: number;
  result?: unknown;
  error?: { message: string };
  method?: string;
  params?: unknown;
  sessionId?: string;
}

/**
 * The DevTools protocol over `--remote-debugging-pipe`: JSON messages, each ended by a NUL. The check needs only
 * about 15 commands, and `playwright-core` would add 14 MB to every install for them.
 */
export class DevTools {
  readonly #output: Writable;
  readonly #events = new EventEmitter();
  readonly #waiting = new Map<number, (reply: Message) => void>();
  #lastId = 0;
  #isClosed = false;

  constructor(output: Writable, input: Readable) {
    this.#output = output;
    let partial = "";
    input.setEncoding("utf8").on("data", (chunk: string) => {
      const texts = (partial + chunk).split("\0");
      partial = texts.pop() ?? "";
      for (const text of texts) this.#receive(JSON.parse(text));
    });
    input.on("close", () => this.#close());
    for (const stream of [input, output]) stream.on("error", () => this.#close());
  }

  /** Sends a command to the browser or, with a session, to one of its tabs. */
  send<Result>(method: string, params: object = {}, sessionId?: string): Promise<Result> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, ({ result, error }) =>
        error ? reject(new Error(error.message)) : resolve(result as Result),
      );
      if (this.#isClosed) this.#close();
      else this.#output.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
  }

  on<Params>(event: string, sessionId: string, listener: (params: Params) => void): void {
    this.#events.on(`${sessionId} ${event}`, listener);
  }

  #receive(message: Message): void {
    const { id, method, params, sessionId } = message;
    if (id === undefined) {
      this.#events.emit(`${sessionId} ${method}`, params);
      return;
    }
    this.#waiting.get(id)?.(message);
    this.#waiting.delete(id);
  }

  #close(): void {
    this.#isClosed = true;
    for (const id of this.#waiting.keys())
      this.#receive({ id, error: { message: "the browser has closed" } });
  }
}
