// The public test sets: the ranking must stay at or above textbook BM25, as the sets' README gives it.
import { expect, test } from "vitest";
import { EVAL, loadScorer } from "../../bench/query-sets.ts";
import { build, openSite } from "../../src/index.ts";
import { tempDir } from "../support/site.ts";

test.each([
  ["aws-docs", { page1: 0.59, page5: 0.81 }],
  ["xquad-en", { page1: 0.98, page5: 1, section1: 0.95, section5: 0.99 }],
  ["xquad-zh", { page1: 0.97, page5: 0.99, section1: 0.93, section5: 0.99 }],
  ["xquad-de", { section1: 0.9, section5: 0.97 }],
  ["xquad-ru", { section1: 0.91, section5: 0.99 }],
  ["jsquad-ja", { page1: 0.98, page5: 1, section1: 0.9, section5: 0.96 }],
])("%s", async (set, floors) => {
  const { readLines, render, score } = await loadScorer();
  const dir = tempDir();
  render(`${EVAL}/${set}`, dir);
  await build({ dir });
  const site = await openSite(dir);
  const search = async (query) =>
    (await site.call("search_documentation", { query })).results.map(({ url }) => url);
  const scores = await score(search, readLines(`${EVAL}/${set}/queries.jsonl`), dir);
  // The floors are given to two places.
  for (const [name, floor] of Object.entries(floors))
    expect.soft(scores[name], name).toBeGreaterThanOrEqual(floor - 0.005);
});
