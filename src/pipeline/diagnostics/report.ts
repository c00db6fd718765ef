import { publicUrlOf } from "../../core/format/identity.ts";
import { compareText } from "../../core/text.ts";
import { offeredTools, publicName } from "../../core/tools/describe.ts";
import type { BuildReport, LeftOutPage } from "../model/report.ts";
import type { WrittenSite } from "../output/written-site.ts";
import { markNotices } from "./mark-notices.ts";
import { noticesOf } from "./notices.ts";
import type { PlannedBuild } from "./planned-build.ts";
import { readingNotices } from "./reading.ts";
import { siteNotices } from "./site-notices.ts";

/** The public account of a build. */
export function reportOf(
  planned: PlannedBuild,
  written: WrittenSite,
  warnings: BuildReport["warnings"],
): BuildReport {
  const { settings, source, plan, skipped } = planned;
  const { profile, site } = plan;
  const leftOut: LeftOutPage[] = [
    ...plan.leftOut.map(({ file, reason }) => ({ file, reason })),
    ...skipped.map(({ file, problem }) => ({
      file,
      reason: problem ? ("unreadable" as const) : ("empty" as const),
    })),
    ...source.folder.linkedPages.map((file) => ({ file, reason: "symlink" as const })),
  ];
  const unlisted = plan.pages.flatMap(({ file, unlisted }) => (unlisted ? [{ file, ...unlisted }] : []));
  const twins = new Set(written.twins.values());
  const bytes = { twins: 0, llms: 0, data: 0 };
  for (const { path, size } of written.files)
    bytes[twins.has(path) ? "twins" : path.startsWith("llms") ? "llms" : "data"] += size;
  const report: BuildReport = {
    dir: settings.dir,
    dryRun: settings.dryRun,
    title: profile.title,
    site: publicUrlOf(site),
    preset: plan.preset,
    tools: offeredTools(profile, true).map((name) => publicName(name, profile)),
    pages: plan.pages.map(({ file, path, title, group, ownTwin }) => ({
      file,
      path,
      title,
      twin: written.twins.get(file) ?? ownTwin?.file,
      version: plan.groups[group]?.version,
    })),
    unlisted: unlisted.length > 0 ? unlisted : undefined,
    leftOut: leftOut.sort((a, b) => compareText(a.file, b.file)),
    written: written.files.filter(({ changed }) => changed).map(({ path }) => path),
    edited: written.edited,
    removed: written.removed,
    bytes,
    warnings,
    notices: [
      ...noticesOf(planned, written),
      ...readingNotices(planned),
      ...siteNotices(planned),
      ...markNotices(planned),
    ],
  };
  // The copy drops absent fields, so the report is just what `--json` prints.
  return JSON.parse(JSON.stringify(report));
}
