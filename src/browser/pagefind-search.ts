/** Runs a site's own Pagefind bundle in its pages. Only a site that is built for that has this script. */
import { matchPages, PAGEFIND_OPTIONS } from "../core/pagefind/match-pages.ts";
import type { LoadMatch, PagefindInstance, PagefindQuery } from "../core/pagefind/types.ts";
import { freshVersion } from "../core/reader/read.ts";

export { pagefindHits } from "../core/search/pagefind-hits.ts";

interface Instance extends PagefindInstance {
  mergeIndex(path: string, options: object): Promise<void>;
}

let latest: { key: string; instance: Promise<Instance> } | undefined;
let failed = false;

export async function runPagefind(root: string, query: PagefindQuery): Promise<LoadMatch[]> {
  const key = `${query.build} ${query.index} ${document.documentElement.lang}`;
  if (latest?.key !== key) latest = { key, instance: open(root + query.folder, query) };
  const { instance } = latest;
  // Pagefind remembers a failure, so a search that fails, or never ends, leaves the next one to start afresh.
  const forget = (): void => {
    failed = true;
    if (latest?.instance === instance) latest = undefined;
  };
  query.signal.addEventListener("abort", forget);
  const matches = await matchPages(await instance, query.text);
  query.signal.removeEventListener("abort", forget);
  return matches;
}

async function open(basePath: string, { build, index }: PagefindQuery): Promise<Instance> {
  // The query gives us a module of our own, so that the site's search box keeps its settings.
  const code: { createInstance(options: object): Instance } = await import(
    `${basePath}pagefind.js?v=${failed ? freshVersion() : build}`
  );
  const instance = code.createInstance({ ...PAGEFIND_OPTIONS, basePath });
  // Pagefind takes its language from the page. It merges in another only from what looks like another folder.
  const own = document.documentElement.lang.toLowerCase() || "unknown";
  if (index !== own) await instance.mergeIndex(`${basePath}./`, { ...PAGEFIND_OPTIONS, language: index });
  return instance;
}
