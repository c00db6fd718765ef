/** What a build has to tell the site's owner. */
import type { Settings } from "./options/settings.ts";
import { allowsLoader } from "./output/csp.ts";
import { isTagged } from "./output/page-jobs.ts";
import { twinNamesOf } from "./output/twin-names.ts";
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
  const tagged = [...plan.pages, ...plan.leftOut].filter((page) => isTagged(page, settings));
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
      "stale-compressed",
      tagged.flatMap(({ file }) => [`${file}.gz`, `${file}.br`]).filter((file) => listing.files.has(file)),
      (files) => `Compressed copies of pages may lack the tools: ${files}. Run sitehand before compressing.`,
    ),
  );
}

/** The warnings about a host's limits. */
export function sizeWarnings({ listing }: Job, { files, removed }: WrittenSite): Warnings {
  const gone = new Set(removed);
  const count = new Set(
    [...listing.files, ...files.map(({ path }) => path)].filter((path) => !gone.has(path)),
  ).size;
  const warnings: Warnings = about(
    "file-too-large",
    files.filter(({ size }) => size > NEAR * HOST_MAX_FILE_BYTES).map(({ path }) => path),
    (files) =>
      `Some hosts take no file over 25 MiB, and this is near or past that: ${files}. Exclude or split the page.`,
  );
  if (count > NEAR * HOST_MAX_FILES) {
    const message = `The site has ${count} files, and some hosts take at most 20,000. Exclude pages, or check your host's limit.`;
    warnings.push({ code: "too-many-files", message });
  }
  return warnings;
}

export function noticesOf(
  settings: Settings,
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

/** One diagnostic for all of `files`, naming the first few; none if there are no files. */
function about<Code extends string>(
  code: Code,
  files: string[],
  say: (files: string) => string,
): Diagnostic<Code>[] {
  const more = files.length > 3 ? ` and ${files.length - 3} more` : "";
  return files.length === 0 ? [] : [{ code, message: say(files.slice(0, 3).join(", ") + more), files }];
}
