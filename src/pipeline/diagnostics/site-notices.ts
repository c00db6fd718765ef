import type { BuildReport } from "../model/report.ts";
import { addToList } from "../plumbing/collections.ts";
import { closes } from "../source/gate.ts";
import { aboutFiles } from "./about-files.ts";
import type { PlannedBuild } from "./planned-build.ts";

/** What the build made of the site's own rules, and of other sites inside it. */
export function siteNotices({ source: { folder }, plan }: PlannedBuild): BuildReport["notices"] {
  const wholeSite = plan.wholeSiteRules.map(({ file, text }) => ({
    code: "whole-site-rule" as const,
    message: `The rule "${text}" in ${file} covers the whole site, as on a preview, so it leaves no page out.`,
    files: [file],
  }));
  const keptBack = new Map<string, string[]>();
  for (const { file, reason } of plan.leftOut) {
    const rule = closes(reason) ? plan.ruleAgainst(file) : undefined;
    if (rule) addToList(keptBack, `Line ${rule.line} of ${rule.file}`, file);
  }
  const byRule = [...keptBack].flatMap(([place, pages]) =>
    aboutFiles(
      "pages-kept-back",
      pages,
      (files) => `${place} keeps back ${files}, so agents do not get that text.`,
    ),
  );
  const inner = aboutFiles(
    "inner-site",
    folder.innerSites,
    (folders) =>
      `Left alone, as sitehand has built it as a site of its own: ${folders}. To make it part of this site, use --inner-sites merge.`,
  );
  return [...wholeSite, ...byRule, ...inner];
}
