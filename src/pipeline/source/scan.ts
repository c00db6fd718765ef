import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, SitehandError } from "../../core/failure.ts";
import { OWN_FOLDER } from "../../core/format/manifest.ts";
import { compareText } from "../../core/text.ts";

/** What a site's folder holds, apart from our own folder. Paths are relative, with forward slashes, and sorted. */
export interface Listing {
  /** The folder's real path. */
  dir: string;
  /** Regular files. No symbolic link is followed, so all of them are inside the folder. */
  files: Set<string>;
  folders: Set<string>;
  pages: string[];
  /** Symbolic links that are named like pages. */
  linkedPages: string[];
  /** Folders that could not be listed. */
  closedFolders: string[];
}

const NEVER_PUBLISHED = new Set([".git", "node_modules"]);

export function scanFolder(given: string): Listing {
  if (!existsSync(given))
    throw new SitehandError(
      `The folder ${given} does not exist; build the site first, and name its output folder.`,
    );
  if (!statSync(given).isDirectory())
    throw new SitehandError(`${given} is a file; name the folder that holds the built site.`);
  const listing: Listing = {
    dir: realpathSync(given),
    files: new Set(),
    folders: new Set(),
    pages: [],
    linkedPages: [],
    closedFolders: [],
  };
  addFolder("", listing);
  return listing;
}

function addFolder(prefix: string, listing: Listing): void {
  for (const entry of entriesOf(prefix, listing).sort((a, b) => compareText(a.name, b.name))) {
    const path = prefix + entry.name;
    if (path === OWN_FOLDER || NEVER_PUBLISHED.has(entry.name)) continue;
    if (entry.isDirectory()) {
      listing.folders.add(path);
      addFolder(`${path}/`, listing);
    } else if (entry.isFile()) listing.files.add(path);
    if (!isPageName(path)) continue;
    if (entry.isFile()) listing.pages.push(path);
    else if (entry.isSymbolicLink()) listing.linkedPages.push(path);
  }
}

function entriesOf(prefix: string, { dir, closedFolders }: Listing): Dirent[] {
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
