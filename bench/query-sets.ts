import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Site } from "../dist/index.js";
import { hashText } from "../src/core/text.ts";

/** The outside test sets and their scorer. They are not part of this repository. */
export const EVAL = fileURLToPath(new URL("../../shared/eval", import.meta.url));

/** The project's own queries. */
export const TUNING = fileURLToPath(new URL("queries", import.meta.url));

export interface Query {
  query: string;
  id?: string;
  kind?: string;
  alternatives?: string[];
  relevant: string[];
}

export type Scores = Record<"page1" | "page5" | "section1" | "section5" | "empty", number>;

interface Scorer {
  readLines(file: string): Query[];
  render(set: string, dir: string): void;
  scoreAnswers(
    ask: (task: Query) => Promise<object>,
    tasks: Query[],
  ): Promise<Record<"answered" | "answeredFirst" | "chars", number>>;
  score(
    search: (query: string, alternatives?: string[]) => Promise<string[]>,
    queries: Query[],
    dir: string,
  ): Promise<Scores>;
}

/** Every set is split in two by a hash of the query. No weight is chosen by the half that is held out. */
export function isHeldOut({ query }: Query): boolean {
  return hashText(query) >>> 31 === 1;
}

/** A site's search in the form that the scorer takes. */
export function urlsFrom(site: Site): (query: string, alternatives?: string[]) => Promise<string[]> {
  return async (query, alternatives) =>
    ((await site.call("search_documentation", { query, alternatives })).results as { url: string }[]).map(
      ({ url }) => url,
    );
}

export function loadScorer(): Promise<Scorer> {
  if (!existsSync(EVAL)) throw new Error(`This part of the benchmark needs the test sets in ${EVAL}.`);
  return import(`${EVAL}/score.mjs`);
}
