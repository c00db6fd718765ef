import type { CallName, Handlers } from "../core/calls/call.ts";
import { MANIFEST_PATH } from "../core/format/manifest.ts";
import type { PageConfig } from "../core/format/page-config.ts";
import type { ErrorMessages } from "../core/messages/types.ts";
import { freshVersion, readOverHttp, TIMEOUT_MS, untilAborted } from "../core/reader/read.ts";
import type { ToolResult } from "../core/tools/descriptor.ts";
import { specOf, type ToolName } from "../core/tools/specs.ts";
import type { createEngine, Engine } from "./engine.ts";

/** Calls a tool. It gives `undefined` if the code behind the tools cannot be loaded now. */
export type LazyCall = (
  name: CallName,
  input: unknown,
  signal?: AbortSignal,
) => Promise<ToolResult | undefined>;

/** A site without a blog has a smaller script, which lacks the blog's tools. */
export function engineFile({ tools }: PageConfig): string {
  return tools.some((name) => specOf(name as ToolName)?.toolSet === "blog") ? "engine.blog.js" : "engine.js";
}

/** Loads the engine at the first call, and again at the next if that fails. */
export function lazyEngine(scriptUrl: URL, config: PageConfig): LazyCall {
  const root = new URL("..", scriptUrl).href;
  let engine: Engine | undefined;
  let failures = 0;

  // A browser remembers a failed or pending import by its URL, so each new try needs another.
  const load = <Module>(file: string): Promise<Module> =>
    import(new URL(`${file}${scriptUrl.search || "?"}${failures ? `&try=${failures}` : ""}`, scriptUrl).href);

  const start = async (signal: AbortSignal): Promise<Engine> => {
    const loading = Promise.all([
      load<{ createEngine: typeof createEngine; handlers: Handlers }>(engineFile(config)),
      load<{ default: ErrorMessages }>(`errors.${config.locale}.js`),
    ]);
    const [code, errors] = await untilAborted(untilAborted(loading, AbortSignal.timeout(TIMEOUT_MS)), signal);
    engine ??= code.createEngine(code.handlers, root, config, errors.default);
    return engine;
  };

  return async (name, input, signal) => {
    if (engine) return engine(name, input, signal);
    signal?.throwIfAborted();
    const first = new AbortController();
    const abort = (): void => first.abort(signal?.reason);
    signal?.addEventListener("abort", abort);
    // Asking for the manifest now, beside the code, saves the first call a round trip.
    const manifest = readOverHttp(root)(MANIFEST_PATH, { signal: first.signal, version: freshVersion() });
    manifest.catch(() => {});
    try {
      return await (await start(first.signal))(name, input, signal, manifest);
    } catch {
      failures++;
      signal?.throwIfAborted();
      return undefined;
    } finally {
      signal?.removeEventListener("abort", abort);
      abort();
    }
  };
}
