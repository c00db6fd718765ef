/** The docs tools for several sites. Each chooses the sites, and leaves the reply's form to the tool for one site. */

import { Failure } from "../failure.ts";
import { fill } from "../messages/fill.ts";
import { hasOrigin } from "../paths.ts";
import { clip } from "../text.ts";
import { getPage } from "../tools/docs/get-page.ts";
import { siteInfoOf } from "../tools/docs/get-site-info.ts";
import { listedRuns, partOfList } from "../tools/docs/list-pages.ts";
import { quote } from "../tools/input.ts";
import { requireFilters } from "../tools/page-filters.ts";
import { fitting, offeredUrls } from "../tools/paging.ts";
import type { InputOf } from "../tools/specs.ts";
import { searchSites } from "./search.ts";
import { BadChoice, type SitesCall, whereItFits } from "./site-context.ts";

const MAX_DESCRIPTION_CHARS = 160;

/** With more sites than this, each one's overview is only its name, size and description. */
const FEW_SITES = 12;

export const SEVERAL_HANDLERS = {
  search_documentation: searchSites,
  get_page: readPage,
  list_pages: listPages,
  get_site_info: describeSites,
};

async function readPage(input: InputOf<"get_page">, { sites, texts }: SitesCall): Promise<object> {
  const pages = await whereItFits(sites, (site) => getPage(input, site) as Promise<{ url: string }>);
  const urls = [...new Set(pages.map(([, { url }]) => url))];
  if (urls.length > 1 && !hasOrigin(input.url.trim()))
    throw new BadChoice(fill(texts.sites.onSeveralSites, { url: quote(input.url), urls: offeredUrls(urls) }));
  return pages[0]?.[1] as object;
}

async function listPages(input: InputOf<"list_pages">, { sites, room }: SitesCall): Promise<object> {
  await requireFilters(input.filters, sites);
  const lists = await whereItFits(sites, (site) => listedRuns(input, site));
  return partOfList(
    lists.flatMap(([, runs]) => runs),
    input.cursor,
    room,
  );
}

async function describeSites(
  { cursor }: { cursor?: string },
  { sites, isChosen, room }: SitesCall,
): Promise<object> {
  const overviews = new Map<string, Awaited<ReturnType<typeof siteInfoOf>> & { site: string }>();
  for (const [{ label, description }, info] of await whereItFits(sites, siteInfoOf)) {
    const key = JSON.stringify(label);
    const first = overviews.get(key) ?? {
      ...label,
      ...info,
      description: description ?? info.description,
      pageCount: 0,
    };
    const sections = [...new Set([...first.sections, ...info.sections])];
    overviews.set(key, { ...first, sections, pageCount: first.pageCount + info.pageCount });
  }
  const all = [...overviews.values()];
  if (isChosen && all.length === 1) return all[0] as object;
  const skip = Number(cursor ?? 0);
  if (!/^\d*$/.test(cursor ?? "") || skip > all.length) throw new Failure("input", "badCursor");
  const shortened = all
    .slice(skip)
    .map(({ title, url, lang, sections, description, filters, moreFilters = 0, ...rest }) => ({
      ...rest,
      // The overview of one chosen site lists them.
      moreFilters: filters && filters.length + moreFilters,
      ...(all.length <= FEW_SITES && {
        title,
        url,
        lang,
        sections: fitting(sections, room / 4 / all.length),
      }),
      description: description && clip(description, MAX_DESCRIPTION_CHARS),
    }));
  const shown = shortened.slice(0, Math.max(1, fitting(shortened, room - 100).length));
  const next = skip + shown.length;
  return {
    sites: shown,
    total: all.length,
    pageCount: all.reduce((sum, { pageCount }) => sum + pageCount, 0),
    nextCursor: next < all.length ? String(next) : undefined,
  };
}
