import type { BuildReport } from "../model/report.ts";
import { pathPattern } from "../options/globs.ts";
import { llmsPatterns } from "../output/llms/llms-entries.ts";
import { twinNamesOf } from "../output/pages/twin-names.ts";
import type { WrittenSite } from "../output/written-site.ts";
import { UNNAMED_SITE } from "../plan/identity.ts";
import { aboutFiles } from "./about-files.ts";
import type { PlannedBuild } from "./planned-build.ts";
import { anchorNotices } from "./source-notes.ts";

const PRESET_NAMES = { docs: "docs", blog: "a blog", both: "docs with a blog" };

/** What the site's owner may want to know, and need not mend. */
export function noticesOf(
  { settings, source, plan, notes }: PlannedBuild,
  { kept, twins }: WrittenSite,
): BuildReport["notices"] {
  const notices: BuildReport["notices"] = [];
  if (settings.preset === "auto") {
    const advice =
      plan.preset === "both"
        ? "To offer only one set of tools, pin it with --preset."
        : `Pin it with --preset ${plan.preset}, so that the tools never change by themselves.`;
    notices.push({
      code: "preset-detected",
      message: `The site was taken as ${PRESET_NAMES[plan.preset]}. ${advice}`,
    });
  }
  if (plan.profile.title === UNNAMED_SITE && plan.pages.length > 0) {
    const message = "The pages do not name the site, so its tools cannot; give its name with --title.";
    notices.push({ code: "title-unknown", message });
  }
  // A pattern with a typo publishes the very pages that it was meant to keep out.
  const patterns = [
    settings.exclude ?? [],
    settings.posts ?? [],
    llmsPatterns(settings.llmsOptions),
    settings.versions?.map(({ path }) => path) ?? [],
  ].flat();
  const files = [...source.folder.pages, ...notes.files];
  for (const pattern of patterns.filter((each) => !each.startsWith("!"))) {
    const depthIn = pathPattern(pattern, settings.base);
    if (files.some((file) => depthIn(file) !== undefined)) continue;
    const message = `No page matches ${JSON.stringify(pattern)}; write it as a path from the site's folder.`;
    notices.push({ code: "pattern-unmatched", message });
  }
  const renamed = settings.twins
    ? plan.pages.filter((page) => !page.ownTwin && twins.get(page.file) !== twinNamesOf(page)[0])
    : [];
  return notices.concat(
    anchorNotices(notes),
    aboutFiles(
      "file-kept",
      kept,
      (files) => `Kept as it is, being yours or edited by you: ${files}. The tools work without it.`,
    ),
    aboutFiles(
      "twin-name-taken",
      renamed.map((page) => twinNamesOf(page)[0] ?? ""),
      (files) => `Kept as it is: ${files}. The twin takes the page's full name instead, as in a.html.md.`,
    ),
  );
}
