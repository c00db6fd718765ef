import { decodePath, encodePath, pageKey } from "../../core/paths.ts";
import type { SiteFolder } from "../folder/site-folder.ts";
import { fileAt, type PagePaths, sitePathOf } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import type { Settings } from "../options/settings.ts";

/** The pages whose address is not their file's name: by the options `cleanUrls` and `pageUrls`, or by their own word. */
export function pagePathsOf(
  pages: Page[],
  { files, pages: htmlFiles }: SiteFolder,
  { cleanUrls, pageUrls = {} }: Settings,
): PagePaths {
  const pathByFile = new Map<string, string>();
  for (const file of cleanUrls ? files : []) {
    const path = encodePath(file.replace(/(?<!(?:^|\/)index)\.html$/, ""));
    // Beside `a/index.html`, hosts disagree on what `a` means, so `a.html` keeps its full name.
    if (path !== encodePath(file) && fileAt(path, files) === file) pathByFile.set(file, path);
  }
  for (const [file, path] of Object.entries(pageUrls)) if (files.has(file)) pathByFile.set(file, path);
  for (const { file, address } of pages) if (address !== undefined) pathByFile.set(file, address);
  const isHtml = new Set(htmlFiles);
  const others = pages.map(({ file }) => file).filter((file) => !isHtml.has(file));
  const keyed = (name: (file: string) => string): [string, string][] =>
    others.map((file) => [
      pageKey(sitePathOf(name(file.replace(/\.(?:mdx|markdown|md\.txt)$/i, ".md")))),
      file,
    ]);
  return {
    files,
    pathByFile,
    fileByPath: new Map([...pathByFile].map(([file, path]) => [decodePath(path), file])),
    // A README stands for its folder, unless that has an index.
    fileByKey: new Map([...keyed((file) => file.replace(/(^|\/)readme\.md$/i, "$1")), ...keyed(String)]),
  };
}
