import { NOWHERE, withAnchor } from "../../paths.ts";
import type { SearchHit, SearchRequest } from "../../search/search.ts";
import { EXCERPT } from "../../search/weights.ts";
import type { ToolContext, ToolHandler } from "../context.ts";
import { groupRanksFor } from "../filters.ts";
import { requireFilters, withFilters } from "../page-filters.ts";
import { fitting, REPLY_ROOM } from "../paging.ts";
import { notFoundFields, searchSite } from "../search-site.ts";
import type { InputOf } from "../specs.ts";

/** The reply's budget as JSON: this much, and this much more for each result asked for. Five make 4,350 characters. */
const REPLY_CHARS = { base: 2000, perResult: 470 };

/** Even the weakest result shows this much. */
const MIN_TEXT_CHARS = 160;

/** A hit, with the site that it is from. */
export type SiteHit<Context = ToolContext> = SearchHit & { context: Context };

export const searchDocumentation: ToolHandler<"search_documentation"> = async (input, context) => {
  const { within, version, lang, filters, limit } = input;
  await requireFilters(filters, [context]);
  const outcome = await searchSite(await requestOf(input, context), context);
  const notFound = notFoundFields(
    outcome,
    outcome.hits.length === 0,
    { within, version, lang, filters },
    context,
  );
  return searchReply(
    outcome.hits.map((hit) => ({ ...hit, context })),
    notFound,
    limit,
    REPLY_ROOM,
  );
};

/** What a call asks of one site. */
export async function requestOf(
  input: InputOf<"search_documentation">,
  context: ToolContext,
): Promise<SearchRequest> {
  const { query: text, alternatives, limit } = input;
  const groupRanks = groupRanksFor(input, context);
  const within =
    input.within === undefined
      ? undefined
      : await (await context.searchCode.pages()).pagesWithin(input.within, context);
  return withFilters({ text, alternatives, limit, groupRanks, within }, input.filters, context);
}

/** Shares a reply's characters out among the hits. With the default `limit`, it never has more than `maxChars`. */
export function searchReply(hits: SiteHit[], notFound: object, limit: number, maxChars: number): object {
  // The names of the hits' sites take no room from their text.
  const labels = hits.reduce(
    (sum, { context: { label } }) => sum + (label ? JSON.stringify(label).length : 0),
    0,
  );
  const budget = REPLY_CHARS.base + REPLY_CHARS.perResult * limit + labels;
  const bare = hits.map((hit) => resultOf(hit, 0));
  let room = budget - JSON.stringify({ results: bare, ...notFound }).length;
  const results = hits.map((hit, rank) => {
    const result = resultOf(hit, shareOf(hits.slice(rank), room));
    room -= JSON.stringify(result).length - JSON.stringify(bare[rank]).length;
    // Metadata comes on top of the budget, so that it shortens no excerpt. The build keeps it small.
    return { ...result, meta: hit.meta };
  });
  // A result's URL cannot be shortened, and a page may have very long ids.
  return {
    results: fitting(
      results,
      Math.max(maxChars - JSON.stringify(notFound).length, budget + REPLY_CHARS.base),
    ),
    ...notFound,
  };
}

/**
 * How many of the characters in `room` go to the first of some hits. Better hits get more, and what a short passage
 * does not need goes to the others.
 */
function shareOf(hits: SearchHit[], room: number): number {
  const claims = hits.map(({ length }, at) => ({
    at,
    need: length - MIN_TEXT_CHARS,
    weight: EXCERPT.nextResult ** at,
  }));
  let spare = room - MIN_TEXT_CHARS * hits.length;
  let weights = claims.reduce((sum, { weight }) => sum + weight, 0);
  for (const { at, need, weight } of claims.sort((a, b) => a.need / a.weight - b.need / b.weight)) {
    const share = (spare * weight) / weights;
    if (at === 0) return MIN_TEXT_CHARS + Math.max(0, Math.floor(share));
    spare -= Math.min(need, share);
    weights -= weight;
  }
  return MIN_TEXT_CHARS;
}

/** A hit with at most `maxChars` of its text; with 0, without any. */
function resultOf(hit: SiteHit, maxChars: number): object {
  const { root, snapshot, label } = hit.context;
  const { groups, profile } = snapshot.manifest;
  const { title, heading, path, anchor, group, offset, match } = hit;
  const { subheading, isWhole, ...text } =
    maxChars > 0 ? hit.excerpt(maxChars) : { excerpt: "", isWhole: true, subheading: undefined };
  return {
    ...label,
    title,
    heading: subheading ?? heading,
    url: withAnchor(root + path, anchor),
    offset: offset && offset[0] + offset[1] * new URL(root, NOWHERE).pathname.length,
    ...text,
    more: hit.more || !isWhole,
    match: match && Math.round(100 * match) / 100,
    version: groups[group]?.version,
    lang: profile.languages && groups[group]?.lang,
  };
}
