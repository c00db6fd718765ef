import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { SiteFolder } from "../folder/site-folder.ts";
import { MAX_PAGE_BYTES } from "./document.ts";

/**
 * The bytes of a file that a page's script loads, or `undefined` if the site has no such file. Throws a sentence that
 * says why a file cannot be read.
 */
export function readLoadedFile({ dir, files }: SiteFolder, file: string): Buffer | undefined {
  // The list holds no symbolic links, so nothing outside the folder is ever read.
  if (!files.has(file)) return undefined;
  const path = join(dir, file);
  if (statSync(path).size > MAX_PAGE_BYTES) throw new Error("It is over the limit of 64 MB.");
  return readFileSync(path);
}
