/** Checks that the host serves the files that sitehand wrote, and serves them properly. */

import { encodePath } from "../../core/paths.ts";
import type { ListedPage } from "../../core/reader/page-list.ts";
import { fileAt, LEDGER_PATH, parseLedger, robotsDirectivesOf, scanFolder } from "../../pipeline/entry.ts";
import { readState } from "../mirror/folder/state.ts";
import { type Audit, expectServed } from "./audit.ts";

/** Enough of a file to tell what it is. */
const START_BYTES = 64 * 1024;

export async function checkFile(audit: Audit, path: string, query = ""): Promise<void> {
  const { host, findings, checked } = audit;
  const answer = await host.get(path + query, START_BYTES);
  const isDiscovery = path.startsWith(".well-known/");
  checked.files++;
  if (!expectServed(audit, path, answer, isDiscovery ? "discovery-missing" : "file-missing")) return;
  const at = host.name(path);
  const type = answer.headers.get("Content-Type") ?? "no Content-Type";
  // None of our files starts with a tag, and a host's type for an unknown extension proves nothing.
  if (answer.body.toString("utf8", 0, 1024).trimStart().startsWith("<")) {
    findings.add(isDiscovery ? "discovery-missing" : "file-is-html", at, "an HTML page");
  } else if (path.endsWith(".js")) {
    if (!/^(?:text|application)\/(?:x-)?(?:java|ecma)script\b/i.test(type))
      findings.add("script-type", at, type);
  } else if (/\.(?:md|txt)$/.test(path) && !host.preview) {
    if (!/^text\//i.test(type)) findings.add("text-type", at, type);
    else if (!/charset="?utf-?8/i.test(type) && answer.body.some((byte) => byte > 0x7f))
      findings.add("text-charset", at, type);
    const isIndexable = !robotsDirectivesOf(answer.headers.get("X-Robots-Tag") ?? "", "googlebot").noindex;
    if (path.endsWith(".md") && !isDiscovery && isIndexable) findings.add("twins-indexable");
  }
}

/** In a folder it costs next to nothing to look for every page and twin, and not just for a sample. */
export function checkFolder({ host, findings }: Audit, dir: string, pages: ListedPage[]): void {
  const { files } = scanFolder(dir);
  const mirrored = Object.entries(readState(dir)?.addresses?.pageUrls ?? {});
  const mirroredPaths = new Set(mirrored.filter(([file]) => files.has(file)).map(([, path]) => path));
  for (const { path, twin } of pages) {
    // What follows a "#" is a viewer's route.
    const page = path.replace(/#.*/, "");
    if (!fileAt(page, files) && !mirroredPaths.has(page)) findings.add("url-missing", host.name(path));
    if (twin && !fileAt(twin, files)) findings.add("file-missing", host.name(twin));
  }
}

/** The files for the whole site. Which of them a build wrote is in its ledger, if that was deployed. */
export async function siteWideFiles({ host }: Audit, hasLlms: boolean): Promise<string[]> {
  const ledger = parseLedger((await host.get(LEDGER_PATH)).body.toString());
  return [
    ...(hasLlms ? ["llms.txt", "llms-full.txt"] : []),
    ...[...ledger.keys()]
      .filter((file) => /^\.well-known\/.+\.\w+$|^api\/posts\.json$/.test(file))
      .map(encodePath),
  ];
}

/** Gives the page that the host sends, with status 200, for a path that does not exist. */
export async function checkFallback({ host, findings }: Audit): Promise<Buffer | undefined> {
  const { problem, body } = await host.get("no-such-page-for-sitehand-check/");
  if (problem) return undefined;
  findings.add("html-fallback");
  return body;
}
