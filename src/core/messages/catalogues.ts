import type { Failure } from "../failure.ts";
import de from "./de.json" with { type: "json" };
import en from "./en.json" with { type: "json" };
import es from "./es.json" with { type: "json" };
import { fill } from "./fill.ts";
import fr from "./fr.json" with { type: "json" };
import ja from "./ja.json" with { type: "json" };
import ko from "./ko.json" with { type: "json" };
import { type Locale, localeOf } from "./locale.ts";
import type { Catalogue } from "./types.ts";
import zhHans from "./zh-Hans.json" with { type: "json" };
import zhHant from "./zh-Hant.json" with { type: "json" };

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
