import { LINKS } from "../model/page-store.ts";
import type { BuildReport } from "../model/report.ts";
import { aboutFiles } from "./about-files.ts";
import type { PlannedBuild } from "./planned-build.ts";

/**
 * A readable page is published whole, with whatever it says of other pages. If it links to a draft or into a hidden
 * version, its generator may have put that page's title or summary there, so the owner is told.
 */
export function privateLinkWarnings({ plan, store }: PlannedBuild): BuildReport["warnings"] {
  const unpublished = new Set(
    plan.leftOut
      .filter(({ reason }) => reason === "draft" || reason === "hidden-version")
      .map(({ file }) => file),
  );
  if (unpublished.size === 0) return [];
  const links = plan.pages.flatMap((page) => {
    const targets = store.partOf(page.file, LINKS).map(plan.finder.from(page));
    const target = targets.find((file) => file !== undefined && unpublished.has(file));
    return target ? [{ file: page.file, target }] : [];
  });
  return aboutFiles(
    "links-to-unpublished",
    links.map(({ file }) => file),
    (files) =>
      `A link leads to a draft or a hidden version (such as ${links[0]?.target}) from ${files}. The link and the text around it are published; remove them, or mark them with data-sitehand-ignore.`,
  );
}
