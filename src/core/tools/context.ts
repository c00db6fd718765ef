import type { PageRecord } from "../format/records.ts";
import type { RunPagefind } from "../pagefind/types.ts";
import type { Snapshot } from "../reader/snapshot.ts";
import type { SearchRequest } from "../search/search.ts";
import type { SearchCode } from "../search/search-index.ts";
import type { InputOf, ToolName } from "./specs.ts";

/** What a tool knows of where it runs. */
export interface ToolContext {
  snapshot: Snapshot;
  /** What stands before a site path in a result: the URL of the site's root, or its path if no origin is known. */
  root: string;
  /** The language that comes first, as `languageOf` spells it. */
  lang: string;
  /** The address of the open page; only in a browser. */
  currentUrl?: string;
  /** Only where the site's own code may run. */
  pagefind?: RunPagefind;
  /** Only a search needs it. */
  searchCode: LazyCode;
  /** For a mirror. Its twins are not on the real site, so results give no `markdownUrl`. */
  twinsAreLocal?: boolean;
  /** Only among several sites. Each result and page has these fields. */
  label?: SiteLabel;
}

export interface SiteLabel {
  site: string;
  packageVersion?: string;
}

/** A tool's work. It returns its data, with `undefined` for an absent field, or throws a `Failure`. */
export type ToolHandler<Name extends ToolName> = (
  input: InputOf<Name>,
  context: ToolContext,
) => Promise<object>;

/** The code that only some calls need. A browser loads it on demand, and a server has all of it. */
export interface LazyCode extends SearchCode {
  pages(): Promise<PageCode>;
}

export interface PageCode {
  getPage: ToolHandler<"get_page">;
  listPages: ToolHandler<"list_pages">;
  getCurrentPage: ToolHandler<"get_current_page">;
  getSiteInfo: ToolHandler<"get_site_info">;
  findPage(address: string, context: ToolContext): Promise<{ page: PageRecord } | undefined>;
  pagesWithin(within: string, context: ToolContext): Promise<SearchRequest["within"]>;
}
