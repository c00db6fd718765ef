/** A whole default build beside Pagefind's indexing alone, turn about, each on a fresh copy of the site. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { copyRealSite } from "../scripts/real-sites.js";
import { type Cost, median, runPagefind, runSitehand, WORK } from "./programs.ts";
import { type Comparison, printTable } from "./table.ts";

const SITES = { python: "Python", linux: "Linux" };
const ROUNDS = 5;

export async function buildCost(): Promise<Comparison[]> {
  const comparisons: Comparison[] = [];
  for (const [site, name] of Object.entries(SITES)) {
    const ours: Cost[] = [];
    const theirs: Cost[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await runSitehand(freshCopy(site)));
      theirs.push(await runPagefind(freshCopy(site)));
    }
    const compare = (label: string, unit: string, key: keyof Cost): Comparison => ({
      label: `${label}, ${name} docs`,
      unit,
      sitehand: median(ours.map((cost) => cost[key])),
      pagefind: median(theirs.map((cost) => cost[key])),
    });
    comparisons.push(compare("Build time", "s", "seconds"), compare("Peak memory", "MB", "peakMB"));
  }
  printTable(
    `Build (median of ${ROUNDS})`,
    ["Measure", "sitehand", "Pagefind", "Ratio"],
    comparisons.map(({ label, unit, sitehand, pagefind }) => [
      label,
      ...[sitehand, pagefind].map((value) => `${value.toFixed(unit === "s" ? 1 : 0)} ${unit}`),
      (sitehand / pagefind).toFixed(2),
    ]),
  );
  return comparisons;
}

/** The copy is flushed first, so that neither program waits for the disk on the other's account. */
function freshCopy(site: string): string {
  const dir = copyRealSite(site, join(WORK, site));
  execFileSync("sync");
  return dir;
}
