/** The texts in every language, for the scripts that are loaded on first use. */
import { type Locale, localeOf } from "../../../core/locale.ts";
import de from "../texts/de.json" with { type: "json" };
import en from "../texts/en.json" with { type: "json" };
import es from "../texts/es.json" with { type: "json" };
import fr from "../texts/fr.json" with { type: "json" };
import ja from "../texts/ja.json" with { type: "json" };
import ko from "../texts/ko.json" with { type: "json" };
import zhHans from "../texts/zh-Hans.json" with { type: "json" };
import zhHant from "../texts/zh-Hant.json" with { type: "json" };
import type { OpenPage, Texts } from "./open-page.ts";

const TEXTS: Record<Locale, Texts> = { de, en, es, fr, ja, ko, "zh-Hans": zhHans, "zh-Hant": zhHant };

/** The texts in the language that the page has now. A router may have changed it. */
export function textsOf({ config }: OpenPage): Texts {
  return TEXTS[localeOf(document.documentElement.lang || config.lang)];
}
