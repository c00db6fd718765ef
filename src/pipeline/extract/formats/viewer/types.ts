import type { Document } from "../../html/document.ts";

/** The site's files, as a format may read them. A `file` is a decoded posix path inside the site. */
export interface SiteFiles {
  /** Gives `undefined` if there is no such file, and no bytes for one that is closed. */
  read(file: string): Promise<Buffer | undefined>;
  /** Where the site is published, if that is known: a URL or a path, with a final slash. */
  root?: string;
  /** Why the owner or the host keeps this file back, as the end of a sentence about it. */
  whyClosed?(file: string): string | undefined;
  /** Whether it is the owner, who then need not be told. */
  isExcluded?(file: string): boolean;
}

export interface LoadedFile {
  file: string;
  text: string;
}

export interface Script {
  /** Empty for an inline script. */
  src: string;
  isModule: boolean;
  /** Reads its code. That is empty if the site does not have the file. */
  code(): Promise<string>;
}

/** A page that may hold a viewer. */
export interface Viewer {
  file: string;
  document: Document;
  site: SiteFiles;
  /** The file that relative URLs in the page start from: the page, unless it has a `<base>`. */
  base: string;
  scripts: Script[];
}

/** Works out what a page's viewer would show. Bad content gives `problems`, and never an exception. */
export type Draw = (viewer: Viewer) => Promise<ViewerOutput>;

export interface ViewerOutput {
  pages: DrawnPage[];
  /** The files that could not be read. Each `problem` is a sentence that gives the cause. */
  problems: { file: string; problem: string }[];
  /** Sentences that say why the anchors will not work in the viewer, and what would mend that. */
  anchorAdvice?: string[];
  /** The OpenAPI descriptions that were drawn. It is empty for an API viewer whose description was not found. */
  descriptions?: string[];
}

export interface DrawnPage {
  /** The viewer's own page, or the source file of a further page. */
  file: string;
  /** The site path where visitors see it, if that is not the file's own. */
  path?: string;
  /** Plain HTML for the HTML reader. Its links are relative to the `folderOf` the page's path. */
  html: string;
  /** It follows the text that the viewer's page has of its own. Otherwise it takes the place of that text. */
  followsOwnText?: boolean;
  /** What its front matter says. */
  draft?: boolean;
  noindex?: boolean;
  lang?: string;
  /** Plain text, if the first paragraph would not do. */
  summary?: string;
  /** Each is `key:value`. */
  filters?: string[];
  /** The site's name, if the viewer's settings give one. */
  siteName?: string;
}
