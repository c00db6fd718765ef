import { languageOf } from "./language.ts";

/** The languages that have a file in `messages/`. */
export const LOCALES = ["en", "zh-Hans", "zh-Hant", "ja", "ko", "de", "fr", "es"] as const;
export type Locale = (typeof LOCALES)[number];

/** The catalogue for a language tag: English if it has none of its own. */
export function localeOf(tag: string): Locale {
  const language = languageOf(tag);
  return LOCALES.find((locale) => locale === language) ?? "en";
}
