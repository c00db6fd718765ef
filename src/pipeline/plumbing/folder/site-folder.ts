/** What a site's folder holds, apart from our own folder. Paths are relative, with forward slashes, and sorted. */
export interface SiteFolder {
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
