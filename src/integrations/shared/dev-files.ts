import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MANIFEST_PATH, type Manifest, OWN_FOLDER, parseManifest } from "../../core/format/manifest.ts";
import type { PageConfig } from "../../core/format/page-config.ts";
import { decodePath } from "../../core/paths.ts";
import { readFolder } from "../../node/read-folder.ts";
import type { Settings } from "../../pipeline/entry.ts";
import {
  BROWSER_CODE_FOLDER,
  pageConfigOf,
  readLedger,
  toolsOf,
  UNNAMED_SITE,
  uiConfigOf,
} from "../../pipeline/entry.ts";

export const DEV_SCRIPT_PATH = `${OWN_FOLDER}/dev.js`;
const PAGE_CONFIG_PATH = `${OWN_FOLDER}/dev.json`;

/** Does in the page what a build's tags do. No bundler sees it, so none tries to resolve our imports. */
const DEV_SCRIPT = `
const query = new URLSearchParams({ lang: document.documentElement.lang });
const content = await (await fetch(new URL(\`dev.json?\${query}\`, import.meta.url))).text();
document.head.append(Object.assign(document.createElement("meta"), { name: "sitehand", content }));
const { ui, locale } = JSON.parse(content);
await Promise.all([import("./loader.js"), ui && import(\`./ui.\${locale}.js\`)]);
`;

/** Reads one of sitehand's files by its site path. It gives `undefined` for a path that is the generator's. */
type ReadDevFile = (path: string, query: URLSearchParams) => Promise<Response | undefined>;

/** The folder is looked at anew for each request, so a build in another terminal counts at once. */
export function devFiles(settings: Settings): ReadDevFile {
  const { dir } = settings;
  const from = (folder: string, path: string): Promise<Response> =>
    readFolder(folder)(path, { signal: new AbortController().signal });
  return async (path, query) => {
    if (path === DEV_SCRIPT_PATH) return new Response(settings.inject ? DEV_SCRIPT : "");
    if (path === PAGE_CONFIG_PATH) return Response.json(devPageConfig(settings, query.get("lang")));
    if (path.startsWith(`${OWN_FOLDER}/`)) {
      const code = await from(BROWSER_CODE_FOLDER, path.slice(OWN_FOLDER.length + 1));
      return code.ok ? code : from(dir, path);
    }
    const isBuilt =
      isPublicFile(dir, path, query) || (settings.search === "pagefind" && inPagefind(dir, path));
    return isBuilt ? from(dir, path) : undefined;
  };
}

/** Whether the last build wrote this twin, `llms.txt` or the like. */
function isPublicFile(dir: string, path: string, query: URLSearchParams): boolean {
  // Vite serves a Markdown source as a module at its twin's URL, with a query other than our version.
  const isPlain = [...query.keys()].every((key) => key === "v");
  return isPlain && /\.(?:md|txt|json)$/.test(path) && readLedger(dir).has(decodePath(path));
}

function inPagefind(dir: string, path: string): boolean {
  const folder = lastManifest(dir)?.pagefind?.folder;
  // A bundle in the site's root cannot be told from the generator's files.
  return folder ? path.startsWith(folder) : false;
}

/** The last build's tools. Before the first build, they are guessed from the options. */
function devPageConfig(settings: Settings, pageLang: string | null): PageConfig {
  const { title = UNNAMED_SITE, prefix, preset, tools, lang = "en" } = settings;
  const manifest = lastManifest(settings.dir);
  const guess = tools ? "both" : "docs";
  const profile = manifest?.profile ?? {
    title,
    prefix,
    tools: toolsOf(preset === "auto" ? guess : preset, settings),
  };
  return pageConfigOf(
    profile,
    pageLang || (manifest?.site.lang ?? lang),
    settings.polyfill,
    uiConfigOf(settings),
  );
}

function lastManifest(dir: string): Manifest | undefined {
  try {
    return parseManifest(readFileSync(join(dir, MANIFEST_PATH), "utf8"));
  } catch {
    // There is no need to report this: a tool call fails on the same file, and says what to do.
    return undefined;
  }
}
