/** A whole default build, and a rebuild, beside Pagefind's indexing alone. They take turns, each on a fresh copy. */
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { copyRealSite } from "../scripts/real-sites.js";
import { CACHE, type Cost, median, runPagefind, runSitehand, WORK } from "./programs.ts";
import { type Comparison, printTable } from "./table.ts";

/** Each site's name, and the page that is edited before a rebuild. */
const SITES = {
  python: { name: "Python", edited: "library/json.html" },
  linux: { name: "Linux", edited: "process/coding-style.html" },
};
const ROUNDS = 5;

export async function buildCost(): Promise<Comparison[]> {
  const comparisons: Comparison[] = [];
  for (const [site, { name, edited }] of Object.entries(SITES)) {
    const [cold, warm, theirs]: [Cost[], Cost[], Cost[]] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      rmSync(CACHE, { recursive: true, force: true });
      cold.push(await runSitehand(freshCopy(site)));
      warm.push(await runSitehand(freshCopy(site, edited)));
      theirs.push(await runPagefind(freshCopy(site)));
    }
    const compare = (label: string, ours: Cost[], key: keyof Cost): Comparison => ({
      label: `${label}, ${name} docs`,
      unit: key === "seconds" ? "s" : "MB",
      sitehand: median(ours.map((cost) => cost[key])),
      pagefind: median(theirs.map((cost) => cost[key])),
    });
    comparisons.push(
      compare("First build", cold, "seconds"),
      compare("Rebuild", warm, "seconds"),
      compare("Peak memory", cold, "peakMB"),
    );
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
function freshCopy(site: string, edited?: string): string {
  const dir = copyRealSite(site, join(WORK, site));
  if (edited) {
    const path = join(dir, edited);
    writeFileSync(path, readFileSync(path, "utf8").replace(/<\/h1>/, "$&<p>One sentence is new.</p>"));
  }
  execFileSync("sync");
  return dir;
}
