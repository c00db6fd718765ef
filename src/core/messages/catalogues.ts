import en from "./en.json" with { type: "json" };
import { type Locale, localeOf } from "./locale.ts";
import type { Catalogue } from "./types.ts";

const CATALOGUES: Record<Locale, Catalogue> = { en };

/** The messages for a language tag. This module holds every language, so the browser bundles do not import it. */
export function catalogueFor(tag: string): Catalogue {
  return CATALOGUES[localeOf(tag)];
}
