import { Failure } from "../failure.ts";
import type { PageGroup } from "../format/manifest.ts";
import { languageOf } from "../language.ts";
import type { GroupRanks } from "../search/group-ranks.ts";
import type { ToolContext } from "./context.ts";
import { quote } from "./input.ts";

export interface Filters {
  version?: string;
  lang?: string;
}

/** Applies the `version` and `lang` inputs. Without them, the current language and version come first. */
export function groupRanksFor({ version, lang }: Filters, context: ToolContext): GroupRanks {
  const { groups } = context.snapshot.manifest;
  const language = lang === undefined ? undefined : requireLanguage(lang, context);
  const isWanted = (group: PageGroup): boolean =>
    !group.unlisted &&
    (version === undefined ? group.status !== "deprecated" : group.version === version) &&
    (language === undefined || group.lang === language);
  const rankOf = (group: PageGroup): number =>
    (group.lang === context.lang ? 0 : 3) +
    (group.status === "unreleased" ? 2 : group.status === "supported" ? 1 : 0);
  return groups.map((group) => (isWanted(group) ? rankOf(group) : undefined));
}

/** The site's language that a `lang` input names, in any of its spellings. */
export function requireLanguage(lang: string, { snapshot }: ToolContext): string {
  const languages = new Set(snapshot.manifest.groups.map((group) => group.lang));
  if (languages.has(languageOf(lang))) return languageOf(lang);
  throw new Failure("input", "badChoice", { name: "lang", accepted: [...languages].map(quote).join(", ") });
}
