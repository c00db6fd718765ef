/** The bytes and round trips of a first search, over each site's agent queries. */
import { join } from "node:path";
import { copyRealSite } from "../scripts/real-sites.js";
import { median, runPagefind, runSitehand, WORK } from "./programs.ts";
import { EVAL, loadScorer } from "./query-sets.ts";
import { type Comparison, printTable } from "./table.ts";
import { askPagefind, launch, measureWire, sitehandSearch, type WireCost } from "./wire.ts";

const SITES = { python: "Python", postgresql: "PostgreSQL" };

export async function firstSearch(): Promise<Comparison[]> {
  const { readLines } = await loadScorer();
  const browser = await launch();
  const comparisons: Comparison[] = [];
  const rows: string[][] = [];
  for (const [site, name] of Object.entries(SITES)) {
    const dir = copyRealSite(site, join(WORK, site));
    await runPagefind(dir);
    await runSitehand(dir);
    const ours: WireCost[] = [];
    const theirs: WireCost[] = [];
    for (const { query } of readLines(`${EVAL}/agent-queries/${site}.jsonl`)) {
      ours.push(await sitehandSearch(browser, dir, query));
      theirs.push(await measureWire(browser, { dir, head: "" }, (page) => askPagefind(page, query)));
    }
    const withAlternatives: number[] = [];
    for (const { query, alternatives } of readLines(`${EVAL}/agent-queries/${site}.jsonl`))
      if (alternatives)
        withAlternatives.push((await sitehandSearch(browser, dir, query, alternatives)).bytes / 1000);
    const [sitehand = 0, pagefind = 0] = [ours, theirs].map((costs) =>
      median(costs.map(({ bytes }) => bytes / 1000)),
    );
    comparisons.push({ label: `First search, ${name} docs`, unit: "KB", sitehand, pagefind });
    const trips = [ours, theirs].map((costs) => costs.map(({ roundTrips }) => roundTrips));
    rows.push([
      name,
      `${sitehand.toFixed(0)} KB`,
      `${median(withAlternatives).toFixed(0)} KB`,
      `${pagefind.toFixed(0)} KB`,
      (sitehand / pagefind).toFixed(2),
      ...trips.map((counts) => `${median(counts)} (${Math.max(...counts)})`),
    ]);
  }
  await browser.close();
  printTable(
    "First search (median)",
    ["Site", "sitehand", "With alternatives", "Pagefind", "Ratio", "Round trips (most)", "Pagefind's"],
    rows,
  );
  return comparisons;
}
