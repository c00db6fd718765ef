import { type SearchHit, type SearchRequest, search } from "../search/search.ts";
import type { ToolContext } from "./context.ts";
import { searchPagefind } from "./search-pagefind.ts";

/** Searches with whichever index the site was built for. */
export function searchSite(request: SearchRequest, context: ToolContext): Promise<SearchHit[]> {
  const { snapshot } = context;
  const bundle = snapshot.manifest.pagefind;
  return bundle ? searchPagefind(bundle, request, context) : search(snapshot, request);
}
