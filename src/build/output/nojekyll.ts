import type { Listing } from "../folder/scan.ts";
import type { PublicFiles } from "./public-files.ts";

const NOTE =
  "Written by sitehand, so that GitHub Pages serves the Markdown twins and .well-known/ as they are.\n";

/** A folder with these is Jekyll's input, and turning Jekyll off would break the site. */
const JEKYLL_SOURCE = /^(?:_config\.(?:ya?ml|toml)|_(?:layouts|posts|includes)\/.*)$/;

export function writeNojekyll({ files }: Listing, publicFiles: PublicFiles): void {
  if ([...files].some((file) => JEKYLL_SOURCE.test(file))) return;
  // The owner's own `.nojekyll` does the same job, so it is not worth a notice.
  if (publicFiles.isFree(".nojekyll", NOTE)) publicFiles.write(".nojekyll", NOTE);
}
