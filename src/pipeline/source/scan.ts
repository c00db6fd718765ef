import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, SitehandError } from "../../core/failure.ts";
import { OWN_FOLDER } from "../../core/format/manifest.ts";
import { compareText } from "../../core/text.ts";
import type { SiteFolder } from "../plumbing/folder/site-folder.ts";

const NEVER_PUBLISHED = new Set([".git", "node_modules"]);

export function scanFolder(given: string): SiteFolder {
  if (!existsSync(given))
    throw new SitehandError(
      `The folder ${given} does not exist; build the site first, and name its output folder.`,
    );
  if (!statSync(given).isDirectory())
    throw new SitehandError(`${given} is a file; name the folder that holds the built site.`);
  const folder: SiteFolder = {
    dir: realpathSync(given),
    files: new Set(),
    folders: new Set(),
    pages: [],
    linkedPages: [],
    closedFolders: [],
  };
  addFolder("", folder);
  return folder;
}

function addFolder(prefix: string, folder: SiteFolder): void {
  for (const entry of entriesOf(prefix, folder).sort((a, b) => compareText(a.name, b.name))) {
    const path = prefix + entry.name;
    if (path === OWN_FOLDER || NEVER_PUBLISHED.has(entry.name)) continue;
    if (entry.isDirectory()) {
      folder.folders.add(path);
      addFolder(`${path}/`, folder);
    } else if (entry.isFile()) folder.files.add(path);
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
