/** What the site's owner should mend. With `strict`, any of these fails the build. */

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { staleCopies } from "../folder/compressed.ts";
import type { SiteFolder } from "../folder/site-folder.ts";
import type { BuildReport } from "../model/report.ts";
import type { Settings } from "../options/settings.ts";
import { allowsLoader } from "../output/browser/csp.ts";
import { taggedPages } from "../output/pages/page-jobs.ts";
import type { WrittenSite } from "../output/written-site.ts";
import { MIRROR_FOLDER } from "../plumbing/cache-folder.ts";
import { aboutFiles } from "./about-files.ts";
import { originTrialWarnings } from "./origin-trial.ts";
import type { PlannedBuild } from "./planned-build.ts";
import { privateLinkWarnings } from "./private-links.ts";
import { projectRootWarnings } from "./project-root.ts";
import { readingWarnings } from "./reading.ts";
import { sourceWarnings } from "./source-notes.ts";

/** Cloudflare Pages, the strictest of the common hosts, takes no more. A warning comes at nine tenths of each. */
const HOST_MAX_FILES = 20_000;
const HOST_MAX_FILE_BYTES = 25 * 1024 * 1024;
const NEAR = 0.9;

type Warnings = BuildReport["warnings"];

/** With `strict`, throws if there is a warning that `allowWarnings` does not list. */
export function assertStrict(warnings: Warnings, { strict, allowWarnings = [] }: Settings): void {
  const failing = warnings.filter(({ code }) => !allowWarnings.includes(code));
  if (!strict || failing.length === 0) return;
  const lines = failing.map(({ code, message }) => `\n  ${code}: ${message}`);
  throw new SitehandError(
    `The build has warnings and "strict" is set; fix them, or list their codes in "allowWarnings".${lines.join("")}`,
  );
}

/** The warnings that are known before anything is written. */
export function planWarnings(planned: PlannedBuild): Warnings {
  const { settings, source, target, plan, skipped } = planned;
  const tagged = taggedPages(plan, settings, target);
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
    sourceWarnings(planned.notes),
    projectRootWarnings(target),
    privateLinkWarnings(planned),
    originTrialWarnings(settings),
    readingWarnings(planned),
    aboutFiles(
      "content-not-found",
      plan.pages.filter(({ facts }) => facts.contentMissed).map(({ file }) => file),
      (files) =>
        `The content selector matches nothing in ${files}, so the main content was found without it.`,
    ),
    aboutFiles(
      "csp-blocks-loader",
      tagged
        .filter(({ facts }) => !facts.policies.every((policy) => allowsLoader(policy, plan.site.root)))
        .map(({ file }) => file),
      (files) =>
        `A Content-Security-Policy meta tag blocks the tools in ${files}; allow 'self' in script-src and connect-src.`,
    ),
    aboutFiles(
      "folder-unreadable",
      source.folder.closedFolders,
      (files) =>
        `Could not look into ${files}, so any pages there are left alone. Check its permissions and its name.`,
    ),
  );
}

/** The warnings that depend on what was written. */
export function writeWarnings(planned: PlannedBuild, written: WrittenSite): Warnings {
  const { settings, target, plan } = planned;
  const { files, edited, removed } = written;
  const tagged = taggedPages(plan, settings, target);
  const touched = [...edited, ...removed, ...files.filter(({ changed }) => changed).map(({ path }) => path)];
  const ours = new Set([...tagged.map(({ file }) => file), ...files.map(({ path }) => path), ...touched]);
  const stale = aboutFiles(
    "stale-compressed",
    staleCopies(ours, target, new Set(settings.dryRun ? touched : [])).filter((copy) => !ours.has(copy)),
    (files) =>
      `These compressed copies are out of date: ${files}. Delete them, and compress after running sitehand.`,
  );
  return [...stale, ...sizeWarnings(target, written)];
}

function sizeWarnings(folder: SiteFolder, { files, removed }: WrittenSite): Warnings {
  // A mirror goes to no host.
  if (existsSync(join(folder.dir, MIRROR_FOLDER))) return [];
  const sizes = new Map(files.map(({ path, size }) => [path, size]));
  const gone = new Set(removed);
  for (const path of folder.files) {
    if (!sizes.has(path) && !gone.has(path))
      sizes.set(path, statSync(join(folder.dir, path), { throwIfNoEntry: false })?.size ?? 0);
  }
  const count = sizes.size;
  const warnings: Warnings = aboutFiles(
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
