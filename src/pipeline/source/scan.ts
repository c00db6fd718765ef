import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, SitehandError } from "../../core/failure.ts";
import { OWN_FOLDER } from "../../core/format/manifest.ts";
import { compareText } from "../../core/text.ts";
import { isBuiltSite } from "../folder/ledger.ts";
import { emptyFolder, type SiteFolder } from "../folder/site-folder.ts";
import { LOCK_NAME } from "../plumbing/files/lock.ts";
import { linkedFoldersOf } from "./linked-folders.ts";

const NEVER_PUBLISHED = new Set([".git", "node_modules", LOCK_NAME]);

/** The real path of the folder that the user named. */
export function realFolder(given: string): string {
  if (!existsSync(given))
    throw new SitehandError(
      `The folder ${given} does not exist; build the site first, and name its output folder.`,
    );
  if (!statSync(given).isDirectory())
    throw new SitehandError(`${given} is a file; name the folder that holds the built site.`);
  return realpathSync(given);
}

/** Lists a site's folder. A site that was built inside it is left out, unless it is to be merged. */
export function scanFolder(given: string, mergeInnerSites = false): SiteFolder {
  const folder = emptyFolder(realFolder(given));
  addFolder("", folder, mergeInnerSites);
  return { ...folder, linkedFolders: linkedFoldersOf(folder) };
}

function addFolder(prefix: string, folder: SiteFolder, mergeInnerSites: boolean): void {
  const entries = entriesOf(prefix, folder).sort((a, b) => compareText(a.name, b.name));
  const isInner =
    prefix !== "" && entries.some(({ name }) => name === OWN_FOLDER) && isBuiltSite(join(folder.dir, prefix));
  if (isInner) (mergeInnerSites ? folder.mergedSites : folder.innerSites).push(prefix);
  if (isInner && !mergeInnerSites) return;
  for (const entry of entries) {
    const path = prefix + entry.name;
    if (NEVER_PUBLISHED.has(entry.name) || (entry.name === OWN_FOLDER && (isInner || prefix === "")))
      continue;
    if (entry.isDirectory()) {
      folder.folders.add(path);
      addFolder(`${path}/`, folder, mergeInnerSites);
    } else if (entry.isFile()) folder.files.add(path);
    else if (entry.isSymbolicLink()) folder.links.push(path);
    if (!isPageName(path)) continue;
    if (entry.isFile()) folder.pages.push(path);
    else if (entry.isSymbolicLink()) folder.linkedPages.push(path);
  }
}

function entriesOf(prefix: string, { dir, closedFolders }: SiteFolder): Dirent[] {
  try {
    return readdirSync(join(dir, prefix), { withFileTypes: true });
  } catch (error) {
    if (prefix === "")
      throw new SitehandError(`Could not read ${dir} (${messageOf(error)}); make it readable.`);
    closedFolders.push(prefix);
    return [];
  }
}

/** Hidden files and folders hold no pages: they are tools' caches, or the `._a.html` forks that macOS leaves. */
function isPageName(path: string): boolean {
  return /\.html?$/i.test(path) && !/(?:^|\/)\./.test(path);
}
