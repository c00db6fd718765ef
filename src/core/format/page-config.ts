import type { Locale } from "../locale.ts";
import type { ToolProfile } from "./profile.ts";

/** The JSON in each page's `<meta name="sitehand">`. It names no build, so a rebuild leaves it as it is. */
export interface PageConfig extends ToolProfile {
  /** The page's language tag, for a page whose `<html>` states none. */
  lang: string;
  /** The catalogue to load. */
  locale: Locale;
  polyfill?: true;
}
