/** The texts in every language, for the scripts that are loaded on first use. */
import { type Locale, localeOf } from "../../../core/locale.ts";
import type { OpenPage, Texts } from "./open-page.ts";

/** The `ui` part of each file in `core/messages/`. The build puts it here, as an import would bring the other parts too. */
declare const UI_TEXTS: Record<Locale, Texts>;

/** The texts in the language that the page has now. A router may have changed it. */
export function textsOf({ config }: OpenPage): Texts {
  return UI_TEXTS[localeOf(document.documentElement.lang || config.lang)];
}
