import type { IndexLayout } from "../format/manifest.ts";
import { readPostings, readTermShard, type TermPostings, termFile } from "../format/postings.ts";
import type { Snapshot } from "../reader/snapshot.ts";
import type { QueryTerm } from "./query.ts";

/** A query term with what the index holds for it: a list for its stem and for each spelling, where there is one. */
export interface FoundTerm extends QueryTerm {
  lists: TermPostings[];
}

/** Loads the shards of all the terms at once. */
export function lookUp(terms: QueryTerm[], snapshot: Snapshot, layout: IndexLayout): Promise<FoundTerm[]> {
  const grouped = snapshot.manifest.groups.length > 1;
  const load = async (key: string): Promise<TermPostings[]> => {
    const shard = layout.termBounds.findLastIndex((bound) => bound <= key) + 1;
    const bytes = (await snapshot.data(termFile(shard), readTermShard)).get(key);
    return bytes ? [readPostings(bytes, grouped)] : [];
  };
  return Promise.all(
    terms.map(async (term) => {
      const keys = new Set([
        ...(layout.stemmed ? [term.stem] : []),
        ...(layout.unstemmed ? term.spellings : []),
      ]);
      return { ...term, lists: (await Promise.all([...keys].map(load))).flat() };
    }),
  );
}
