/** What a build has to tell the site's owner. */

import { statSync } from "node:fs";
import { join } from "node:path";
import { staleCopies } from "./folder/compressed.ts";
import type { Settings } from "./options/settings.ts";
import { allowsLoader } from "./output/csp.ts";
import { isTagged } from "./output/page-jobs.ts";
import { twinNamesOf } from "./output/twin-names.ts";
import { pathPattern } from "./plan/path-pattern.ts";
import type { HiddenPage, Plan, PlannedPage } from "./plan/types.ts";
import type { Job, ReadSite } from "./read-site.ts";
import type { BuildReport, Diagnostic } from "./report.ts";
import type { WrittenSite } from "./write-site.ts";

/** Cloudflare Pages, the strictest of the common hosts, takes no more. A warning comes at nine tenths of each. */
const HOST_MAX_FILES = 20_000;
const HOST_MAX_FILE_BYTES = 25 * 1024 * 1024;
const NEAR = 0.9;

type Warnings = BuildReport["warnings"];

/** The warnings that are known before anything is written. */
export function planWarnings({ settings, listing }: Job, { plan, skipped }: ReadSite): Warnings {
  const tagged = taggedPages(plan, settings);
  const warnings: Warnings = skipped.flatMap(({ file, problem }) =>
    problem
      ? [{ code: "page-unreadable", message: `${file} was left alone. ${problem}`, files: [file] }]
      : [],
  );
  if (plan.pages.length === 0) {
    const message =
      "No page is readable, so agents will find nothing. A preview build often marks every page noindex.";
    warnings.push({ code: "no-readable-pages", message });
  }
  return warnings.concat(
    about(
      "content-not-found",
      plan.pages.filter(({ facts }) => facts.contentMissed).map(({ file }) => file),
      (files) =>
        `The content selector matches nothing in ${files}, so the main content was found without it.`,
    ),
    about(
      "csp-blocks-loader",
      tagged
        .filter(({ facts }) => !facts.policies.every((policy) => allowsLoader(policy, plan.site.root)))
        .map(({ file }) => file),
      (files) =>
        `A Content-Security-Policy meta tag blocks the tools in ${files}; allow 'self' in script-src and connect-src.`,
    ),
    about(
      "folder-unreadable",
      listing.closedFolders,
      (files) =>
        `Could not look into ${files}, so any pages there are left alone. Check its permissions and its name.`,
    ),
  );
}

/** The warnings that depend on what was written. */
export function writeWarnings(job: Job, { plan }: ReadSite, written: WrittenSite): Warnings {
  const { settings, listing } = job;
  const { files, edited, removed } = written;
  const tagged = taggedPages(plan, settings);
  const touched = [...edited, ...removed, ...files.filter(({ changed }) => changed).map(({ path }) => path)];
  const ours = new Set([...tagged.map(({ file }) => file), ...files.map(({ path }) => path), ...touched]);
  const stale = about(
    "stale-compressed",
    staleCopies(ours, listing, new Set(settings.dryRun ? touched : [])),
    (files) =>
      `These compressed copies are out of date: ${files}. Delete them, and compress after running sitehand.`,
  );
  return [...stale, ...sizeWarnings(job, written)];
}

function sizeWarnings({ listing }: Job, { files, removed }: WrittenSite): Warnings {
  const sizes = new Map(files.map(({ path, size }) => [path, size]));
  const gone = new Set(removed);
  for (const path of listing.files) {
    if (!sizes.has(path) && !gone.has(path))
      sizes.set(path, statSync(join(listing.dir, path), { throwIfNoEntry: false })?.size ?? 0);
  }
  const count = sizes.size;
  const warnings: Warnings = about(
    "file-too-large",
    [...sizes].filter(([, size]) => size > NEAR * HOST_MAX_FILE_BYTES).map(([path]) => path),
    (files) =>
      `Some hosts take no file over 25 MiB, and this is near or past that: ${files}. Make it smaller, or check your host's limit.`,
  );
  if (count > NEAR * HOST_MAX_FILES) {
    const message = `The site has ${count} files, and some hosts take at most 20,000. Exclude pages, or check your host's limit.`;
    warnings.push({ code: "too-many-files", message });
  }
  return warnings;
}

export function noticesOf(
  { settings, listing }: Job,
  { plan }: ReadSite,
  { kept, twins }: WrittenSite,
): BuildReport["notices"] {
  const notices: BuildReport["notices"] = [];
  if (settings.preset === "auto") {
    const advice =
      plan.preset === "both"
        ? "To offer only one set of tools, pin it with --preset."
        : `Pin it with --preset ${plan.preset}, so that the tools never change unasked.`;
    notices.push({
      code: "preset-detected",
      message: `The site was taken as ${plan.preset === "both" ? "docs with a blog" : plan.preset === "blog" ? "a blog" : "docs"}. ${advice}`,
    });
  }
  // A pattern with a slip in it publishes just what it was meant to keep back.
  const patterns = [settings.exclude ?? [], settings.versions?.map(({ path }) => path) ?? []].flat();
  for (const pattern of patterns.filter((each) => !each.startsWith("!"))) {
    const depthIn = pathPattern(pattern, settings.base);
    if (listing.pages.some((file) => depthIn(file) !== undefined)) continue;
    const message = `No page matches ${JSON.stringify(pattern)}; write it as a path from the site's folder.`;
    notices.push({ code: "pattern-unmatched", message });
  }
  const renamed = settings.twins
    ? plan.pages.filter(({ file }) => twins.get(file) !== twinNamesOf(file)[0])
    : [];
  return notices.concat(
    about(
      "file-kept",
      kept,
      (files) => `Kept as it is, being yours or edited by you: ${files}. The tools work without it.`,
    ),
    about(
      "twin-name-taken",
      renamed.map(({ file }) => twinNamesOf(file)[0]),
      (files) => `Kept as it is: ${files}. The twin takes the page's full name instead, as in a.html.md.`,
    ),
  );
}

function taggedPages({ pages, leftOut }: Plan, settings: Settings): (PlannedPage | HiddenPage)[] {
  return [...pages, ...leftOut].filter((page) => isTagged(page, settings));
}

/** One diagnostic for all of `files`, naming the first few; none if there are no files. */
function about<Code extends string>(
  code: Code,
  files: string[],
  say: (files: string) => string,
): Diagnostic<Code>[] {
  const more = files.length > 3 ? ` and ${files.length - 3} more` : "";
  return files.length === 0 ? [] : [{ code, message: say(files.slice(0, 3).join(", ") + more), files }];
}
