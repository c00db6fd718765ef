import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { matchPages, PAGEFIND_OPTIONS } from "../core/pagefind/match-pages.ts";
import type { PagefindFragment, PagefindResult, RunPagefind } from "../core/pagefind/types.ts";
import { decodePath } from "../core/paths.ts";

/** Pagefind is written for browsers. This stands before its code, and gives it the little that it asks of one. */
const PRELUDE = `
import { readFile as $readFile } from "node:fs/promises";
import { parentPort as $port, workerData as $given } from "node:worker_threads";
const fetch = async (url) => new Response(await $readFile(new URL(url)));
const document = { currentScript: null, querySelector: () => ({ getAttribute: () => $given.index }) };
const console = { log() {}, warn() {}, error() {} };
process.on("unhandledRejection", () => {});
`;

/** Answers `[id, "search", term]` and `[id, "data", result]`. The code imports itself, as its names may be minified. */
const SERVER = `
import(import.meta.url).then(({ createInstance }) => {
  const instance = createInstance($given.options);
  const loaders = new Map();
  const methods = {
    data: (id) => loaders.get(id)(),
    search: async (term) =>
      (await instance.search(term)).results.map(({ id, score, words, data }) => loaders.set(id, data) && { id, score, words }),
  };
  $port.on("message", ([id, method, input]) =>
    methods[method](input).then((value) => $port.postMessage({ id, value }), (error) => $port.postMessage({ id, error })),
  );
});
`;

/**
 * Runs the Pagefind bundle of a site in a folder. Each search has a thread of its own, which ends with the call:
 * Pagefind keeps one language in a module, logs its errors, and leaves rejections unhandled.
 */
export function pagefindIn(dir: string): RunPagefind {
  return async ({ text, folder, index, signal }) => {
    const bundle = join(dir, decodePath(folder));
    const code = `${PRELUDE}${await readFile(join(bundle, "pagefind.js"), "utf8")};${SERVER}`;
    signal.throwIfAborted();
    const worker = new Worker(
      new URL(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`),
      {
        workerData: { index, options: { ...PAGEFIND_OPTIONS, basePath: pathToFileURL(bundle).href } },
        execArgv: [],
      },
    );
    signal.addEventListener("abort", () => worker.terminate());
    const ask = askerOf(worker);
    const search = async (term: string): Promise<{ results: PagefindResult[] }> => {
      const results = await ask<PagefindResult[]>("search", term);
      return {
        results: results.map((result) => ({
          ...result,
          data: () => ask<PagefindFragment>("data", result.id),
        })),
      };
    };
    return matchPages({ search }, text);
  };
}

function askerOf(worker: Worker): <T>(method: string, input: string) => Promise<T> {
  const waiting: { resolve(value: never): void; reject(error: unknown): void }[] = [];
  worker.on("message", ({ id, value, error }: { id: number; value: never; error?: unknown }) =>
    error ? waiting[id]?.reject(error) : waiting[id]?.resolve(value),
  );
  worker.on("error", (error) => {
    for (const { reject } of waiting) reject(error);
  });
  return (method, input) =>
    new Promise((resolve, reject) =>
      worker.postMessage([waiting.push({ resolve, reject }) - 1, method, input]),
    );
}
