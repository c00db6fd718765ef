import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The outside test sets and their scorer. They are not part of this repository. */
export const EVAL = fileURLToPath(new URL("../../shared/eval", import.meta.url));

/** The queries that the weights were fitted on. */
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

export function loadScorer(): Promise<Scorer> {
  if (!existsSync(EVAL)) throw new Error(`This part of the benchmark needs the test sets in ${EVAL}.`);
  return import(`${EVAL}/score.mjs`);
}
