/** How often the right place comes first, or among the first five. */
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { openSite } from "../dist/index.js";
import { copyRealSite, REAL_SITES, realSite } from "../scripts/real-sites.js";
import { runPagefind, runSitehand, WORK } from "./programs.ts";
import { EVAL, isHeldOut, loadScorer, type Query, type Scores, TUNING, urlsFrom } from "./query-sets.ts";
import { type Comparison, printTable } from "./table.ts";
import { askPagefind, launch, measureWire } from "./wire.ts";

const PUBLIC_SETS = ["aws-docs", "xquad-en", "xquad-de", "xquad-ru", "xquad-zh", "jsquad-ja"];
const AGENT = "agent-queries";

/** For each row of the table, the scores of each part of it, with the part's number of queries. */
type Rows = Map<string, { scores: Scores; count: number }[]>;

export async function answers(): Promise<Comparison[]> {
  const { readLines, render } = await loadScorer();
  const browser = await launch();
  const rows: Rows = new Map();
  const linesOf = (file: string): Query[] => (existsSync(file) ? readLines(file) : []);
  for (const site of [...Object.keys(REAL_SITES), "nodejs"]) {
    const sets = {
      [AGENT]: linesOf(`${EVAL}/${AGENT}/${site}.jsonl`),
      "visitor-queries": linesOf(`${EVAL}/visitor-queries/${site}.jsonl`),
      tuning: linesOf(`${TUNING}/${site}.jsonl`),
    };
    await scoreSite(copyRealSite(site, join(WORK, site)), sets, browser, rows);
  }
  for (const set of PUBLIC_SETS) {
    const dir = join(WORK, set);
    rmSync(dir, { recursive: true, force: true });
    render(`${EVAL}/${set}`, dir);
    const guesses = new Map(
      linesOf(`${EVAL}/${set}/alternatives.jsonl`).map((line) => [line.id, line.alternatives]),
    );
    const queries = readLines(`${EVAL}/${set}/queries.jsonl`).map((line) => ({
      ...line,
      alternatives: guesses.get(line.id),
    }));
    await scoreSite(dir, { [set]: queries }, browser, rows);
  }
  const tutorial = join(WORK, "tutorial");
  rmSync(tutorial, { recursive: true, force: true });
  cpSync(join(realSite("python"), "tutorial"), tutorial, { recursive: true });
  await scoreSite(tutorial, { "long questions": readLines(`${TUNING}/long-questions.jsonl`) }, browser, rows);
  await browser.close();
  const countOf = (row: string): number => (rows.get(row) ?? []).reduce((sum, { count }) => sum + count, 0);
  const mean = (row: string, key: keyof Scores): number =>
    (rows.get(row) ?? []).reduce((sum, { scores, count }) => sum + scores[key] * count, 0) / countOf(row);
  const keys = ["page1", "page5", "section1", "section5", "empty"] as const;
  const lines = [...rows.keys()]
    .sort()
    .map((row) => [row, countOf(row), ...keys.map((key) => mean(row, key).toFixed(3))]);
  printTable("Answers", ["Set", "Queries", ...keys], lines);
  const [sitehand, pagefind] = [AGENT, `${AGENT}, Pagefind`].map((row) => 100 * mean(row, "page1")) as [
    number,
    number,
  ];
  return [{ label: "Right page first, agent queries", unit: "%", sitehand, pagefind, moreIsBetter: true }];
}

async function scoreSite(
  dir: string,
  sets: Record<string, Query[]>,
  browser: Browser,
  rows: Rows,
): Promise<void> {
  const { score } = await loadScorer();
  const add = async (
    row: string,
    queries: Query[],
    search: (query: string, alternatives?: string[]) => Promise<string[]>,
  ): Promise<void> => {
    if (queries.length === 0) return;
    rows.set(row, [
      ...(rows.get(row) ?? []),
      { scores: await score(search, queries, dir), count: queries.length },
    ]);
  };
  // The scorer takes paths from the root, whatever a site's canonical links say.
  await runSitehand(dir, "--site", "https://site.invalid/");
  const searchWith = urlsFrom(await openSite(dir));
  const search = (query: string): Promise<string[]> => searchWith(query);
  for (const [set, queries] of Object.entries(sets)) {
    await add(set, queries, search);
    await add(`${set}, held out`, queries.filter(isHeldOut), search);
    await add(
      `${set}, with alternatives`,
      queries.filter(({ alternatives }) => alternatives),
      searchWith,
    );
    for (const kind of set === AGENT ? new Set(queries.map(({ kind }) => kind)) : []) {
      await add(
        `${set}: ${kind}`,
        queries.filter((query) => query.kind === kind),
        search,
      );
    }
    if (set === "tuning" || queries.length === 0) continue;
    await runPagefind(dir);
    await measureWire(browser, { dir, head: "", latencyMs: 0 }, (page) =>
      add(`${set}, Pagefind`, queries, (query) => askPagefind(page, query)),
    );
  }
}
