/** Reads the search index of a site that release 0.2 built. Browsers never load this: such a site has its own code. */
import type { IndexLayout } from "../format/manifest.ts";
import type { Snapshot } from "../reader/snapshot.ts";
import { openIndex, type SearchIndex } from "../search/search-index.ts";

/** Its files have the shape of today's, but they do not say where names are defined. */
export function openFormat2(snapshot: Snapshot): SearchIndex {
  return { ...openIndex(snapshot, snapshot.manifest.index as IndexLayout), hasDefinitions: () => false };
}
