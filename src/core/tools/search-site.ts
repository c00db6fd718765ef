import { Failure } from "../failure.ts";
import { FORMAT } from "../format/manifest.ts";
import type { Snapshot } from "../reader/snapshot.ts";
import { type SearchOutcome, type SearchRequest, search } from "../search/search.ts";
import { openIndex, type SearchCode, type SearchIndex } from "../search/search-index.ts";
import type { ToolContext } from "./context.ts";
import type { Hint } from "./hint.ts";
import { searchPagefind } from "./search-pagefind.ts";

/** Searches with whichever index the site was built for. */
export async function searchSite(request: SearchRequest, context: ToolContext): Promise<SearchOutcome> {
  const { snapshot, searchCode } = context;
  const { pagefind } = snapshot.manifest;
  if (pagefind) {
    const hits = await searchPagefind(pagefind, request, context);
    return { hits, unmatched: [], corrected: [], isPhraseMissed: false, rangesIn: () => [] };
  }
  return search(indexOf(snapshot, searchCode), request, searchCode);
}

/** A build's own search index, in whichever format it is. */
export function indexOf(snapshot: Snapshot, { earlierIndexes }: SearchCode): SearchIndex {
  const { format, index: layout } = snapshot.manifest;
  const index =
    layout && (format === FORMAT ? openIndex(snapshot, layout) : earlierIndexes?.[format]?.(snapshot));
  if (!index) throw new Failure("index", "noIndex");
  return index;
}

/** The fields of a reply that say what was not found. `filters` are the inputs that narrow the search. */
export function notFoundFields(
  { unmatched, corrected, isPhraseMissed }: SearchOutcome,
  isEmpty: boolean,
  filters: Record<string, unknown>,
  { snapshot }: ToolContext,
): { unmatched?: string[]; corrected?: SearchOutcome["corrected"]; hint?: Hint } {
  const { profile, site } = snapshot.manifest;
  const names = Object.keys(filters).filter((name) => String(filters[name] ?? ""));
  let hint: Hint | undefined = isPhraseMissed ? ["hintNoPhrase", {}] : undefined;
  if (isEmpty && names.length > 0 && unmatched.length === 0)
    hint = ["hintFilters", { names: names.join(", ") }];
  else if (isEmpty)
    hint = ["hintNoMatch", { languages: (profile.languages ?? [site.lang]).map(nameOf).join(", ") }];
  return {
    unmatched: unmatched.length > 0 ? unmatched : undefined,
    corrected: corrected.length > 0 ? corrected : undefined,
    hint,
  };
}

/** A language in English and as its tag, such as "German: de". */
function nameOf(lang: string): string {
  try {
    return `${new Intl.DisplayNames("en", { type: "language" }).of(lang)}: ${lang}`;
  } catch {
    // A page may declare anything as its language.
    return lang;
  }
}
