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
  /** The selector of the element that gets our search button, or `false` for no button. By default it floats. */
  button?: string | false;
  mcpUrl?: string;
  /**
   * The site path of this page's twin, `true` for a readable page whose twin is not public, or `false` for a page
   * that is not readable. It is absent under a dev server, which does not know.
   */
  twin?: string | boolean;
}
