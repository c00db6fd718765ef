import { existsSync } from "node:fs";
import type { Command } from "commander";
import { counted } from "../core/text.ts";
import { mirrorPath } from "../node/mirror/mirror-path.ts";
import type { MirrorReport } from "../node/mirror/model/report.ts";
import { problemsOf, warningsOf } from "../node/mirror/problems.ts";
import { isWebUrl } from "../node/open-site.ts";
import { loadConfig, type Options } from "../pipeline/entry.ts";
import { summaryOf } from "./build-summary.ts";
import { addFetchFlags, type FetchFlags, headersOf, limitsOf } from "./mirror-flags.ts";
import { progressBar } from "./progress.ts";
import { print, printError, printJson, UsageError } from "./terminal.ts";

type MirrorFlags = FetchFlags & { config?: string; json?: boolean };

export function addMirror(program: Command): void {
  const command = program
    .command("mirror")
    .description("read <source> into <dir> and build it; run it again to refresh")
    .argument("<source>", "the URL of the documentation, or a folder or file of it")
    .argument("<dir>", "a new or empty folder, or an earlier mirror of that source");
  addFetchFlags(command)
    .option("--config <file>", "a config file with options for the build")
    .option("--json", "print the report as JSON")
    .action(run);
}

async function run(source: string, dir: string, flags: MirrorFlags): Promise<void> {
  if (!isWebUrl(source) && !existsSync(source))
    throw new UsageError(
      `${source} is not a web address, a folder or a file; write it as in "sitehand mirror https://example.com/docs/ docs".`,
    );
  // A config file in the current folder is for the user's own site, so only a named one is read.
  const options = flags.config === undefined ? {} : await loadConfig(flags.config);
  await (isWebUrl(source) ? runOnUrl : runOnPath)(source, dir, flags, options);
}

async function runOnPath(path: string, dir: string, flags: MirrorFlags, options: Options): Promise<void> {
  const bar = progressBar();
  const build = await mirrorPath({ path, dir, options, onProgress: bar.update }).finally(bar.clear);
  for (const line of warningsOf(build)) printError(line);
  if (flags.json) printJson({ dir: build.dir, pages: build.pages.length, build });
  else print(summaryOf(build, dir));
}

async function runOnUrl(url: string, dir: string, flags: MirrorFlags, options: Options): Promise<void> {
  const [headers = []] = headersOf(flags, [url]).values();
  // Imported here, so that the other commands start without the libraries for fetching.
  const { mirrorUrl } = await import("../node/mirror/mirror-url.ts");
  // What is behind a login is for this user alone.
  if (headers.length > 0) process.umask(0o077);
  const bar = progressBar();
  const request = { url, dir, headers, limits: limitsOf(flags), options, onProgress: bar.update };
  const report = await mirrorUrl(request).finally(bar.clear);
  for (const line of problemsOf(report)) printError(line);
  if (flags.json) printJson(report);
  else print(`${fetchSummaryOf(report)}\n${summaryOf(report.build, dir)}`);
}

function fetchSummaryOf({
  under,
  pages,
  loaded,
  added,
  changed,
  removed,
  failed,
  skipped,
}: MirrorReport): string {
  const counts = Object.entries({ new: added, changed, removed, failed, "not for robots": skipped })
    .filter(([, list]) => list.length > 0)
    .map(([label, list]) => `${list.length.toLocaleString("en")} ${label}`);
  const isSame = added.length + changed.length + removed.length === 0;
  const files = loaded > 0 ? ` and ${counted(loaded, "file")}` : "";
  return `Mirrored ${counted(pages, "page")}${files} of ${under}: ${[...(isSame ? ["nothing changed"] : []), ...counts].join(", ")}.`;
}
