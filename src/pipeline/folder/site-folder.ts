/** What a site's folder holds, apart from our own folder. Paths are relative, with forward slashes, and sorted. */
export interface SiteFolder {
  /** The folder's real path. */
  dir: string;
  /** Regular files. Only a folder that is mirrored has symbolic links among them, by `withLinkedMarkdown`. */
  files: Set<string>;
  folders: Set<string>;
  pages: string[];
  /** All symbolic links. */
  links: string[];
  /** Those that lead to a folder of the site, each with that folder. The site's own is "". */
  linkedFolders: Map<string, string>;
  /** Symbolic links that are named like pages. */
  linkedPages: string[];
  /** Folders that could not be listed. */
  closedFolders: string[];
  /** Folders that were built as sites of their own. Nothing in them is listed. Each ends in a slash. */
  innerSites: string[];
  /** Such folders that become part of this site, and are listed like any other. */
  mergedSites: string[];
}

export function emptyFolder(dir: string): SiteFolder {
  return {
    dir,
    files: new Set(),
    folders: new Set(),
    pages: [],
    links: [],
    linkedFolders: new Map(),
    linkedPages: [],
    closedFolders: [],
    innerSites: [],
    mergedSites: [],
  };
}
