import { ALL_SEARCH_CODE, anySiteReader } from "../../src/core/calls/server-search.ts";
import { indexOf } from "../../src/core/tools/search-site.ts";
import { readFolder } from "../../src/node/read-folder.ts";

/** The search index of the built site in `dir`. */
export function indexAt(dir) {
  return anySiteReader(0).withSnapshot(readFolder(dir), new AbortController().signal, async (snapshot) =>
    indexOf(snapshot, ALL_SEARCH_CODE),
  );
}
