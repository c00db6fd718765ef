/** One search of several sites' indexes, in which a word's rarity is counted over them all. */
import { type JoinedIndex, joinIndexes } from "../search/joined-index.ts";
import { type SearchOutcome, type SearchRequest, search } from "../search/search.ts";
import type { SearchCode, SearchIndex } from "../search/search-index.ts";
import type { SiteHit } from "../tools/docs/search-documentation.ts";
import { indexOf } from "../tools/search-site.ts";
import { withRepeatsLast } from "./repeats.ts";
import { blamedOn, type SiteContext, SiteFailure } from "./site-context.ts";

export interface JoinedOutcome extends Omit<SearchOutcome, "hits"> {
  hits: SiteHit<SiteContext>[];
}

export type Wordings = Pick<SearchRequest, "text" | "alternatives" | "limit">;

/** These take the places of hits that repeat another. */
const SPARE_HITS = 5;

export class JoinedSearch {
  readonly #requests: [SiteContext, SearchRequest][];
  readonly #indexes: SearchIndex[];

  /** Each site's request says which of its pages the call's filters allow. */
  constructor(requests: [SiteContext, SearchRequest][]) {
    this.#requests = requests;
    this.#indexes = requests.map(([site]) => watchedIndexOf(site));
  }

  /** `factorOf` multiplies a site's scores. With 0 it gives no hits, but still tells which words exist. */
  async run(wordings: Wordings, factorOf: (site: SiteContext) => number): Promise<JoinedOutcome> {
    const requests = this.#requests;
    const factors = requests.map(([site]) => factorOf(site));
    const index = joinIndexes(
      this.#indexes,
      factors.map((factor) => factor || 1),
    );
    const groupRanks = requests.flatMap(([, { groupRanks }], at) =>
      groupRanks.map((rank) => (factors[at] ? rank : undefined)),
    );
    const code = requests[0]?.[0].searchCode as SearchCode;
    const outcome = await search(
      index,
      { ...wordings, limit: wordings.limit + SPARE_HITS, groupRanks, ...this.#pageFilters(index) },
      code,
    );
    const hits = outcome.hits.map((hit) => {
      const [source, group] = index.sourceOfGroup(hit.group);
      return { ...hit, group, context: requests[source]?.[0] as SiteContext };
    });
    return { ...outcome, hits: withRepeatsLast(hits).slice(0, wordings.limit) };
  }

  #pageFilters(index: JoinedIndex): Pick<SearchRequest, "within" | "accepts"> {
    const requests = this.#requests.map(([, request]) => request);
    if (!requests.some(({ within, accepts }) => within || accepts)) return {};
    const ids = requests.map(({ within }) => within && new Set(within.values()));
    const paths = requests.flatMap(({ within }) => [...(within?.keys() ?? [])]);
    return {
      // An index of format 1 tells its pages by their paths alone.
      within: ids.some((each) => each?.has(undefined))
        ? new Map(paths.map((path) => [path, undefined]))
        : undefined,
      accepts(id) {
        const [source, page] = index.sourceOfPage(id);
        const own = ids[source];
        return (!own || own.has(page) || own.has(undefined)) && (requests[source]?.accepts?.(page) ?? true);
      },
    };
  }
}

/** A site's index, whose errors say which site they are from. */
export function watchedIndexOf(site: SiteContext): SearchIndex {
  let index: SearchIndex;
  try {
    index = indexOf(site.snapshot, site.searchCode);
  } catch (error) {
    throw new SiteFailure(site, error);
  }
  return {
    ...index,
    postings: (...args) => blamedOn(site, index.postings(...args)),
    words: (...args) => blamedOn(site, index.words(...args)),
    passage: (...args) => blamedOn(site, index.passage(...args)),
  };
}
