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
  /** As in `UiConfig`. It is absent while it is not known. */
  twin?: string | boolean;
}

/** Names a page, by default the open one. Of the fragment only a router's part counts, as in `#/guide?id=setup`. */
export const routeOf = (url: URL | Location = location): string =>
  url.pathname + (/^#\/[^?]+/.exec(url.hash) ?? "");

/** Where the dialog notes a result, for the page that it opens. It is a key of `localStorage`. */
export const LANDING_KEY = "sitehand";

export const SEARCH = "sitehand-search";
export const ACTIONS = "sitehand-actions";
