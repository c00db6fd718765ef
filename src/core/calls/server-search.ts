/** The code that only some sites need, all of it, for wherever download size does not matter. */
import { FILTER_CODE } from "../filters/filter-code.ts";
import { FORMAT_1_LAYOUT } from "../format-1/data-layout.ts";
import { openFormat1 } from "../format-1/search-index.ts";
import { openFormat2 } from "../format-2/search-index.ts";
import { SiteReader } from "../reader/site-reader.ts";
import { pagefindHits } from "../search/pagefind-hits.ts";
import type { LazyCode } from "../tools/context.ts";
import { STEMMERS } from "../words/stemmers.ts";
import { PAGE_CODE } from "./page-code.ts";

export const ALL_SEARCH_CODE: LazyCode = {
  stemmer: async (lang) => STEMMERS.get(lang),
  pages: async () => PAGE_CODE,
  filters: async () => FILTER_CODE,
  pagefind: async () => ({ pagefindHits }),
  earlierIndexes: { 1: openFormat1, 2: openFormat2 },
};

/** A reader for a site in any released format. */
export function anySiteReader(maxAgeMs: number): SiteReader {
  return new SiteReader(maxAgeMs, { 1: FORMAT_1_LAYOUT });
}
