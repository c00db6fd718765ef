import { compareText } from "../../core/text.ts";
import { fileBudget } from "../model/data-files.ts";
import type { PageStore } from "../model/page-store.ts";
import type { Plan, PlannedPage } from "../model/plan.ts";
import { COUNTS, type PageCounts } from "./page-words.ts";

export type IndexedPage = PlannedPage & PageCounts;

/** How the site's passages are numbered, which the index and the text chunks must agree on. */
export interface PassageOrder {
  pages: IndexedPage[];
  passages: number;
  passagesPerChunk: number;
}

const MIN_PASSAGES_PER_CHUNK = 6;

export function orderPassages(plan: Plan, store: PageStore): PassageOrder {
  // A page's versions and translations lie side by side, where they share chunks and compress well.
  const pages = plan.pages
    .map((page) => Object.assign(store.partOf(page.file, COUNTS), page))
    .sort(
      (a, b) => compareText(a.variantKey, b.variantKey) || a.group - b.group || compareText(a.file, b.file),
    );
  const passages = pages.reduce((sum, page) => sum + page.passageCount, 0);
  const needed = Math.ceil(passages / fileBudget(pages.length).text);
  return { pages, passages, passagesPerChunk: Math.max(MIN_PASSAGES_PER_CHUNK, needed) };
}
