/** How often one reply holds the answer to a coding agent's task. */
import { join } from "node:path";
import { openSite } from "../dist/index.js";
import { copyRealSite } from "../scripts/real-sites.js";
import { runSitehand, WORK } from "./programs.ts";
import { EVAL, isHeldOut, loadScorer } from "./query-sets.ts";
import { type Comparison, printTable } from "./table.ts";

export async function answerTasks(): Promise<Comparison[]> {
  const { readLines, scoreAnswers } = await loadScorer();
  const rows: string[][] = [];
  for (const name of ["django", "git", "nodejs", "postgresql"]) {
    const dir = copyRealSite(name, join(WORK, name));
    await runSitehand(dir, "--site", "https://site.invalid/");
    const site = await openSite(dir);
    const tasks = readLines(`${EVAL}/answer-tasks/${name}.jsonl`);
    for (const [isAlone, isHalf] of [
      [true, false],
      [true, true],
      [false, false],
      [false, true],
    ]) {
      const { answered, answeredFirst, chars } = await scoreAnswers(
        ({ query, alternatives }) =>
          site.call("search_documentation", isAlone ? { query } : { query, alternatives }),
        isHalf ? tasks.filter(isHeldOut) : tasks,
      );
      const asked = (isAlone ? "query alone" : "with alternatives") + (isHalf ? ", held out" : "");
      rows.push([name, asked, answered.toFixed(3), answeredFirst.toFixed(3), chars.toFixed(0)]);
    }
  }
  printTable("Answer tasks", ["Site", "Asked", "In the reply", "In the first result", "Characters"], rows);
  return [];
}
