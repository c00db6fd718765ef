import type { Failure } from "./failure.ts";
import { type Locale, localeOf } from "./locale.ts";
import de from "./messages/de.json" with { type: "json" };
import en from "./messages/en.json" with { type: "json" };
import es from "./messages/es.json" with { type: "json" };
import { fill } from "./messages/fill.ts";
import fr from "./messages/fr.json" with { type: "json" };
import ja from "./messages/ja.json" with { type: "json" };
import ko from "./messages/ko.json" with { type: "json" };
import type { Catalogue } from "./messages/types.ts";
import zhHans from "./messages/zh-Hans.json" with { type: "json" };
import zhHant from "./messages/zh-Hant.json" with { type: "json" };

const CATALOGUES: Record<Locale, Catalogue> = {
  en,
  "zh-Hans": zhHans,
  "zh-Hant": zhHant,
  ja,
  ko,
  de,
  fr,
  es,
};

/** The messages for a language tag. This module holds every language, so the browser bundles do not import it. */
export function catalogueFor(tag: string): Catalogue {
  return CATALOGUES[localeOf(tag)];
}

/** A failure in words for whoever runs sitehand, rather than for an agent in the site's language. */
export function inEnglish({ key, values }: Failure): string {
  return fill(en.errors[key], values);
}
