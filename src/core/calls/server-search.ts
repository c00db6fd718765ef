import { openFormat1 } from "../format-1/search-index.ts";
import type { SearchCode } from "../search/search-index.ts";
import { STEMMERS } from "../words/stemmers.ts";

/** All the code that a search may need, for wherever download size does not matter. */
export const ALL_SEARCH_CODE: SearchCode = { stemmer: async (lang) => STEMMERS.get(lang), openFormat1 };
