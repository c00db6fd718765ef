import type { PageConfig } from "../../../core/format/page-config.ts";
import type { Catalogue } from "../../../core/messages/types.ts";

/** `page` is loaded with the page, `dialog` on first use. */
export type Texts = Catalogue["ui"];

/** The open page, as our scripts share it. `followPage` keeps it true when a client-side router moves on. */
export interface OpenPage {
  config: PageConfig;
  /** The URL of one of our scripts, from which the rest is found. Its query is the release number. */
  url: URL;
  texts: Texts["page"];
  /** The route that `twin` belongs to. */
  route: string;
  /** As in `UiConfig`. */
  twin?: string | boolean;
}

/** Names the open page. Of the fragment only a router's part counts, as in `#/guide?id=setup`. */
export const routeNow = (): string => location.pathname + (/^#\/[^?]+/.exec(location.hash) ?? "");

/** Where the dialog notes an entry without an id, for the next page to scroll to. It is a key of `sessionStorage`. */
export const ENTRY_KEY = "sitehand-entry";

export const SEARCH = "sitehand-search";
export const ACTIONS = "sitehand-actions";
