/** Finds what the viewers on a site's readable pages would draw, and the descriptions that `openapi` names. */

import { posix } from "node:path";
import { FORMATS } from "./extract/formats/table.ts";
import type { Drawing, SiteFiles, Viewer } from "./extract/formats/viewer/types.ts";
import { ViewerPage } from "./extract/formats/viewer/viewer-page.ts";
import { parseHtml } from "./extract/html/parse.ts";
import type { Job } from "./job.ts";
import type { Page } from "./model/page.ts";
import { addressOf } from "./plan/address.ts";
import { barePattern, globMatcher } from "./plan/path-pattern.ts";
import { applySiteRules, passwordTest } from "./plan/site-rules/apply.ts";
import { versioningOf } from "./plan/versions.ts";
import { visibilityOf } from "./plan/visibility.ts";
import { decodePage, decodeText } from "./plumbing/text.ts";
import { readDocument } from "./source/document.ts";
import { readLoadedFile } from "./source/loaded-file.ts";

const NAMES_ITS_VERSION = /\b(?:openapi|swagger)["']?\s*:/;

export interface SiteDrawing extends Drawing {
  /** The page that holds the viewer, if there is one. */
  holder?: Page;
  viewer?: Viewer;
}

export async function drawSite(job: Job, pages: Page[]): Promise<SiteDrawing[]> {
  const { settings, folder, store } = job;
  const holders = pages.filter(({ facts }) => facts.format && facts.role === "content");
  if (holders.length === 0 && !settings.openapi) return [];
  const address = addressOf(pages, folder, settings, store);
  const { root, mount } = address;
  const { blocked } = applySiteRules(settings.siteRules ? pages : [], folder.dir, address);
  const reasonFor = visibilityOf(settings, versioningOf(pages, settings), blocked);
  const hasPassword = settings.siteRules ? passwordTest(folder.dir, address) : undefined;
  const site: SiteFiles = {
    async read(file) {
      // A Markdown file is a page of its own, and the plan leaves it out with its reason.
      if (!file.endsWith(".md") && hasPassword?.(file))
        throw new Error('It is behind a password in _headers. To publish it, set "siteRules" to false.');
      return readLoadedFile(folder, file);
    },
    root: root ?? (mount === "/" ? undefined : mount),
    isExcluded: globMatcher(settings.exclude ?? [], settings.base),
  };
  const drawings: SiteDrawing[] = [];
  for (const holder of holders.filter((page) => (reasonFor(page) ?? "empty") === "empty")) {
    const html = decodePage(readDocument(folder.dir, holder.file, settings.limits) ?? Buffer.of());
    const viewer = new ViewerPage(holder.file, parseHtml(html), site);
    const format = await FORMATS[holder.facts.format ?? ""]?.load();
    if (format) drawings.push({ ...(await format.draw(viewer)), holder, viewer });
  }
  return settings.openapi ? withNamedDescriptions(drawings, job, site) : drawings;
}

async function withNamedDescriptions(
  drawings: SiteDrawing[],
  job: Job,
  site: SiteFiles,
): Promise<SiteDrawing[]> {
  const { draw, drawAlone } = await import("./extract/formats/openapi/draw.ts");
  const { files, problems } = namedDescriptions(job);
  const named = files.filter((file) => !drawings.some(({ descriptions }) => descriptions?.includes(file)));
  const all: SiteDrawing[] = [...drawings, { pages: [], problems }];
  for (const file of named) {
    // A viewer may load a copy of the file from elsewhere, or have its settings in code that we cannot read.
    const waiting = all.filter(({ descriptions }) => descriptions?.length === 0);
    const isCopy = (missing: { file: string }): boolean =>
      posix.basename(missing.file) === posix.basename(file);
    const isOnlyPair = named.length === 1 && waiting.length === 1;
    const its = waiting.find(({ problems }) => (problems.length === 0 ? isOnlyPair : problems.every(isCopy)));
    if (its?.viewer) all[all.indexOf(its)] = { ...its, ...(await draw(its.viewer, file)) };
    else all.push(await drawAlone(file, site));
  }
  return all;
}

/** A glob or a folder also holds other data, such as the files that `$ref`s lead to, and those are passed over. */
function namedDescriptions({ settings, folder }: Job): { files: string[]; problems: Drawing["problems"] } {
  const isDescription = (file: string): boolean => {
    try {
      return NAMES_ITS_VERSION.test(decodeText(readLoadedFile(folder, file) ?? Buffer.of()));
    } catch {
      // Drawing it will say why it cannot be read.
      return true;
    }
  };
  const files = new Set<string>();
  const problems: Drawing["problems"] = [];
  for (const pattern of [settings.openapi ?? []].flat()) {
    const matches = globMatcher(pattern, settings.base);
    const found = folder.files.has(barePattern(pattern))
      ? [barePattern(pattern)]
      : [...folder.files].filter(
          (file) => /\.(?:json|ya?ml)$/i.test(file) && matches(file) && isDescription(file),
        );
    const problem = `"openapi" names it, but the site's folder has no such description. Write a path from that folder.`;
    if (found.length === 0) problems.push({ file: pattern, problem });
    for (const file of found) files.add(file);
  }
  return { files: [...files], problems };
}
