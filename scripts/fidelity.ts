// Checks the Markdown of five real sites against their HTML: npm run fidelity -- [--all] [--list] [site...]
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { extractPage } from "../src/pipeline/extract/html-page.ts";
import { type Comparison, compare } from "./fidelity/compare.ts";
import { LAYOUTS, type Layout, readOriginal } from "./fidelity/original.ts";
import { pagesIn, templateOf } from "./fidelity/pages.ts";
import { realSite } from "./real-sites.js";

const MIN_BLOCKS_KEPT = 0.998;
const MIN_WORDS_KEPT = 0.995;
/** Without --all, this many pages of each site, evenly spread: the GFM parser takes minutes over them all. */
const SAMPLE = 150;
const FAULTS = ["changedBlocks", "lostWords", "leakedLines", "missingAnchors"] as const;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { all: { type: "boolean", default: false }, list: { type: "boolean", default: false } },
});

function comparePages(folder: string, layout: Layout): Comparison[] {
  const files = pagesIn(folder);
  const template = templateOf(folder);
  return files
    .filter((_, index) => values.all || index % Math.ceil(files.length / SAMPLE) === 0)
    .flatMap((file) => {
      const bytes = readFileSync(join(folder, file));
      const page = extractPage(bytes, file, { template });
      if (page.facts.role !== "content") return [];
      const result = compare(readOriginal(bytes.toString(), basename(file), layout), page);
      for (const fault of values.list ? FAULTS : []) {
        const found = result[fault];
        if (found.length > 0) console.error(file, fault, found.length, JSON.stringify(found).slice(0, 200));
      }
      return [result];
    });
}

const unknown = positionals.find((site) => !(site in LAYOUTS));
if (unknown) {
  console.error(`Usage: npm run fidelity -- [--all] [--list] [${Object.keys(LAYOUTS).join(" | ")}]...`);
  process.exit(2);
}

console.log("| Site | Pages | Code blocks kept | Words kept | Navigation lines leaked | Anchors missing |");
console.log("| --- | --- | --- | --- | --- | --- |");
for (const [site, layout] of Object.entries(LAYOUTS)) {
  if (positionals.length > 0 && !positionals.includes(site)) continue;
  const pages = comparePages(realSite(site), layout);
  const sum = (count: (page: Comparison) => number): number =>
    pages.reduce((total, page) => total + count(page), 0);
  const [changed = 0, lost = 0, leaked, missing] = FAULTS.map((fault) => sum((page) => page[fault].length));
  const [blocks, words] = [sum((page) => page.blocks), sum((page) => page.words)];
  const kept = (faults: number, total: number): string =>
    `${(Math.floor(10_000 * (1 - faults / Math.max(1, total))) / 100).toFixed(2)}% of ${total.toLocaleString("en")}`;
  const anchors = sum((page) => page.anchors).toLocaleString("en");
  console.log(
    `| ${site} | ${pages.length} | ${kept(changed, blocks)} | ${kept(lost, words)} | ${leaked} | ${missing} of ${anchors} |`,
  );
  const isBelow = changed > blocks * (1 - MIN_BLOCKS_KEPT) || lost > words * (1 - MIN_WORDS_KEPT);
  if (isBelow || leaked || missing) process.exitCode = 1;
}
if (process.exitCode)
  console.error("A figure is below its threshold. Run again with --list to see the pages.");
