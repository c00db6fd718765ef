import { encodePath } from "../../core/paths.ts";
import type { SiteFolder } from "../folder/site-folder.ts";
import { fileAt, isHome } from "../model/links.ts";
import { contentAt } from "../plumbing/files/content-at.ts";
import type { PublicFiles } from "./public-files.ts";

const NOTE =
  "Written by sitehand, so that GitHub Pages serves the Markdown twins and .well-known/ as they are.\n";

/** A folder with these is Jekyll's input, and turning Jekyll off would break the site. */
const JEKYLL_SOURCE = /^(?:_config\.(?:ya?ml|toml)|_(?:layouts|posts|includes)\/.*)$/;

export function writeNojekyll(folder: SiteFolder, publicFiles: PublicFiles): void {
  if ([...folder.files].some((file) => JEKYLL_SOURCE.test(file) || isUnbuiltPage(file, folder))) return;
  // The owner's own `.nojekyll` does the same job, so it is not worth a notice.
  if (publicFiles.isFree(".nojekyll", NOTE)) publicFiles.write(".nojekyll", NOTE);
}

/** GitHub Pages needs no config file to build a page with front matter. Beside its HTML, it is only a copy. */
function isUnbuiltPage(file: string, { dir, files }: SiteFolder): boolean {
  const stem = /^([^/]+)\.(?:md|markdown)$/.exec(file)?.[1];
  const mayBeSource = stem === undefined ? isHome(file) : !fileAt(encodePath(stem), files);
  return mayBeSource && /^---\s*\n/.test(String(contentAt(dir, file)));
}
