import type { SiteFolder } from "../../folder/site-folder.ts";
import type { Page } from "../../model/page.ts";
import type { PageFinder } from "../../model/page-finder.ts";
import type { PageStore } from "../../model/page-store.ts";
import type { Version } from "../../options/types.ts";

export interface PageVersion {
  name: string;
  status: NonNullable<Version["status"]>;
  /** The folder name that only this version's pages have, if there is one. */
  segment?: string;
}

export interface Versioning {
  all: PageVersion[];
  of(page: Page): PageVersion | undefined;
}

/** What versions are found from. */
export interface VersionSources {
  /** The readable pages, without previews. */
  pages: Page[];
  /** The redirect stubs, which may tell which version the site points to. */
  stubs: Page[];
  lang: string;
  folder: SiteFolder;
  finder: PageFinder;
  store: PageStore;
}

/** The pages of one version, or of a folder that may be one. */
export interface Edition {
  name: string;
  /** Its folder's name. Absent for the version that is served without one. */
  segment?: string;
  /** The other names of its folder, from symbolic links and from a list of versions. */
  aliases?: string[];
  pages: Page[];
}

/** The versions of one product. A site may have several such families. */
export interface Family {
  /** The folder that they lie in, apart from a language's folder: empty, or ending in a slash. */
  parent: string;
  editions: Edition[];
}
