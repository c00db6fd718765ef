import { Failure } from "../failure.ts";
import type { PageGroup } from "../format/manifest.ts";
import { languageOf } from "../language.ts";
import type { ToolContext } from "./context.ts";
import { quote } from "./input.ts";

/** For each page group, how far back its pages stand (0 comes first), or `undefined` if they are filtered out. */
export type Tiers = (number | undefined)[];

export interface Filters {
  version?: string;
  lang?: string;
}

/** Applies the `version` and `lang` inputs. Without them, the current language and version come first. */
export function tiersFor({ version, lang }: Filters, context: ToolContext): Tiers {
  const { groups } = context.snapshot.manifest;
  const language = lang === undefined ? undefined : requireLanguage(lang, context);
  const isWanted = (group: PageGroup): boolean =>
    (version === undefined ? group.status !== "deprecated" : group.version === version) &&
    (language === undefined || group.lang === language);
  const tierOf = (group: PageGroup): number =>
    (group.lang === context.lang ? 0 : 2) + (group.status === "supported" ? 1 : 0);
  return groups.map((group) => (isWanted(group) ? tierOf(group) : undefined));
}

/** The site's language that a `lang` input names, in any of its spellings. */
export function requireLanguage(lang: string, { snapshot }: ToolContext): string {
  const languages = new Set(snapshot.manifest.groups.map((group) => group.lang));
  if (languages.has(languageOf(lang))) return languageOf(lang);
  throw new Failure("input", "badChoice", { name: "lang", accepted: [...languages].map(quote).join(", ") });
}
