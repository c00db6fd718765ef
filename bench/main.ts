/** `npm run bench [part ...]`: sitehand beside Pagefind. It redraws the chart once every part in it has been run. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { answerTasks } from "./answer-tasks.ts";
import { answers } from "./answers.ts";
import { buildCost } from "./build-cost.ts";
import { changedFiles } from "./changed-files.ts";
import { chartOf } from "./chart.ts";
import { dialog } from "./dialog.ts";
import { firstSearch } from "./first-search.ts";
import { largeProject } from "./large-project.ts";
import { mirror } from "./mirror.ts";
import { names } from "./names.ts";
import { packages } from "./packages.ts";
import { phrases } from "./phrases.ts";
import { WORK } from "./programs.ts";
import { scale } from "./scale.ts";
import { signals } from "./signals.ts";
import type { Comparison } from "./table.ts";

const PARTS: Record<string, () => Promise<Comparison[]>> = {
  answers,
  bytes: firstSearch,
  build: buildCost,
  dialog,
  scale,
  tasks: answerTasks,
  names,
  signals,
  phrases,
  edits: changedFiles,
  mirror,
  packages,
  project: largeProject,
};
const CHARTED = ["answers", "bytes", "build"];

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const resultsOf = (part: string): string => join(WORK, `${part}.json`);

mkdirSync(WORK, { recursive: true });
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}`,
);
for (const part of asked) {
  const run = PARTS[part];
  if (!run) throw new Error(`There is no part "${part}"; choose from ${Object.keys(PARTS).join(", ")}.`);
  writeFileSync(resultsOf(part), JSON.stringify(await run()));
}
if (CHARTED.map(resultsOf).every(existsSync)) {
  const comparisons = CHARTED.flatMap((part) => JSON.parse(readFileSync(resultsOf(part), "utf8")));
  writeFileSync(new URL("../docs/benchmark.svg", import.meta.url), chartOf(comparisons));
}
