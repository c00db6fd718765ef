/**
 * Turns the matches of a site's own Pagefind bundle into hits. A page loads this with its Pagefind script, and not with
 * the engine, so whatever can fail comes in `PagefindSite`.
 */
import type { Manifest } from "../format/manifest.ts";
import type { PageRecord } from "../format/records.ts";
import { languageOf } from "../language.ts";
import type { LoadMatch } from "../pagefind/types.ts";
import { type Excerpt, MAX_EXCERPT_CHARS } from "./excerpt.ts";
import type { SearchHit, SearchRequest } from "./search.ts";

interface PagefindSite {
  manifest: Manifest;
  /** The language that comes first. */
  lang: string;
  /** The matches of a text in one of the bundle's indexes, best first. */
  matches(text: string, index: string): Promise<LoadMatch[]>;
  /** The readable page at a URL. */
  pageAt(url: string): Promise<PageRecord | undefined>;
}

/** Each match costs a request to learn its page, which may then be hidden or filtered out. */
const MAX_MATCHES = 200;

/** Searches the current language's index and, if that has nothing, the others. */
export async function pagefindHits(request: SearchRequest, context: PagefindSite): Promise<SearchHit[]> {
  const { groups, site, pagefind } = context.manifest;
  const indexes = pagefind?.indexes ?? [];
  const wanted = groups.filter((_, group) => request.groupRanks[group] !== undefined).map(({ lang }) => lang);
  for (const lang of new Set(wanted.includes(context.lang) ? [context.lang, ...wanted] : wanted)) {
    const own = indexes.filter((index) => languageOf(index === "unknown" ? site.lang : index) === lang);
    // With `--force-language`, Pagefind puts the pages of all languages into one index, under any name.
    const mayHold = own.length > 0 || indexes.length > 1 ? own : indexes;
    const groupRanks = request.groupRanks.map((rank, group) =>
      groups[group]?.lang === lang ? rank : undefined,
    );
    const searches = mayHold.map(async (index) => {
      const texts = [request.text, ...(request.alternatives ?? [])].filter((text) => text.trim());
      const lists = await Promise.all(texts.map((text) => context.matches(text, index)));
      // The wordings take turns, the query first.
      const matches = Array.from({ length: MAX_MATCHES }, (_, rank) =>
        lists.flatMap((list) => list[rank] ?? []),
      ).flat();
      return visibleHits(matches.slice(0, MAX_MATCHES), { ...request, groupRanks }, context);
    });
    const hits = (await Promise.all(searches)).flat();
    if (hits.length > 0) return copiesLast(hits, request).slice(0, request.limit);
  }
  return [];
}

async function visibleHits(
  matches: LoadMatch[],
  { limit, groupRanks, within }: SearchRequest,
  context: PagefindSite,
): Promise<SearchHit[]> {
  const hitOf = async (load: LoadMatch): Promise<SearchHit[]> => {
    const match = await load();
    const page = match && (await context.pageAt(match.url));
    if (!page || groupRanks[page.group] === undefined || within?.has(page.path) === false) return [];
    const { path, title, meta, group } = page;
    const { section, excerpt } = match.locate(page.sections);
    const [heading = title, anchor = ""] = section ?? [];
    const shown = (maxChars: number): Excerpt => ({
      excerpt: excerpt(Math.min(maxChars, MAX_EXCERPT_CHARS)) || heading,
      isWhole: false,
    });
    return [
      {
        path,
        title,
        meta,
        group,
        heading,
        anchor,
        score: 1,
        more: true,
        length: MAX_EXCERPT_CHARS,
        excerpt: shown,
      },
    ];
  };
  const hits: SearchHit[] = [];
  const batch = Math.max(limit, 5);
  for (
    let start = 0;
    start < matches.length && new Set(hits.map(({ path }) => path)).size < limit;
    start += batch
  )
    hits.push(...(await Promise.all(matches.slice(start, start + batch).map(hitOf))).flat());
  return hits;
}

/** Of one section in several versions, the preferred takes the best place and the others go to the end. */
function copiesLast(hits: SearchHit[], { groupRanks }: SearchRequest): SearchHit[] {
  const families = new Map<string, SearchHit[]>();
  for (const hit of hits.filter(({ path }, at) => hits.findIndex((each) => each.path === path) === at)) {
    const key = `${hit.title}\n${hit.heading}`;
    families.set(
      key,
      [...(families.get(key) ?? []), hit].sort(
        (a, b) => (groupRanks[a.group] ?? 0) - (groupRanks[b.group] ?? 0),
      ),
    );
  }
  const all = [...families.values()];
  return [...all.flatMap((toolSet) => toolSet.slice(0, 1)), ...all.flatMap((toolSet) => toolSet.slice(1))];
}
