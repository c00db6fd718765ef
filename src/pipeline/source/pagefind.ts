import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import type { PagefindBundle } from "../../core/format/manifest.ts";
import { encodePath, folderOf } from "../../core/paths.ts";
import type { SiteFolder } from "../folder/site-folder.ts";

const ENTRY = "pagefind-entry.json";
const OLDEST = "1.5.2";
const OR_BUILTIN = 'or set "search" to "builtin".';

/** The site's Pagefind bundle, the shallowest if it has several. Throws if it has none that can be used. */
export function findPagefind({ dir, files }: SiteFolder): PagefindBundle {
  const [folder] = [...files]
    .map((file) => (file === folderOf(file) + ENTRY ? folderOf(file) : undefined))
    .filter((each) => each !== undefined && files.has(`${each}pagefind.js`))
    .sort((a = "", b = "") => a.split("/").length - b.split("/").length);
  if (folder === undefined) {
    throw new SitehandError(
      `The option "search" is "pagefind", but the site has no Pagefind bundle (${ENTRY} and pagefind.js); run Pagefind before sitehand, ${OR_BUILTIN}`,
    );
  }
  const { version, languages } = entryAt(join(dir, folder, ENTRY));
  if (typeof version !== "string" || !(languages instanceof Object))
    throw new SitehandError(`${folder}${ENTRY} is damaged; run Pagefind again, ${OR_BUILTIN}`);
  if (version.localeCompare(OLDEST, "en", { numeric: true }) < 0) {
    throw new SitehandError(
      `The bundle in ${folder} is from Pagefind ${JSON.stringify(version)}, and sitehand needs ${OLDEST} or newer; update Pagefind, ${OR_BUILTIN}`,
    );
  }
  return { folder: encodePath(folder), indexes: Object.keys(languages).sort() };
}

function entryAt(path: string): { version?: unknown; languages?: unknown } {
  try {
    return { ...JSON.parse(readFileSync(path, "utf8")) };
  } catch {
    return {};
  }
}
