import { Failure } from "../failure.ts";
import { hashText } from "../text.ts";
import type { TermSharding } from "./postings.ts";
import type { BlogLayout } from "./posts.ts";
import type { ToolProfile } from "./profile.ts";
import type { ReadingWarning } from "./reading-warnings.ts";

export const FORMAT = 3;

/** The folder that holds everything the tools need, apart from the twins. */
export const OWN_FOLDER = "sitehand";
export const MANIFEST_PATH = "sitehand/manifest.json";

/** The one file that is never cached. It names the build whose data files a reader must use. */
export interface Manifest {
  format: number;
  /** A hash of all that the build wrote. */
  build: string;
  files: FileHashes;
  profile: ToolProfile;
  site: SiteFacts;
  groups: PageGroup[];
  pageShards: number;
  /** How many files hold the Markdown of the pages that have no public twin. */
  markdownShards?: number;
  /** How many files hold the filters' sets of pages. Absent if the site has no filters. */
  filterShards?: number;
  /** Absent unless the search is built in. */
  index?: IndexLayout;
  /** Set where the site's own Pagefind bundle answers searches instead. */
  pagefind?: PagefindBundle;
  /** Absent unless the site has the blog tools. */
  blog?: BlogLayout;
}

export interface SiteFacts {
  description?: string;
  lang: string;
  /** Where the site's root is published: a URL or, if only the base is known, a path. It ends in a slash. */
  root?: string;
  /** Whether `llms.txt` and `llms-full.txt` exist. */
  llms: boolean;
  /** Where the remote MCP endpoint is deployed. */
  mcpUrl?: string;
  warnings?: ReadingWarning[];
}

/** Pages that every filter treats alike. Records name a group by its index. */
export interface PageGroup {
  /** As `languageOf` spells it. */
  lang: string;
  version?: string;
  status?: "current" | "supported" | "unreleased" | "deprecated";
  post?: true;
  /** Its pages can be read, but are not searched or listed. */
  unlisted?: true;
}

/** A site's own Pagefind bundle. */
export interface PagefindBundle {
  /** Its folder as a site path, which ends in a slash. */
  folder: string;
  /** Pagefind has an index for each language tag, in lower case, and "unknown" for pages without one. */
  indexes: string[];
}

/** The hashes in the names of the data files. */
export interface FileHashes {
  /** On a large site several files in a row share a hash, which keeps the manifest small. */
  perHash: number;
  /** For each kind of file, its hashes one after another. */
  hashes: Record<string, string>;
}

export interface IndexLayout extends TermSharding {
  wordShards: number;
  textShards: number;
  /** The site's totals, against which a search measures how rare a term is. */
  pages: number;
  passages: number;
  /** The languages whose stemmers the pages were indexed with. */
  stemmers: string[];
  /** The owner's groups of words that mean the same. */
  synonyms?: string[][];
}

export function serializeManifest(manifest: Manifest): string {
  return JSON.stringify({ ...manifest, check: hashText(JSON.stringify(manifest)) });
}

export function parseManifest(text: string): Manifest {
  // Hosts with a fallback page answer any missing path with HTML.
  if (text.trimStart().startsWith("<")) throw new Failure("index", "notBuilt", { file: MANIFEST_PATH });
  const { check, ...manifest } = parseObject(text);
  if (typeof manifest.format === "number" && manifest.format > FORMAT) {
    throw new Failure("index", "newerFormat", { format: manifest.format });
  }
  if (check !== hashText(JSON.stringify(manifest)))
    throw new Failure("index", "damaged", { file: MANIFEST_PATH });
  return manifest as unknown as Manifest;
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
