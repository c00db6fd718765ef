import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { lookup } from "mrmime";
import type { SiteState } from "../../browser/inspector/server-data.ts";
import { inEnglish } from "../../core/catalogues.ts";
import { Failure, messageOf } from "../../core/failure.ts";
import { MANIFEST_PATH } from "../../core/format/manifest.ts";
import { textResponse } from "../../mcp/http.ts";
import { DIST_FOLDER, explainPage, explanationText } from "../../pipeline/entry.ts";
import { manifestAt } from "../open-site.ts";
import { type InspectedBuild, inspectedBuildOf } from "./inspected-build.ts";
import { fileOf, leftOutOf, standingOf } from "./left-out.ts";

export const INSPECTOR_PATH = "/__sitehand/";

const FILES = ["index.html", "main.js", "style.css", "icon.svg"];

const HEADERS = { "X-Content-Type-Options": "nosniff", "Cache-Control": "no-store" };

const POLICY =
  "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'";

/** Serves the inspector for the site in `dir`, which is mounted at `base`. `config` names a config file. */
export function inspectorRoute(
  dir: string,
  base: string,
  config: string | undefined,
): (request: Request) => Promise<Response | undefined> {
  const started = Date.now();
  let latest: { stamp: string; build: Promise<InspectedBuild> } | undefined;
  /** A dry run reads every page, so requests about the same build share one. A failure is not kept. */
  const buildNow = async (): Promise<InspectedBuild> => {
    const stamp = await stampOf(dir);
    if (latest?.stamp !== stamp) latest = { stamp, build: inspectedBuildOf(dir, config) };
    return latest.build.catch((error: unknown) => {
      latest = undefined;
      throw error;
    });
  };
  const answers: Record<string, (path: string) => Promise<unknown>> = {
    "site.json": async (): Promise<SiteState> => ({ base, stamp: `${started} ${await stampOf(dir)}` }),
    "left-out.json": async () => leftOutOf(await buildNow()),
    "standing.json": async (path) => standingOf(path, await buildNow()),
    "explanation.json": async (path) => {
      const build = await buildNow();
      return explanationText(await explainPage({ ...build.options, dir }, fileOf(path, build) ?? path));
    },
  };
  return async ({ url, method }) => {
    const { origin, pathname, searchParams } = new URL(url);
    if (`${pathname}/` === INSPECTOR_PATH) return Response.redirect(origin + INSPECTOR_PATH, 302);
    if (!pathname.startsWith(INSPECTOR_PATH)) return undefined;
    if (method !== "GET" && method !== "HEAD") return textResponse(405, "Use GET.", { Allow: "GET, HEAD" });
    const name = pathname.slice(INSPECTOR_PATH.length) || "index.html";
    if (Object.hasOwn(answers, name))
      return answers[name]?.(searchParams.get("path") ?? "").then(
        (answer) => Response.json(answer, { headers: HEADERS }),
        (error: unknown) => textResponse(500, error instanceof Failure ? inEnglish(error) : messageOf(error)),
      );
    if (!FILES.includes(name)) return textResponse(404, "Not found.");
    const headers = {
      ...HEADERS,
      "Content-Type": `${lookup(name)}; charset=utf-8`,
      "Content-Security-Policy": await policyFor(dir),
    };
    return new Response(await readFile(join(DIST_FOLDER, "inspector", name)), { headers });
  };
}

/** A build that changes only what is left out keeps its manifest, but its lock still comes and goes in `dir`. */
async function stampOf(dir: string): Promise<string> {
  const changedAt = (path: string): Promise<number> =>
    stat(join(dir, path)).then(
      ({ mtimeMs }) => mtimeMs,
      () => 0,
    );
  return (await Promise.all([MANIFEST_PATH, "."].map(changedAt))).join(" ");
}

/** Trusted Types make the browser refuse any string as HTML. Pagefind cannot run under them, or without WASM. */
async function policyFor(dir: string): Promise<string> {
  const manifest = await manifestAt(dir).catch(() => undefined);
  const usesPagefind = manifest?.pagefind !== undefined;
  return `${POLICY}; ${usesPagefind ? "script-src 'self' 'wasm-unsafe-eval'" : "require-trusted-types-for 'script'"}`;
}
