/** How often one reply holds the answer to a task about a project's installed packages, and how soon it comes. */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Ask, installProject, type Reply, startServer } from "./project-server.ts";
import { EVAL, loadScorer } from "./query-sets.ts";
import { type Comparison, printTable } from "./table.ts";

const SET = `${EVAL}/packages`;

interface Task {
  package: string;
  query: string;
  alternatives: string[];
}

export async function packages(): Promise<Comparison[]> {
  const rows = Object.entries(await measurePackages()).map(([name, value]) => [
    name,
    value.toFixed(value < 10 ? 3 : 0),
  ]);
  printTable("Installed packages", ["Measure", "Figure"], rows);
  return [];
}

export async function measurePackages(): Promise<Record<string, number>> {
  const { readLines, scoreAnswers } = await loadScorer();
  const [tasks, absent] = ["tasks", "absent"].map((name) =>
    readLines(`${SET}/${name}.jsonl`),
  ) as unknown as Task[][];
  const project = installProject("packages", readFileSync(`${SET}/package.json`, "utf8"));
  const cache = mkdtempSync(join(tmpdir(), "sitehand-packages-"));
  const first = await startServer(project, cache);
  await first.client.close();
  const { client, ask, allMs } = await startServer(project, cache);
  const inFull: Ask = ({ query, alternatives }: Task) => ask({ query, alternatives });
  try {
    const both = await scoreAnswers(inFull, tasks);
    const alone = await scoreAnswers(({ query }) => ask({ query }), tasks);
    // Half of the tasks name no package. They are asked with its name in front, and each with a general alternative too.
    const named = tasks.map((task) => ({
      ...task,
      query: task.query.toLowerCase().includes(task.package) ? task.query : `${task.package} ${task.query}`,
      alternatives: [...task.alternatives, "errors"],
    }));
    return {
      "With alternatives, in the reply": both.answered,
      "With alternatives, in the first result": both.answeredFirst,
      "The query alone, in the reply": alone.answered,
      "Characters in a reply": both.chars,
      "The named package comes first": await shareOf(
        named,
        inFull,
        ({ results }, task) => results?.[0]?.site === task.package,
      ),
      "An absent library is said to be": await shareOf(absent, inFull, ({ unmatched, hint }) =>
        Boolean(unmatched ?? hint),
      ),
      "First start, ms": first.allMs,
      "Second start, ms": allMs,
      "Second start beside the first": allMs / first.allMs,
    };
  } finally {
    await client.close();
    rmSync(cache, { recursive: true, force: true });
  }
}

async function shareOf(
  tasks: Task[],
  ask: Ask,
  passes: (reply: Reply, task: Task) => boolean,
): Promise<number> {
  let passed = 0;
  for (const task of tasks) passed += Number(passes(await ask(task), task));
  return passed / tasks.length;
}
