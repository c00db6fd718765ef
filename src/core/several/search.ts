/** `search_documentation` over several sites. */

import { fill } from "../messages/fill.ts";
import type { SearchRequest } from "../search/search.ts";
import { requestOf, searchReply } from "../tools/docs/search-documentation.ts";
import { requireFilters } from "../tools/page-filters.ts";
import { notFoundFields, searchSite } from "../tools/search-site.ts";
import type { InputOf } from "../tools/specs.ts";
import { JoinedSearch } from "./joined-search.ts";
import { lackOf, MOST_MATCH } from "./lack.ts";
import { namedIn } from "./naming.ts";
import { type Hits, NOTHING, ranked, withPagefindHits } from "./order.ts";
import { blamedOn, type SiteContext, type SitesCall, whereItFits } from "./site-context.ts";

export async function searchSites(input: InputOf<"search_documentation">, call: SitesCall): Promise<object> {
  const { query, alternatives, limit, within, version, lang, filters } = input;
  await requireFilters(filters, call.sites);
  const requests = await whereItFits(call.sites, (site) => requestOf(input, site));
  const indexed = requests.filter(([{ snapshot }]) => !snapshot.manifest.pagefind);
  const { namings } = namedIn(query, call.names, call.titles);
  const [outcome, ...ofPagefind] = await Promise.all([
    indexed.length > 0
      ? ranked(new JoinedSearch(indexed), { text: query, alternatives, limit }, namings, call)
      : NOTHING,
    ...requests.filter((each) => !indexed.includes(each)).map(pagefindHits),
  ]);
  const named = new Set(namings.flatMap(({ sites }) => sites));
  const hits = ofPagefind
    .reduce((all, more) => withPagefindHits(all, more, named), outcome.hits)
    .slice(0, limit);
  const { hint, ...notFound } = notFoundFields(
    outcome,
    hits.length === 0,
    { within, version, lang, filters },
    call.sites[0] as SiteContext,
  );
  const lack = await lackOf(input, namings, call);
  const hints = [...lack.hints, hint && fill(call.texts.errors[hint[0]], hint[1])];
  // An alternative may match in full, but then it is not about what was asked.
  const most = Math.min(lack.mostMatch, outcome.unmatched.length > 0 ? MOST_MATCH.withoutWord : 1);
  const capped = hits.map((hit) => ({ ...hit, match: hit.match && Math.min(hit.match, most) }));
  return searchReply(
    capped,
    { ...notFound, hint: hints.filter(Boolean).join(" ") || undefined },
    limit,
    call.room,
  );
}

async function pagefindHits([context, request]: [SiteContext, SearchRequest]): Promise<Hits> {
  const { hits } = await blamedOn(context, searchSite(request, context));
  return hits.map((hit) => ({ ...hit, context }));
}
