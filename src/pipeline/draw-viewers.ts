/** Finds what the viewers on a site's readable pages would draw, and draws the descriptions that none of them shows. */

import { posix } from "node:path";
import { FORMATS } from "./extract/formats/table.ts";
import type { SiteFiles, Viewer, ViewerOutput } from "./extract/formats/viewer/types.ts";
import { ViewerPage } from "./extract/formats/viewer/viewer-page.ts";
import { parseHtml } from "./extract/html/parse.ts";
import type { Job } from "./job.ts";
import type { SiteAddress } from "./model/links.ts";
import type { Page } from "./model/page.ts";
import type { SourceDocument } from "./model/source.ts";
import { visibilityOf } from "./plan/visibility.ts";
import { decodePage } from "./plumbing/text.ts";
import { documentBytes } from "./source/file-bytes.ts";
import type { Gate } from "./source/gate.ts";

interface HeldOutput extends ViewerOutput {
  /** The page that holds the viewer, if there is one. */
  holder?: Page;
  viewer?: Viewer;
}

export async function drawViewers(
  { settings, source: { folder } }: Job,
  pages: Page[],
  address: SiteAddress,
  gate: Gate,
  descriptions: SourceDocument[],
): Promise<{ outputs: HeldOutput[]; loaded: Set<string> }> {
  const { root, mount } = address;
  const reasonFor = visibilityOf(settings, gate);
  const loaded = new Set<string>();
  const site: SiteFiles = {
    async read(file) {
      loaded.add(file);
      return gate.read(file);
    },
    root: root ?? (mount === "/" ? undefined : mount),
    isExcluded: (file) => gate.isExcluded(file),
    whyClosed: (file) => gate.whyClosed(file),
  };
  const outputs: HeldOutput[] = [];
  for (const holder of pages.filter(({ facts }) => facts.format && facts.role === "content")) {
    if ((reasonFor(holder) ?? "empty") !== "empty") continue;
    const bytes = documentBytes(folder.dir, { file: holder.file, format: "html" }, settings.limits);
    const viewer = new ViewerPage(holder.file, parseHtml(decodePage(bytes ?? Buffer.of())), site);
    const format = await FORMATS[holder.facts.format ?? ""]?.load();
    if (format) outputs.push({ ...(await format.draw(viewer)), holder, viewer });
  }
  const unshown = descriptions
    .map(({ file }) => file)
    .filter((file) => !outputs.some((output) => output.descriptions?.includes(file)));
  if (unshown.length > 0) await addDescriptions(unshown, outputs, site);
  // A viewer turns any error into a warning about one file, but a rule that we cannot follow must stop the build.
  for (const file of loaded) if (folder.files.has(file)) gate.ruleAgainst(file);
  return { outputs, loaded };
}

async function addDescriptions(files: string[], outputs: HeldOutput[], site: SiteFiles): Promise<void> {
  const { draw, drawAlone } = await import("./extract/formats/openapi/draw.ts");
  for (const file of files) {
    // A viewer may load a copy of the file from elsewhere, or have its settings in code that we cannot read.
    const waiting = outputs.filter(({ descriptions }) => descriptions?.length === 0);
    const isCopy = (missing: { file: string }): boolean =>
      posix.basename(missing.file) === posix.basename(file);
    const isOnlyPair = files.length === 1 && waiting.length === 1;
    const its = waiting.find(({ problems }) => (problems.length === 0 ? isOnlyPair : problems.every(isCopy)));
    if (its?.viewer) Object.assign(its, await draw(its.viewer, file));
    else outputs.push(await drawAlone(file, site));
  }
}
