import type { Diagnostic, WarningCode } from "../model/report.ts";

/** The options of a build: the same as flags, in a config file, in `build()` and in the integrations. */
export interface Options {
  /** The site's public URL. A path in it sets `base`. By default it is read from canonical links or the sitemap. */
  site?: string;
  /** The path that the site is mounted under. Without one, injected links are relative. */
  base?: string;
  /** Write the URL of `a.html` as `a`. The host must serve pages without their extension. By default, as the site writes it. */
  cleanUrls?: boolean;
  title?: string;
  description?: string;
  lang?: string;
  /** Which tools to offer. `auto`, the default, decides from the pages. */
  preset?: "auto" | "docs" | "blog";
  /** Globs over file paths: the pages that are blog posts. By default they are found from feeds and metadata. */
  posts?: string | string[];
  /** Goes before each tool's name, with an underscore. */
  prefix?: string;
  /** `pagefind` answers from the site's own Pagefind bundle; `false` offers no search tool. */
  search?: "builtin" | "pagefind" | false;
  /** Groups of words or phrases that mean the same. A search for one of them finds the others too. */
  synonyms?: string[][];
  /** For globs over file paths, a factor for those pages' scores: above 1 raises them, and below 1 lowers them. */
  boost?: Record<string, number>;
  /** CSS selector of the main content. */
  content?: string | string[];
  /** CSS selector of what to drop from the main content. */
  ignore?: string | string[];
  /** `false` keeps what repeats on most pages, which is otherwise dropped as the site's template. */
  template?: boolean;
  /** Globs over file paths: only these pages are published. */
  include?: string | string[];
  /** Globs over file paths: these pages are not published. */
  exclude?: string | string[];
  /** Paths or globs of OpenAPI descriptions to publish, besides those that pages are found to load. */
  openapi?: string | string[];
  /** Globs over file paths: the PDF, Markdown and MDX files to publish as pages. */
  documents?: string | string[];
  /** Text that is in no file, such as the entries of a database. */
  records?: SiteRecord[];
  /**
   * `false` also publishes the pages that `robots.txt` or the host's rule files keep back. An object gives, for a rule
   * file that sitehand cannot follow, the globs that it protects.
   */
  siteRules?: boolean | Record<string, string | string[]>;
  /** What to do with a folder inside the site that sitehand has built as a site of its own. `skip` by default. */
  innerSites?: "skip" | "merge";
  /** Globs over file paths: these pages can be read by their URL, but are not searched or listed. */
  unlisted?: string | string[];
  /** Globs over file paths: these pages are searched and listed even if they are copies or a generator's by-products. */
  listed?: string | string[];
  versions?: Version[];
  /** Give visitors a search dialog, and page actions such as "Copy as Markdown". */
  ui?: boolean;
  /**
   * With `ui`, on a page without `<sitehand-search>`: CSS selector of the element that gets the search button, or
   * `false` for no button. By default it is in the row under the page's title.
   */
  searchButton?: string | false;
  /** With `ui`, `false` leaves out the page actions. */
  pageActions?: boolean;
  /** Load a WebMCP polyfill, from the site's own files, where the browser has no API. */
  polyfill?: boolean;
  /** An origin-trial token to put on every page, or several: Chrome and Edge each issue their own. */
  originTrial?: string | string[];
  /** Where the remote MCP endpoint is deployed, for the discovery files. */
  mcpUrl?: string;
  /** `false` leaves out the public `.md` files. */
  twins?: boolean;
  /** `false` leaves out `llms*.txt`, and an object shapes them. */
  llms?: boolean | LlmsOptions;
  /** `false` leaves out `.well-known/`. */
  discovery?: boolean;
  /** `false` leaves the pages unedited. */
  inject?: boolean;
  /** The names of the tools to offer. By default, all of the preset's. */
  tools?: string[];
  /** `false` lifts the limits on elements and distinct words, for a machine with enough memory. */
  limits?: boolean;
  /** Fail the build on any warning. */
  strict?: boolean;
  /** The codes of the warnings that `strict` lets pass. */
  allowWarnings?: WarningCode[];
  /** `false` reads every page anew, and keeps nothing for the next build. */
  cache?: boolean;
}

export interface SiteRecord {
  /** Where visitors see it: a URL or a path on this site. With a fragment, it is a section of that page. */
  url: string;
  title: string;
  /** Markdown. */
  content: string;
  lang?: string;
  /** Filters for its page, as `{ model: ["Classic"] }` or as `["model:Classic"]`. */
  filters?: Record<string, string | string[]> | string[];
}

export interface Version {
  name: string;
  /** A path prefix (`/v1/`) or a glob. The longest match owns a page. */
  path: string;
  /** `current` by default. */
  status?: "current" | "supported" | "unreleased" | "deprecated" | "hidden";
}

export interface BuildOptions extends Options {
  /** The folder that the site was built into. */
  dir: string;
  /**
   * Pages whose address does not follow from their file's name: `{ "intro.html": "index.php?page=intro" }`. An
   * address is percent-encoded, starts below the site's root, and lies in the same folder as its file.
   */
  pageUrls?: Record<string, string>;
  /** Write nothing, and report what would be done. */
  dryRun?: boolean;
  /** How many threads to use. By default one for each core, and just the calling thread for a small site. */
  threads?: number;
  onProgress?: (progress: Progress) => void;
  /** Sees each warning of the report as soon as it is known. Most are known before anything is written. */
  onWarning?: (warning: Diagnostic<WarningCode>) => void;
}

export interface Progress {
  stage: "reading" | "writing";
  done: number;
  total: number;
}

/** The shape of `llms.txt`. All globs are over file paths. */
export interface LlmsOptions {
  /** Markdown without headings. It stands between the summary and the first section. */
  intro?: string;
  /** These sections come first, in this order. A page goes into the first one that matches it. */
  sections?: { title: string; include: string | string[] }[];
  /** The pages for the last section, "Optional", which an agent may skip. */
  optional?: string | string[];
  /** The pages to leave out of `llms.txt` and `llms-full.txt`. They can still be searched and read. */
  exclude?: string | string[];
}
