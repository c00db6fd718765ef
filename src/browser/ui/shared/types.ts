import type { PageConfig } from "../../../core/format/page-config.ts";
import type english from "../texts/en.json";

/** Every language's file has the shape of the English one. `page` is loaded with the page, `dialog` on first use. */
export type Texts = typeof english;

/** What the scripts that are loaded later need to know of the site. */
export interface UiSite {
  config: PageConfig;
  /** The URL of one of our scripts, from which the rest is found. */
  scriptUrl: URL;
}

/** Where the dialog notes an entry without an id, for the next page to scroll to. It is a key of `sessionStorage`. */
export const ENTRY_KEY = "sitehand:entry";
