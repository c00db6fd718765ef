import { Failure } from "../failure.ts";
import { type PassageRecord, readTextChunk, textFile } from "../format/records.ts";
import type { Snapshot } from "../reader/snapshot.ts";
import { arrange } from "./arrange.ts";
import { excerptOf } from "./excerpt.ts";
import type { GroupRanks } from "./group-ranks.ts";
import { lookUp } from "./lookup.ts";
import { parseQuery } from "./query.ts";
import { type Candidate, importanceOf, scoreSections } from "./score.ts";
import { repairTypos } from "./spelling.ts";

export interface SearchRequest {
  text: string;
  limit: number;
  groupRanks: GroupRanks;
  /** Give each page once, by its best section. */
  onePerPage?: boolean;
}

export interface SearchHit {
  path: string;
  title: string;
  /** Empty at the top of a page. */
  anchor: string;
  heading: string;
  group: number;
  /** The passage that best answers, as plain text. */
  excerpt(maxChars: number): string;
}

/** Searches the built-in index: one round of requests for the terms, and one for the best passages' text. */
export async function search(snapshot: Snapshot, request: SearchRequest): Promise<SearchHit[]> {
  const { text, limit, groupRanks, onePerPage } = request;
  const layout = snapshot.manifest.index;
  if (!layout) throw new Failure("index", "noIndex");
  const asTyped = await lookUp(parseQuery(text), snapshot, layout);
  const terms = await repairTypos(asTyped, groupRanks, snapshot, layout);
  const sections = scoreSections(terms, groupRanks);
  const best = arrange(onePerPage ? bestOfEachPage(sections) : sections, groupRanks, limit);
  const importance = new Map(terms.map((term) => [term.stem, importanceOf(term)]));
  const { passagesPerChunk } = layout;
  return Promise.all(
    best.map(async ({ passage, group }): Promise<SearchHit> => {
      const chunk = await snapshot.data(textFile(Math.floor(passage / passagesPerChunk)), readTextChunk);
      const [path, title, anchor, heading, body] = chunk[passage % passagesPerChunk] as PassageRecord;
      const excerpt = (maxChars: number): string => excerptOf(heading, body, importance, maxChars);
      return { path, title, anchor, heading: heading || title, group, excerpt };
    }),
  );
}

function bestOfEachPage(sections: Candidate[]): Candidate[] {
  const seen = new Set<number>();
  return sections.filter(({ page }) => !seen.has(page) && seen.add(page));
}
