/** Search as you type, for the search dialog. It is no tool: agents never see it. */

import { withAnchor } from "../paths.ts";
import { lineOf } from "../search/excerpt.ts";
import type { Range } from "../search/matcher.ts";
import type { SearchHit } from "../search/search.ts";
import type { Correction } from "../search/understand.ts";
import type { ToolContext } from "./context.ts";
import { groupRanksFor } from "./filters.ts";
import { requireFilters, withFilters } from "./page-filters.ts";
import { notFoundFields, searchSite } from "./search-site.ts";
import type { InputOf } from "./specs.ts";

export interface Suggestions {
  results: {
    title: string;
    heading: string;
    url: string;
    /** The page's own URL. */
    page: string;
    /** One line of plain text. */
    excerpt: string;
    /** An entry without an id: `url` leads to the anchor above it, and `heading` has its terms. */
    entry?: true;
    marks: { title: Range[]; heading: Range[]; excerpt: Range[] };
    version?: string;
    lang?: string;
  }[];
  /** A higher `limit` may give more. */
  hasMore: boolean;
  corrected?: Correction[];
  unmatched?: string[];
}

const MAX_LINE_CHARS = 160;

/** Searches pages and posts alike. The last word matches the words that start with it, unless a space follows it. */
export async function suggest(
  input: InputOf<"search_documentation">,
  context: ToolContext,
): Promise<Suggestions> {
  const { query: text, limit } = input;
  const { groups, profile } = context.snapshot.manifest;
  const endsOpen = /[\p{L}\p{M}\p{N}_]$/u.test(text);
  const request = { text, limit, endsOpen, groupRanks: groupRanksFor(input, context) };
  await requireFilters(input.filters, [context]);
  const outcome = await searchSite(await withFilters(request, input.filters, context), context);
  const { rangesIn } = outcome;
  const results = withoutCopies(outcome.hits).map((hit): Suggestions["results"][0] => {
    const { title, heading, path, anchor, group } = hit;
    const excerpt = lineOf(hit.excerpt(MAX_LINE_CHARS), MAX_LINE_CHARS);
    return {
      title,
      heading,
      url: withAnchor(context.root + path, anchor),
      page: context.root + path,
      excerpt,
      entry: hit.offset && true,
      marks: { title: rangesIn(title), heading: rangesIn(heading), excerpt: rangesIn(excerpt) },
      version: groups[group]?.version,
      lang: profile.languages && groups[group]?.lang,
    };
  });
  const { corrected, unmatched } = notFoundFields(outcome, false, {}, context);
  // Copies come last, so nothing else is left once they have begun.
  return { results, hasMore: results.length === limit, corrected, unmatched };
}

/** Of a page's versions and translations, only the first is shown. The dialog has a choice of the others. */
function withoutCopies(hits: SearchHit[]): SearchHit[] {
  const firstOf = (variants: number): SearchHit | undefined => hits.find((hit) => hit.variants === variants);
  return hits.filter(({ variants, path }) => variants === undefined || firstOf(variants)?.path === path);
}
