import { decodePath, encodePath, pageKey } from "../../core/paths.ts";
import type { SiteFolder } from "../folder/site-folder.ts";
import { filesByGeneratedKey, MARKDOWN_FILE } from "../model/generated-paths.ts";
import { type PagePaths, sitePathOf } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import type { Settings } from "../options/settings.ts";

/**
 * The pages whose address is not their file's name: by the option `pageUrls`, by their own word, or because it is
 * written bare, as `a` for `a.html` or `a/index.html`.
 */
export function pagePathsOf(
  pages: Page[],
  { files, pages: htmlFiles, linkedFolders }: SiteFolder,
  { pageUrls = {} }: Settings,
  isBare: (file: string) => boolean = () => false,
): PagePaths {
  const pathByFile = new Map<string, string>();
  const bareFolders = new Set<string>();
  for (const file of htmlFiles.filter(isBare)) {
    const name = file.replace(/(?:\/index)?\.html$/, "");
    // Beside `a/index.html`, hosts disagree on what `a` means, so both keep their full names.
    const isClear =
      name !== file &&
      file !== "index.html" &&
      !files.has(name) &&
      !(files.has(`${name}.html`) && files.has(`${name}/index.html`));
    if (!isClear || Object.hasOwn(pageUrls, file)) continue;
    pathByFile.set(file, encodePath(name));
    if (file !== `${name}.html`) bareFolders.add(file);
  }
  for (const [file, path] of Object.entries(pageUrls)) if (files.has(file)) pathByFile.set(file, path);
  for (const { file, address } of pages) if (address !== undefined) pathByFile.set(file, address);
  const isHtml = new Set(htmlFiles);
  const others = pages.map(({ file }) => file).filter((file) => !isHtml.has(file));
  const keyed = (name: (file: string) => string): [string, string][] =>
    others.map((file) => [pageKey(sitePathOf(name(file.replace(MARKDOWN_FILE, ".md")))), file]);
  return {
    files,
    linkedFolders,
    bareFolders,
    pathByFile,
    fileByPath: new Map([...pathByFile].map(([file, path]) => [decodePath(path), file])),
    fileByGeneratedKey: filesByGeneratedKey(pages),
    // A README stands for its folder, unless that has an index.
    fileByKey: new Map([...keyed((file) => file.replace(/(^|\/)readme\.md$/i, "$1")), ...keyed(String)]),
  };
}
