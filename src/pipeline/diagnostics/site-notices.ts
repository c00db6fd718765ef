import type { BuildReport } from "../model/report.ts";
import { aboutFiles } from "./about-files.ts";
import type { PlannedBuild } from "./planned-build.ts";

/** What the build made of the site's own rules, and of other sites inside it. */
export function siteNotices({ source: { folder }, plan }: PlannedBuild): BuildReport["notices"] {
  const wholeSite = plan.wholeSiteRules.map(({ file, rule }) => ({
    code: "whole-site-rule" as const,
    message: `The rule "${rule}" in ${file} covers the whole site, as on a preview, so it leaves no page out.`,
    files: [file],
  }));
  const inner = aboutFiles(
    "inner-site",
    folder.innerSites,
    (folders) =>
      `Left alone, as sitehand has built it as a site of its own: ${folders}. To make it part of this site, use --inner-sites merge.`,
  );
  return [...wholeSite, ...inner];
}
