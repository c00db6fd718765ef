/** Signs that the pages were not read as their owner would wish, and what was decided about them. */

import { READING_WARNINGS } from "../../core/format/reading-warnings.ts";
import { counted } from "../../core/text.ts";
import type { Page } from "../model/page.ts";
import type { PageStore } from "../model/page-store.ts";
import type { Plan, PlannedPage } from "../model/plan.ts";
import type { BuildReport } from "../model/report.ts";
import { versionFolderOf } from "../model/version-names.ts";
import type { Settings } from "../options/settings.ts";
import { sizeOf } from "../plan/joined-pages.ts";
import { addToList, byFrequency } from "../plumbing/collections.ts";
import { aboutFiles } from "./about-files.ts";
import type { PlannedBuild } from "./planned-build.ts";

/** Two pages may well have one title, or nothing but a title. */
const FEWEST_ALIKE = 3;
const FEW_BYTES = 50;
/** The manifest is loaded before every search, so it names few files. */
const MAX_STORED_FILES = 10;

export function readingWarnings({
  plan,
  store,
  findings: { repeated },
}: PlannedBuild): BuildReport["warnings"] {
  const listed = plan.pages.filter(({ unlisted }) => !unlisted);
  const listedFiles = new Set(listed.map(({ file }) => file));
  const sameTitle = pagesWithOneTitle(listed);
  const bare = new Set(
    withoutText([...listed, ...plan.leftOut.filter(({ reason }) => reason === "empty")], store),
  );
  return [
    ...aboutFiles(
      "pages-without-text",
      [...bare],
      (files) =>
        `No text was found in ${files}. sitehand runs no scripts, so have the generator render these pages to HTML. If the text is in the HTML, point to it with --content; name an API description with --openapi; or leave the pages out with --exclude.`,
    ),
    ...aboutFiles(
      "text-not-rendered",
      listed.filter(({ file, facts }) => facts.unfilled && !bare.has(file)).map(({ file }) => file),
      (files) =>
        `A script fills empty panels or replaces loading marks in ${files}. sitehand runs no scripts, so agents do not get that text. Have the generator write it into the HTML, or publish each page's Markdown beside it. If it is not content, drop it with --ignore.`,
    ),
    ...aboutFiles(
      "titles-repeat",
      sameTitle.map(({ file }) => file),
      (files) =>
        `Most pages share a title, such as ${JSON.stringify(sameTitle[0]?.facts.title)}: ${files}. Give each page its own <h1> or <title>, or drop a site-wide heading with --ignore or --content.`,
    ),
    ...aboutFiles(
      "text-repeats",
      repeated?.files.filter((file) => listedFiles.has(file)) ?? [],
      (files) =>
        `Most pages repeat a long text, ${JSON.stringify(repeated?.text)}, at "${repeated?.place}": ${files}. It was kept. If it is not content, drop it with --ignore, or point to the content with --content.`,
    ),
  ];
}

/** Puts these warnings into the manifest, where `check` finds them. They name no private page. */
export function withStoredWarnings({ plan, settings }: PlannedBuild, all: BuildReport["warnings"]): Plan {
  const warnings = READING_WARNINGS.filter((code) => !settings.allowWarnings?.includes(code)).flatMap(
    (code) =>
      all
        .filter((warning) => warning.code === code)
        .map(({ files = [] }) => ({ code, files: files.slice(0, MAX_STORED_FILES) })),
  );
  return warnings.length > 0 ? { ...plan, site: { ...plan.site, warnings } } : plan;
}

/** All the pages without text if they are most of the site, else those that a script was meant to fill. */
function withoutText(pages: Page[], store: PageStore): string[] {
  // A mount point has text if its sources were found, as for Swagger UI.
  const bare = pages.filter(
    (page) => !page.facts.hasText || (page.facts.isMountPoint && sizeOf(page, store) < FEW_BYTES),
  );
  const areMost = bare.length >= FEWEST_ALIKE && 2 * bare.length > pages.length;
  const concerned = areMost ? bare : bare.filter(({ facts }) => facts.isMountPoint);
  return concerned.map(({ file }) => file).sort();
}

/** Empty unless they are most of the site. A page's versions and translations may share its title. */
function pagesWithOneTitle(pages: PlannedPage[]): PlannedPage[] {
  const byTitle = new Map<string, PlannedPage[]>();
  for (const page of pages)
    addToList(byTitle, `${page.group} ${versionFolderOf(page.file)} ${page.facts.title}`, page);
  const alike = [...byTitle.values()].filter(({ length }) => length >= FEWEST_ALIKE);
  const found = alike.sort((a, b) => b.length - a.length).flat();
  return 2 * found.length > pages.length ? found : [];
}

export function readingNotices({
  plan,
  settings,
  findings: { template },
}: PlannedBuild): BuildReport["notices"] {
  const notices: BuildReport["notices"] = [];
  const places = plan.pages.some(({ facts }) => facts.droppedTemplate) ? (template?.places ?? []) : [];
  const outermost = places.filter((place) => !places.some((outer) => place.startsWith(`${outer} >`)));
  if (outermost.length > 0) {
    const where =
      outermost
        .slice(0, 5)
        .map((place) => `"${place}"`)
        .join(", ") + (outermost.length > 5 ? " and more" : "");
    const message = `What most pages repeat at ${where} was dropped as the site's template. Keep it with --no-template.`;
    notices.push({ code: "template-dropped", message });
  }
  const found = plan.pages.filter(({ unlisted }) => unlisted && unlisted.reason !== "unlisted");
  if (found.length > 0) {
    const reasons = byFrequency(found.map(({ unlisted }) => unlisted?.reason ?? ""));
    const counts = reasons.map(({ value, count }) => `${count} ${value}`).join(", ");
    const message = `Copies, previews and by-products can be read, but are not searched or listed: ${counted(found.length, "page")} (${counts}). Bring them back with --listed.`;
    notices.push({ code: "pages-unlisted", message, files: found.map(({ file }) => file) });
  }
  return [...notices, ...versionNotices(plan, settings)];
}

function versionNotices({ profile, groups }: Plan, settings: Settings): BuildReport["notices"] {
  if (settings.versions || !profile.versions) return [];
  const current = new Set(groups.flatMap(({ version, status }) => (status === "current" ? [version] : [])));
  const message = `Found ${counted(profile.versions.length, "version")}, of which ${[...current].join(" and ")} is taken as current. To change that, or to deprecate or hide one, list them with --versions.`;
  return [{ code: "versions-found", message }];
}
