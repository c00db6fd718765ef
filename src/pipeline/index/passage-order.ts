import { compareText } from "../../core/text.ts";
import type { Plan, PlannedPage } from "../model/plan.ts";
import { fileBudget } from "../output/data-files.ts";

/** How the site's passages are numbered, which the index and the text chunks must agree on. */
export interface PassageOrder {
  pages: PlannedPage[];
  passages: number;
  passagesPerChunk: number;
}

const MIN_PASSAGES_PER_CHUNK = 6;

export function orderPassages(plan: Plan): PassageOrder {
  // A page's versions and translations lie side by side, where they share chunks and compress well.
  const pages = plan.pages.toSorted(
    (a, b) => compareText(a.family, b.family) || a.group - b.group || compareText(a.file, b.file),
  );
  const passages = pages.reduce((sum, page) => sum + page.passageCount, 0);
  const needed = Math.ceil(passages / fileBudget(pages.length).text);
  return { pages, passages, passagesPerChunk: Math.max(MIN_PASSAGES_PER_CHUNK, needed) };
}
