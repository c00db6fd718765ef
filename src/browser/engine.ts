/** The code behind the tools in a browser. It is loaded at the first call. */

import { type CallName, callTool, type Handlers } from "../core/calls/call.ts";
import { MANIFEST_PATH } from "../core/format/manifest.ts";
import type { PageConfig } from "../core/format/page-config.ts";
import type { ErrorMessages } from "../core/messages/types.ts";
import type { RunPagefind } from "../core/pagefind/types.ts";
import { freshVersion, type Read, readOverHttp, TIMEOUT_MS, untilAborted } from "../core/reader/read.ts";
import { SiteReader } from "../core/reader/site-reader.ts";
import type { LazyCode } from "../core/tools/context.ts";
import type { ToolResult } from "../core/tools/descriptor.ts";
import type { Stemmer } from "../core/words/stemming.ts";

/** How long an open page goes on with a build whose files are all there, before it looks for a newer one. */
const MANIFEST_MAX_AGE_MS = 5 * 60_000;

/** `manifest` is a request for the manifest that is already under way. */
export type Engine = (
  name: CallName,
  input: unknown,
  signal?: AbortSignal,
  manifest?: Promise<Response>,
) => Promise<ToolResult>;

export function createEngine(
  handlers: Handlers,
  root: string,
  config: PageConfig,
  errors: ErrorMessages,
): Engine {
  const reader = new SiteReader(MANIFEST_MAX_AGE_MS);
  const overHttp = readOverHttp(root);
  const load = lazyScripts();
  const pagefindCode = (): Promise<typeof import("./pagefind-search.ts")> => load("pagefind-search.js");
  const pagefind: RunPagefind = async (query) => (await pagefindCode()).runPagefind(root, query);
  const inTime = <Module>(name: string): Promise<Module> =>
    untilAborted(load<Module>(name), AbortSignal.timeout(TIMEOUT_MS));
  const searchCode: LazyCode = {
    pagefind: pagefindCode,
    pages: async () => (await inTime<typeof import("../core/calls/page-code.ts")>("pages.js")).PAGE_CODE,
    filters: async () =>
      (await inTime<typeof import("../core/filters/filter-code.ts")>("filters.js")).FILTER_CODE,
    stemmer: async (lang) => (await inTime<{ default: Stemmer }>(`stemmer.${lang}.js`)).default,
  };
  return (name, input, signal, manifest) => {
    const underWay = manifest ? [manifest] : [];
    const read: Read = (path, options) =>
      (path === MANIFEST_PATH && underWay.pop()) || overHttp(path, options);
    // Both are read at each call, as a soft navigation changes them.
    const page = { lang: document.documentElement.lang || config.lang, currentUrl: location.href };
    return callTool(name, input, {
      handlers,
      reader,
      read,
      profile: config,
      errors,
      root,
      pagefind,
      searchCode,
      signal,
      ...page,
    });
  };
}

/** Gives a function that loads another of our scripts, each time that it is needed. */
function lazyScripts(): <Module>(name: string) => Promise<Module> {
  let retry = "";
  return (name) => {
    const url = new URL(`${name}${new URL(import.meta.url).search || "?"}${retry}`, import.meta.url);
    return import(url.href).catch((error: unknown) => {
      // A browser remembers a failed import by its URL.
      retry = `&try=${freshVersion()}`;
      throw error;
    });
  };
}
