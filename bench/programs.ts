/** Runs the programs under test, and measures them from outside. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Cost {
  seconds: number;
  peakMB: number;
}

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Where the benchmark keeps its copies of sites and its results. */
export const WORK = join(ROOT, ".cache/bench");

/** The binary that `npx pagefind` starts, run directly so that it is not charged for its Node wrapper. */
const PAGEFIND = join(
  dirname(
    createRequire(import.meta.url).resolve(`@pagefind/${process.platform}-${process.arch}/package.json`),
  ),
  "bin/pagefind_extended",
);

/** The benchmark's builds keep their cache here, and not in the user's. */
export const CACHE = join(WORK, "cache");
process.env.SITEHAND_CACHE = CACHE;

export function runSitehand(dir: string, ...flags: string[]): Promise<Cost> {
  return runNode(join(ROOT, "dist/cli.js"), dir, ...flags);
}

export function runTurndown(dir: string): Promise<Cost> {
  const installed = join(WORK, "turndown");
  execFileSync("npm", ["install", "--prefix", installed, "--ignore-scripts", "turndown@7.2.5"], {
    stdio: "ignore",
  });
  return runNode(join(ROOT, "bench/turndown.js"), installed, dir);
}

export function runNode(...args: string[]): Promise<Cost> {
  return measure(process.execPath, args);
}

export function runPagefind(dir: string): Promise<Cost> {
  return measure(PAGEFIND, ["--site", dir, "--silent"]);
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** Peak memory is the kernel's high-water mark for the process, so this needs Linux. */
async function measure(command: string, args: string[]): Promise<Cost> {
  const start = performance.now();
  const child = spawn(command, args, { stdio: "ignore" });
  let peakMB = 0;
  const watch = setInterval(() => {
    const kilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1];
    peakMB = Math.max(peakMB, Number(kilobytes ?? 0) / 1024);
  }, 25);
  const [code] = await once(child, "exit").finally(() => clearInterval(watch));
  if (code !== 0) throw new Error(`${command} ${args.join(" ")} ended with ${code}.`);
  return { seconds: (performance.now() - start) / 1000, peakMB };
}
