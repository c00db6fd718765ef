import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import type { SiteFolder } from "../folder/site-folder.ts";
import { isVersionName } from "../model/version-names.ts";

const MAX_LINK_BYTES = 100;

/** The symbolic links that lead to a folder of the site, each with that folder. */
export function linkedFoldersOf({ dir, files, folders, links }: SiteFolder): Map<string, string> {
  const real = links.map((link) => [link, targetOf(link, dir)] as const);
  const checkedOut = [...files]
    .filter((file) => isVersionName(posix.basename(file)))
    .map((file) => [file, writtenTargetOf(file, dir)] as const);
  return new Map(
    [...real, ...checkedOut].flatMap(([link, target]) =>
      target === "" || (target && folders.has(target)) ? [[link, target]] : [],
    ),
  );
}

/** Where a symbolic link leads, as a path from `dir`. `undefined` if it is broken. */
function targetOf(link: string, dir: string): string | undefined {
  const path = join(dir, link);
  return existsSync(path) ? relative(dir, realpathSync(path)).replaceAll(sep, "/") : undefined;
}

/** Where links cannot be made, as on Windows, git checks one out as a file that holds its target. It stays a link in git. */
function writtenTargetOf(file: string, dir: string): string | undefined {
  const path = join(dir, file);
  try {
    const text = statSync(path).size <= MAX_LINK_BYTES ? readFileSync(path, "utf8") : "";
    return text ? posix.join(posix.dirname(file), text) : undefined;
  } catch {
    // A file that may not be read is no link.
    return undefined;
  }
}
