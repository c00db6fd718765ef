/** A site's folder as a source: its HTML pages, and the files that `openapi` and `documents` name. */
import { SitehandError } from "../../core/failure.ts";
import type { SiteFolder } from "../folder/site-folder.ts";
import type { FormatName, Source } from "../model/source.ts";
import { barePattern, globMatcher } from "../options/globs.ts";
import type { Settings } from "../options/settings.ts";
import { documentsAmong, htmlDocuments } from "./documents.ts";
import { withoutTwins } from "./twins.ts";

const NO_DESCRIPTION = `"openapi" names it, but the site's folder has no such description. Write a path from that folder.`;
const NO_DOCUMENT = `"documents" names it, but the site's folder has no such PDF or Markdown file. Write a path from that folder.`;

export function siteSource(folder: SiteFolder, settings: Settings, given: string): Source {
  const source: Source = { folder, documents: htmlDocuments(folder), problems: [] };
  const add = (globs: string | string[] = [], formats: FormatName[], problem: string): void => {
    const all = [globs].flat();
    if (all.length === 0) return;
    const named = [...folder.files].filter(globMatcher(all, settings.base));
    const found = documentsAmong(named, formats, folder);
    for (const glob of all.filter((each) => !each.startsWith("!"))) {
      const file = barePattern(glob);
      if (found.map((each) => each.file).some(globMatcher(glob, settings.base))) continue;
      // A description that is named in full may have any ending, and its reader says what is wrong with it.
      if (formats.includes("openapi") && folder.files.has(file)) found.push({ file, format: "openapi" });
      else source.problems.push({ file: glob, problem });
    }
    source.documents = source.documents.concat(found);
  };
  add(settings.openapi, ["openapi"], NO_DESCRIPTION);
  add(settings.documents, ["markdown", "mdx", "pdf"], NO_DOCUMENT);
  if (source.documents.length === 0 && !settings.records?.length) {
    const apart =
      folder.innerSites.length > 0 ? ` apart from the site in ${folder.innerSites.join(", ")}` : "";
    throw new SitehandError(
      `The folder ${given} holds no HTML pages${apart}; build the site first, and name its output folder.`,
    );
  }
  return { ...source, documents: withoutTwins(source.documents) };
}
