/** How the build and a first search grow from 10,000 generated pages to 100,000. */
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { generateSite } from "./generate-site.ts";
import { median, runSitehand, WORK } from "./programs.ts";
import { type Comparison, printTable } from "./table.ts";
import { launch, sitehandSearch } from "./wire.ts";

export async function scale(): Promise<Comparison[]> {
  const dir = join(WORK, "generated");
  const rows: (string | number)[][] = [];
  for (const pages of [10_000, 100_000]) {
    rmSync(dir, { recursive: true, force: true });
    const queries = generateSite(dir, pages);
    execFileSync("sync");
    const { seconds, peakMB } = await runSitehand(dir);
    const browser = await launch();
    const sizes: number[] = [];
    for (const query of queries) sizes.push((await sitehandSearch(browser, dir, query)).bytes / 1000);
    await browser.close();
    rows.push([
      pages.toLocaleString("en"),
      `${seconds.toFixed(1)} s`,
      `${peakMB.toFixed(0)} MB`,
      readdirSync(join(dir, "sitehand"), { recursive: true }).length,
      `${median(sizes).toFixed(0)} KB (${Math.max(...sizes).toFixed(0)} KB)`,
    ]);
  }
  rmSync(dir, { recursive: true });
  printTable("Scale", ["Pages", "Build", "Peak memory", "Data files", "First search, median (most)"], rows);
  return [];
}
