import { untilAborted } from "../../core/reader/read.ts";
import type { DevTools } from "./devtools.ts";
import type { CheckedHost } from "./host.ts";
import { watch } from "./in-page.ts";

/** Longer than a tool takes to give up on a stalled request, so that its own error is the one reported. */
const COMMAND_TIMEOUT_MS = 30_000;

interface RequestEvent {
  requestId: string;
  request: { url: string };
}

interface Evaluation<Value> {
  result: { value: Value };
  exceptionDetails?: { text: string; exception?: { description?: string } };
}

/** One page of the site, open in the browser. */
export class Tab {
  /** Every URL that the page asked for. */
  readonly requested = new Set<string>();
  /** The URLs of the requests that are under way, by id. */
  readonly loading = new Map<string, string>();
  readonly #devtools: DevTools;
  readonly #targetId: string;
  readonly #sessionId: string;

  private constructor(devtools: DevTools, targetId: string, sessionId: string) {
    this.#devtools = devtools;
    this.#targetId = targetId;
    this.#sessionId = sessionId;
  }

  static async create(devtools: DevTools, host: CheckedHost): Promise<Tab> {
    const { targetId } = await devtools.send<{ targetId: string }>("Target.createTarget", {
      url: "about:blank",
    });
    const { sessionId } = await devtools.send<{ sessionId: string }>("Target.attachToTarget", {
      targetId,
      flatten: true,
    });
    const tab = new Tab(devtools, targetId, sessionId);
    await Promise.all([tab.#watch(), host.preview && tab.#answerFrom(host)]);
    return tab;
  }

  async goTo(url: string): Promise<void> {
    const { errorText } = await this.#send<{ errorText?: string }>("Page.navigate", { url });
    if (errorText) throw new Error(errorText);
  }

  /** Runs a function in the page. Its arguments and its result travel as JSON. */
  async run<Input extends unknown[], Value>(
    code: (...input: Input) => Value,
    ...input: Input
  ): Promise<Awaited<Value>> {
    const { result, exceptionDetails: thrown } = await this.#send<Evaluation<Awaited<Value>>>(
      "Runtime.evaluate",
      {
        expression: `(${code})(...${JSON.stringify(input)})`,
        awaitPromise: true,
        returnByValue: true,
      },
    );
    if (thrown) throw new Error(thrown.exception?.description?.split("\n")[0] ?? thrown.text);
    return result.value;
  }

  async close(): Promise<void> {
    await this.#devtools.send("Target.closeTarget", { targetId: this.#targetId });
  }

  #watch(): Promise<unknown> {
    this.#on<RequestEvent>("Network.requestWillBeSent", ({ requestId, request }) => {
      this.requested.add(request.url);
      this.loading.set(requestId, request.url);
    });
    for (const event of ["Network.loadingFinished", "Network.loadingFailed"])
      this.#on<RequestEvent>(event, ({ requestId }) => this.loading.delete(requestId));
    this.#on("Page.javascriptDialogOpening", () =>
      this.#send("Page.handleJavaScriptDialog", { accept: true }),
    );
    return Promise.all([
      this.#send("Page.enable"),
      this.#send("Network.enable"),
      // The host is under test, not what a service worker kept from the page before.
      this.#send("Network.setBypassServiceWorker", { bypass: true }),
      this.#send("Page.addScriptToEvaluateOnNewDocument", { source: `(${watch})()` }),
    ]);
  }

  #answerFrom(host: CheckedHost): Promise<unknown> {
    this.#on<RequestEvent>("Fetch.requestPaused", async ({ requestId, request }) => {
      const { status, headers, body } = await host.get(request.url);
      await this.#send("Fetch.fulfillRequest", {
        requestId,
        responseCode: status || 502,
        responseHeaders: [{ name: "Content-Type", value: headers.get("Content-Type") ?? "" }],
        body: body.toString("base64"),
      });
    });
    return this.#send("Fetch.enable", { patterns: [{ urlPattern: `${host.root.origin}/*` }] });
  }

  #send<Result>(method: string, params?: object): Promise<Result> {
    const reply = this.#devtools.send<Result>(method, params, this.#sessionId);
    return untilAborted(reply, AbortSignal.timeout(COMMAND_TIMEOUT_MS));
  }

  /** An answer to an event fails if the tab has closed meanwhile, and then nothing waits for it. */
  #on<Params>(event: string, listener: (params: Params) => unknown): void {
    this.#devtools.on<Params>(event, this.#sessionId, (params) => {
      Promise.resolve(listener(params)).catch(() => {});
    });
  }
}
