import { filterKeys, firstUnknown, someFilters } from "./names.ts";
import { narrowedRequest, narrowedRuns } from "./page-sets.ts";

/**
 * All the code that reads a site's filters. A page loads it as a script of its own when a call needs it, so it throws
 * no `Failure`: the engine would not know that script's copy of the class.
 */
export const FILTER_CODE = { filterKeys, firstUnknown, someFilters, narrowedRequest, narrowedRuns };

export type FilterCode = typeof FILTER_CODE;
