import type { Written } from "../folder/writer.ts";

/** What a build wrote. */
export interface WrittenSite {
  /** Each readable page's twin, by the page's file. */
  twins: Map<string, string>;
  /** Every file of ours that the site now has. */
  files: Written[];
  edited: string[];
  removed: string[];
  /** Site-wide files that were left as the owner has them. */
  kept: string[];
}
