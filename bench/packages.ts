/** How often one reply holds the answer to a task about a project's installed packages, and how soon it comes. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { WORK } from "./programs.ts";
import { EVAL, loadScorer } from "./query-sets.ts";
import { type Comparison, printTable } from "./table.ts";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const SET = `${EVAL}/packages`;

interface Task {
  package: string;
  query: string;
  alternatives: string[];
}

interface Reply {
  results?: { site: string; match: number }[];
  unmatched?: string[];
  hint?: string;
  stillReading?: string;
}

type Ask = (input: object) => Promise<Reply>;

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
  const project = installed();
  const cache = mkdtempSync(join(tmpdir(), "sitehand-packages-"));
  const first = await start(project, cache);
  await first.client.close();
  const { client, ask, ms } = await start(project, cache);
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
      "First start, ms": first.ms,
      "Second start, ms": ms,
      "Second start beside the first": ms / first.ms,
    };
  } finally {
    await client.close();
    rmSync(cache, { recursive: true, force: true });
  }
}

function installed(): string {
  const dir = join(WORK, "packages");
  const manifest = readFileSync(`${SET}/package.json`, "utf8");
  const stamp = join(dir, "node_modules/.installed");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === manifest) return dir;
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, "package.json"), manifest);
  execFileSync("npm", ["install", "--ignore-scripts", "--prefer-offline", "--no-audit"], {
    cwd: dir,
    stdio: "pipe",
  });
  writeFileSync(stamp, manifest);
  return dir;
}

/** Starts a server, and gives the time until its first answer from all the packages. */
async function start(cwd: string, cache: string): Promise<{ client: Client; ask: Ask; ms: number }> {
  const startedAt = performance.now();
  const client = new Client({ name: "bench", version: "1" }, { versionNegotiation: { mode: "legacy" } });
  const args = [CLI, "mcp", "--project"];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd, env: { SITEHAND_CACHE: cache } }),
  );
  const ask: Ask = async (input) =>
    (await client.callTool({ name: "search_documentation", arguments: { ...input } }))
      .structuredContent as Reply;
  while ((await ask({ query: "timeout" })).stillReading);
  return { client, ask, ms: performance.now() - startedAt };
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
