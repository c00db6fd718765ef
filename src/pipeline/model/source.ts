import type { SiteFolder } from "../folder/site-folder.ts";

/** Each has a row in `extract/readers.ts`. */
export type FormatName = "declarations" | "html" | "llms-full" | "markdown" | "mdx" | "openapi" | "pdf";

/** A file that is read as one page or as several. */
export interface SourceDocument {
  /** Its path in the source's folder, with forward slashes. Its address follows from that and from the options. */
  file: string;
  format: FormatName;
}

/** What a build reads. Where the result is written is a separate matter. */
export interface Source {
  /** Holds the documents, the files that they load, and the site's feeds, sitemaps and rules. */
  folder: SiteFolder;
  documents: SourceDocument[];
  /** What was asked for and is not there. */
  problems: FileProblem[];
  /** Set for what is read only for its text, as a mirror is: its name, for the error if it has none. */
  mirrorOf?: string;
  /** What to call the site if its pages give it no name. */
  name?: string;
}

export interface FileProblem {
  file: string;
  /** Whole sentences that give the cause. */
  problem: string;
}

/** What the owner should know of the files that are no HTML pages. */
export interface SourceNotes {
  /** The files that pages come from, excluded ones too. */
  files: string[];
  problems: FileProblem[];
  /** The pages whose viewer will not follow an anchor, and why. */
  anchorAdvice: { file: string; advice: string }[];
}

/** A fault of one file, which the build reports and goes on from. The message is a sentence that gives the cause. */
export class UnreadableFile extends Error {}
