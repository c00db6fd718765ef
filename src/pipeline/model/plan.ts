import type { PagefindBundle, PageGroup, SiteFacts } from "../../core/format/manifest.ts";
import type { PostFacts } from "../../core/format/posts.ts";
import type { ToolProfile } from "../../core/format/profile.ts";
import type { RedirectRecord } from "../../core/format/records.ts";
import type { SiteAddress } from "./links.ts";
import type { Page } from "./page.ts";
import type { PageFinder } from "./page-finder.ts";
import type { BuildReport, LeftOutReason, UnlistedPage } from "./report.ts";
import type { SiteRule } from "./site-rule.ts";

/** Every decision about a site, made from its pages' facts before anything is written. */
export interface Plan {
  address: SiteAddress;
  finder: PageFinder;
  site: SiteFacts;
  profile: ToolProfile;
  preset: BuildReport["preset"];
  groups: PageGroup[];
  pagefind?: PagefindBundle;
  /** The readable pages, in reading order. */
  pages: PlannedPage[];
  leftOut: UnreadablePage[];
  redirects: RedirectRecord[];
  /** The rules that cover our own files too, and so leave no page out. */
  wholeSiteRules: SiteRule[];
  ruleAgainst(file: string): SiteRule | undefined;
}

/** A page that agents can read. */
export interface PlannedPage extends Page {
  /** Its site path. */
  path: string;
  title: string;
  description?: string;
  group: number;
  section: string;
  /** What its versions and translations share: the path without those two. */
  variantKey: string;
  inLlms: boolean;
  /** Set if it is readable by its URL only. */
  unlisted?: Omit<UnlistedPage, "file">;
  post?: PostFacts;
  /** Each is `key:value`. Only a listed page has any. */
  filters?: string[];
}

export interface UnreadablePage extends Page {
  reason: LeftOutReason;
}
