/** `sitehand/client.js` in a site: its tools for its own scripts. It needs no WebMCP. */
import { Failure } from "../core/failure.ts";
import { MANIFEST_PATH, parseManifest } from "../core/format/manifest.ts";
import type { PageConfig } from "../core/format/page-config.ts";
import { localeOf } from "../core/locale.ts";
import { download } from "../core/reader/download.ts";
import { freshVersion, readOverHttp } from "../core/reader/read.ts";
import { offeredTools, publicName } from "../core/tools/describe.ts";
import type { Site, ToolResult } from "../core/tools/descriptor.ts";
import { errorResult } from "../core/tools/results.ts";
import { specOf, TOOL_NAMES, type ToolName } from "../core/tools/specs.ts";
import { announce } from "./call-event.ts";
import { configOf } from "./config.ts";
import { engineFile, type LazyCall, lazyEngine } from "./lazy-engine.ts";

/** `scriptUrl` is this script's URL, with the release number as its query. */
export function clientAt(scriptUrl: URL): Site["call"] {
  let config: PageConfig | undefined;
  let engine: LazyCall | undefined;

  const run: Site["call"] = async (tool, input, options) => {
    const signal = options?.signal;
    config ??= configOf(document) ?? (await configInManifest(scriptUrl, signal));
    const profile = config;
    if (!profile) {
      const name = TOOL_NAMES.find((each) => tool.endsWith(each)) ?? "get_page";
      return errorResult(specOf(name).toolSet, "index", `Could not load ${MANIFEST_PATH}. Call again.`);
    }
    const offered = offeredTools(profile, true);
    const name = offered.find((each) => publicName(each, profile) === tool);
    if (!name) {
      const names = offered.map((each) => publicName(each, profile)).join(", ");
      throw new Error(`This site has no tool named ${JSON.stringify(tool)}; use one of: ${names}.`);
    }
    engine ??= lazyEngine(scriptUrl, profile);
    return (await engine(name, input, signal)) ?? codeFailure(name, profile);
  };

  return async (tool, input = {}, options = {}) => {
    const result = await run(tool, input, options);
    announce({ tool, input, caller: "script" }, result);
    return result;
  };
}

/** For a page without our tags, such as a 404 page, or any page under `inject: false`. */
async function configInManifest(
  scriptUrl: URL,
  signal = new AbortController().signal,
): Promise<PageConfig | undefined> {
  const read = readOverHttp(new URL("..", scriptUrl).href);
  try {
    const bytes = await download(
      read,
      { path: MANIFEST_PATH, version: freshVersion(), kind: "index" },
      signal,
    );
    const { profile, site } = parseManifest(new TextDecoder().decode(bytes));
    const lang = document.documentElement.lang || site.lang;
    return { ...profile, lang, locale: localeOf(lang) };
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

function codeFailure(name: ToolName, config: PageConfig): ToolResult {
  const { toolSet, searches } = specOf(name);
  return errorResult(
    toolSet,
    searches ? "search" : "index",
    `Could not load sitehand/${engineFile(config)}. Call again.`,
  );
}
