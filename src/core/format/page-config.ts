import type { Locale } from "../locale.ts";
import type { ToolProfile } from "./profile.ts";

/** The JSON in each page's `<meta name="sitehand">`. It names no build, so a rebuild leaves it as it is. */
export interface PageConfig extends ToolProfile {
  /** The page's language tag, for a page whose `<html>` states none. */
  lang: string;
  /** The catalogue to load. */
  locale: Locale;
  polyfill?: true;
  /** Only with the `ui` option. */
  ui?: UiConfig;
}

/** What the search dialog and the page actions need to know. */
export interface UiConfig {
  search: boolean;
  actions: boolean;
  /** The selector of the element that gets our search button, or `false` for no button. By default it is in the row. */
  button?: string | false;
  mcpUrl?: string;
  /** Absent if the build has not seen what the page shows. */
  row?: RowPlace;
  /**
   * The site path of this page's twin, `true` for a readable page whose twin is not public, or `false` for a page
   * that is not readable. It is absent under a dev server, which does not know.
   */
  twin?: string | boolean;
}

/** Where a page's row of controls goes, as a CSS selector: under its title, or else at the top of its content. */
export type RowPlace = { title: string; content?: undefined } | { title?: undefined; content: string };

/** The attribute that `<html>` gets once our controls are there. The room that was kept for them is then let go. */
export const STARTED_MARK = "data-sitehand";
