import { decodePath, encodePath } from "../../core/paths.ts";
import { fileAt, type SiteAddress } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import type { Settings } from "../options/settings.ts";

/** The pages whose address is not their file's name, by the options `cleanUrls` and `pageUrls` or by a viewer's routes. */
export function pagePathsOf(
  pages: Page[],
  files: Set<string>,
  { cleanUrls, pageUrls = {} }: Settings,
): Pick<SiteAddress, "pathByFile" | "fileByPath"> {
  const pathByFile = new Map<string, string>();
  for (const file of cleanUrls ? files : []) {
    const path = encodePath(file.replace(/(?<!(?:^|\/)index)\.html$/, ""));
    // Beside `a/index.html`, hosts disagree on what `a` means, so `a.html` keeps its full name.
    if (path !== encodePath(file) && fileAt(path, files) === file) pathByFile.set(file, path);
  }
  for (const [file, path] of Object.entries(pageUrls)) if (files.has(file)) pathByFile.set(file, path);
  for (const { file, facts } of pages) if (facts.drawnAt !== undefined) pathByFile.set(file, facts.drawnAt);
  return { pathByFile, fileByPath: new Map([...pathByFile].map(([file, path]) => [decodePath(path), file])) };
}
