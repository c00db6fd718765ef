/** The search dialog beside Pagefind's: what typing a query loads, how soon results show, and unfinished words. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { copyRealSite } from "../scripts/real-sites.js";
import { median, runPagefind, runSitehand, WORK } from "./programs.ts";
import { EVAL, loadScorer, type Query } from "./query-sets.ts";
import { type Comparison, printTable } from "./table.ts";
import { launch, measureWire } from "./wire.ts";

const KEY_GAP_MS = 150;
const SITES = ["postgresql", "python", "django"];

interface Dialog {
  /** The tags that put it on a page. */
  tags(dir: string): string;
  /** An expression that is true once results show. */
  hasResults: string;
}

const OUR_ROOT = 'document.querySelector("sitehand-dialog").shadowRoot';

export const DIALOGS = {
  sitehand: {
    tags: (dir) =>
      /<meta name="sitehand".*?ui\.en\.js.*?<\/script>/.exec(
        readFileSync(join(dir, "index.html"), "utf8"),
      )?.[0] ?? "",
    hasResults: `${OUR_ROOT}.querySelector("dialog.answered")`,
  },
  pagefind: {
    tags: () => `<link rel="stylesheet" href="/pagefind/pagefind-component-ui.css">
      <script type="module" src="/pagefind/pagefind-component-ui.js"></script>
      <pagefind-modal-trigger></pagefind-modal-trigger><pagefind-modal></pagefind-modal>`,
    hasResults: 'document.querySelector("pagefind-results a[href]")',
  },
} satisfies Record<string, Dialog>;

export async function keywordQueries(site: string): Promise<Query[]> {
  const { readLines } = await loadScorer();
  return readLines(`${EVAL}/agent-queries/${site}.jsonl`).filter(({ kind }) => kind === "keywords");
}

async function openDialog(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Search" }).click();
  await page.locator("input:focus").waitFor();
}

/** Types a query in a fresh profile. The bytes are all that the host sent for the dialog, from the page's load on. */
export async function typingCost(
  browser: Browser,
  dir: string,
  dialog: Dialog,
  query: string,
): Promise<{ bytes: number; milliseconds: number }> {
  let milliseconds = 0;
  const { bytes } = await measureWire(browser, { dir, head: dialog.tags(dir) }, async (page) => {
    await page.evaluate('addEventListener("input", () => { window.lastKey = performance.now(); }, true)');
    await openDialog(page);
    const start = performance.now();
    for (const [index, key] of [...query].entries()) {
      await page.waitForTimeout(Math.max(0, start + index * KEY_GAP_MS - performance.now()));
      await page.keyboard.type(key);
    }
    const shown = await page.waitForFunction(`${dialog.hasResults} && performance.now() - lastKey`);
    milliseconds = Number(await shown.jsonValue());
    // Results further down may still be loading.
    await page.waitForTimeout(1000);
  });
  return { bytes, milliseconds };
}

/** For each query, with four letters of its last word typed: whether a right page is among the first five results. */
export async function foundUnfinished(browser: Browser, dir: string, queries: Query[]): Promise<boolean[]> {
  const found: boolean[] = [];
  await measureWire(browser, { dir, head: DIALOGS.sitehand.tags(dir), latencyMs: 0 }, async (page) => {
    await openDialog(page);
    for (const { query, relevant } of queries) {
      await page.getByRole("combobox").fill(query.replace(/(\S{4})\S*$/, "$1"));
      await page.waitForFunction(DIALOGS.sitehand.hasResults);
      const paths = await page
        .getByRole("option")
        .evaluateAll((links: HTMLAnchorElement[]) => links.map((link) => link.pathname));
      const pageOf = (url: string): string => url.replace(/#.*/, "").replace(/index\.html$/, "");
      found.push(paths.slice(0, 5).some((path) => relevant.map(pageOf).includes(pageOf(path))));
    }
  });
  return found;
}

export async function dialog(): Promise<Comparison[]> {
  const browser = await launch();
  const dirOf = (site: string): string => join(WORK, site);
  const unfinished: string[][] = [];
  for (const site of SITES) {
    await runSitehand(copyRealSite(site, dirOf(site)), "--ui");
    const found = await foundUnfinished(browser, dirOf(site), await keywordQueries(site));
    unfinished.push([site, `${found.filter(Boolean).length} of ${found.length}`]);
  }
  const dir = dirOf("postgresql");
  await runPagefind(dir);
  const columns: number[][] = [];
  for (const each of [DIALOGS.sitehand, DIALOGS.pagefind]) {
    const closed = await measureWire(browser, { dir, head: each.tags(dir) }, (page) =>
      page.waitForLoadState("networkidle"),
    );
    const costs = [];
    for (const { query } of await keywordQueries("postgresql"))
      costs.push(await typingCost(browser, dir, each, query));
    columns.push([
      closed.bytes / 1000,
      median(costs.map(({ bytes }) => bytes / 1000)),
      median(costs.map(({ milliseconds }) => milliseconds)),
    ]);
  }
  await browser.close();
  const comparisons = [
    ["Before the dialog opens", "KB"],
    ["Typing one query", "KB"],
    ["From the last key to the results", "ms"],
  ].map(([label = "", unit = ""], row) => ({
    label,
    unit,
    sitehand: columns[0]?.[row] ?? 0,
    pagefind: columns[1]?.[row] ?? 0,
  }));
  printTable(
    "The search dialog on the PostgreSQL docs (median)",
    ["Measure", "sitehand", "Pagefind", "Ratio"],
    comparisons.map(({ label, unit, sitehand, pagefind }) => [
      label,
      ...[sitehand, pagefind].map((value) => `${value.toFixed(value < 10 ? 1 : 0)} ${unit}`),
      (sitehand / pagefind).toFixed(2),
    ]),
  );
  printTable(
    "Four letters of the last word: a right page in the first five",
    ["Site", "Queries"],
    unfinished,
  );
  return comparisons;
}
