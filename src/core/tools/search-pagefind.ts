import { Failure, messageOf, StaleFile } from "../failure.ts";
import type { PagefindBundle } from "../format/manifest.ts";
import { languageOf } from "../language.ts";
import type { LoadMatch } from "../pagefind/types.ts";
import { TIMEOUT_MS, untilAborted } from "../reader/read.ts";
import { type Excerpt, MAX_EXCERPT_CHARS } from "../search/excerpt.ts";
import type { SearchHit, SearchRequest } from "../search/search.ts";
import type { ToolContext } from "./context.ts";
import { findPage } from "./find-page.ts";

/** Each match costs a request to learn its page, which may then be hidden or filtered out. */
const MAX_MATCHES = 200;

/** Searches a site's own Pagefind bundle: the current language's index and, if that has nothing, the others. */
export async function searchPagefind(
  { folder, indexes }: PagefindBundle,
  request: SearchRequest,
  context: ToolContext,
): Promise<SearchHit[]> {
  const { pagefind, snapshot } = context;
  if (!pagefind) throw new Failure("index", "pagefindElsewhere");
  const { build, groups, site } = snapshot.manifest;
  const signal = AbortSignal.any([snapshot.signal, AbortSignal.timeout(TIMEOUT_MS)]);
  const guarded = <T>(work: Promise<T>): Promise<T> =>
    untilAborted(work, signal).catch((error: unknown) => {
      if (signal.aborted) throw new Failure("index", "timedOut", { file: folder });
      // Pagefind does not say why a file failed, and a redeploy is one cause.
      throw new StaleFile("search", "unreachable", { file: folder, reason: messageOf(error) });
    });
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
      const lists = await Promise.all(
        texts.map((text) => guarded(pagefind({ text, folder, index, build, signal }))),
      );
      // The wordings take turns, the query first.
      const matches = Array.from({ length: MAX_MATCHES }, (_, rank) =>
        lists.flatMap((list) => list[rank] ?? []),
      ).flat();
      const loaders = matches.slice(0, MAX_MATCHES).map(
        (load): LoadMatch =>
          () =>
            guarded(load()),
      );
      return visibleHits(loaders, { ...request, groupRanks }, context);
    });
    const hits = (await Promise.all(searches)).flat();
    if (hits.length > 0) return copiesLast(hits, request).slice(0, request.limit);
  }
  return [];
}

async function visibleHits(
  matches: LoadMatch[],
  { limit, groupRanks, within }: SearchRequest,
  context: ToolContext,
): Promise<SearchHit[]> {
  const hitOf = async (load: LoadMatch): Promise<SearchHit[]> => {
    const match = await load();
    const page = match && (await findPage(match.url, context))?.page;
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
