/** A project with 80 dependencies and their types: how soon a server answers, and how its cost grows with the text. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dependenciesOf } from "../src/node/project/dependencies.ts";
import { stateOf } from "../src/node/project/package-cache.ts";
import { installProject, startServer } from "./project-server.ts";
import { type Comparison, printTable } from "./table.ts";

const PACKAGES =
  `@tanstack/react-query @types/debug @types/express @types/fs-extra @types/jsonwebtoken @types/lodash
  @types/luxon @types/node@20 @types/pg @types/react @types/react-dom @types/semver @types/ws @types/yargs ajv
  archiver axios bcryptjs bullmq cac chalk cheerio chokidar clsx consola cors cron dayjs debug dotenv esbuild
  express fs-extra glob got helmet immer ioredis joi jose js-yaml jsonwebtoken ky kysely lodash lru-cache luxon
  marked mime minimatch mitt ms msw multer mysql2 nanoid nock nodemailer open ora p-limit p-queue p-retry
  papaparse pg pinia pino postcss prettier qs react react-dom react-hook-form rxjs semver sharp sinon socket.io
  supertest tar typescript@5 uuid valibot vitest@3 vue winston ws yaml yargs yup zod zustand`.split(/\s+/);

const TICKS_PER_SECOND = 100;

export async function largeProject(): Promise<Comparison[]> {
  const project = installProject("large-project", manifestOf(PACKAGES));
  const rows = [];
  for (const step of [4, 2, 1]) {
    // A folder in the project finds the packages above it.
    const dir = join(project, `every-${step}`);
    rmSync(dir, { recursive: true, force: true });
    mkdirSync(dir);
    writeFileSync(join(dir, "package.json"), manifestOf(PACKAGES.filter((_, at) => at % step === 0)));
    rows.push(await rowOf(dir));
  }
  const times = ["Handshake, s", "First results, s", "All ready, s", "Second start, s"];
  printTable(
    "A large project",
    ["Sites", "Docs, MB", ...times, "Processor, s", "Server, MB", "Reader, MB"],
    rows,
  );
  return [];
}

function manifestOf(packages: string[]): string {
  const entries = packages
    .map((each) => each.split(/(?<=.)@/))
    .map(([name, version = "*"]) => [name, version]);
  return JSON.stringify({ private: true, dependencies: Object.fromEntries(entries) });
}

async function rowOf(dir: string): Promise<(string | number)[]> {
  const { installed } = await dependenciesOf(dir);
  const bytes = installed.reduce((sum, each) => sum + stateOf(each).bytes, 0);
  const cache = join(dir, "cache");
  let readerMB = 0;
  let watch: NodeJS.Timeout | undefined;
  const first = await startServer(dir, cache, (pid) => {
    watch = setInterval(() => {
      readerMB = Math.max(readerMB, peakOf(procFile(pid, `task/${pid}/children`).trim()));
    }, 50);
  });
  clearInterval(watch);
  // The reader's time counts as the server's once it has ended.
  while (procFile(first.pid, `task/${first.pid}/children`)) await first.ask({ query: "options" });
  const ticks = procFile(first.pid, "stat")
    .split(" ")
    .slice(13, 17)
    .reduce((sum, each) => sum + Number(each), 0);
  const serverMB = peakOf(first.pid);
  await first.client.close();
  const second = await startServer(dir, cache);
  await second.client.close();
  return [
    new Set(installed.map(({ site }) => site)).size,
    (bytes / 1e6).toFixed(1),
    ...[first.handshakeMs, first.firstMs, first.allMs, second.allMs].map((ms) => (ms / 1000).toFixed(1)),
    (ticks / TICKS_PER_SECOND).toFixed(1),
    serverMB.toFixed(0),
    readerMB.toFixed(0),
  ];
}

/** Empty if the process has ended. This needs Linux. */
function procFile(pid: number | string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

function peakOf(pid: number | string): number {
  return Number(/VmHWM:\s*(\d+)/.exec(procFile(pid, "status"))?.[1] ?? 0) / 1024;
}
