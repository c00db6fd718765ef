/**
 * A whole default build, and a rebuild, beside the last release's, Pagefind's indexing alone, and Pagefind followed by
 * Turndown, which is the same job as ours. They take turns, each on a fresh copy.
 */
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { copyRealSite } from "../scripts/real-sites.js";
import { LAST_RELEASE, lastReleaseCommand } from "./last-release.ts";
import {
  CACHE,
  type Cost,
  median,
  runNode,
  runPagefind,
  runSitehand,
  runTurndown,
  WORK,
} from "./programs.ts";
import { type Comparison, printTable } from "./table.ts";

/** Each site's name, and the page that is edited before a rebuild. */
const SITES = {
  python: { name: "Python", edited: "library/json.html" },
  linux: { name: "Linux", edited: "process/coding-style.html" },
};
const ROUNDS = Number(process.env.ROUNDS ?? 5);

interface Costs {
  first: number;
  rebuild: number;
  peakMB: number;
}

const MEASURES = [
  { key: "first", label: "First build", unit: "s" },
  { key: "rebuild", label: "Rebuild", unit: "s" },
  { key: "peakMB", label: "Peak memory", unit: "MB" },
] as const;

export async function buildCost(): Promise<Comparison[]> {
  const comparisons: Comparison[] = [];
  const command = lastReleaseCommand();
  for (const [site, { name, edited }] of Object.entries(SITES)) {
    const [ours, released, pagefind]: [Costs[], Costs[], Costs[]] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await buildTwice(runSitehand, site, edited));
      released.push(await buildTwice((dir) => runNode(command, dir), site, edited));
      pagefind.push(withoutCache(await runPagefind(freshCopy(site))));
    }
    const [own, peer] = [medianOf(ours), medianOf(pagefind)];
    // Turndown takes several times as long as the others, so it is run once.
    const turndown = await runTurndown(freshCopy(site));
    const both = { seconds: peer.first + turndown.seconds, peakMB: Math.max(peer.peakMB, turndown.peakMB) };
    const programs: [string, Costs][] = [
      ["sitehand", own],
      [`sitehand ${LAST_RELEASE.name}`, medianOf(released)],
      ["Pagefind", peer],
      ["Pagefind, then Turndown", withoutCache(both)],
    ];
    printTable(
      `Building the ${name} docs (median of ${ROUNDS}, and in brackets sitehand's ratio to it)`,
      ["Program", ...MEASURES.map(({ label }) => label)],
      programs.map(([program, costs]) => [
        program,
        ...MEASURES.map(({ key, unit }) => {
          const ratio = costs === own ? "" : ` (${(own[key] / costs[key]).toFixed(2)})`;
          return `${costs[key].toFixed(unit === "s" ? 1 : 0)} ${unit}${ratio}`;
        }),
      ]),
    );
    for (const { key, label, unit } of MEASURES)
      comparisons.push({ label: `${label}, ${name} docs`, unit, sitehand: own[key], pagefind: peer[key] });
  }
  return comparisons;
}

async function buildTwice(run: (dir: string) => Promise<Cost>, site: string, edited: string): Promise<Costs> {
  rmSync(CACHE, { recursive: true, force: true });
  const { seconds, peakMB } = await run(freshCopy(site));
  return { first: seconds, rebuild: (await run(freshCopy(site, edited))).seconds, peakMB };
}

function withoutCache({ seconds, peakMB }: Cost): Costs {
  return { first: seconds, rebuild: seconds, peakMB };
}

function medianOf(rounds: Costs[]): Costs {
  const of = (key: keyof Costs): number => median(rounds.map((costs) => costs[key]));
  return { first: of("first"), rebuild: of("rebuild"), peakMB: of("peakMB") };
}

/** The copy is flushed first, so that no program waits for the disk on another's account. */
function freshCopy(site: string, edited?: string): string {
  const dir = copyRealSite(site, join(WORK, site));
  if (edited) {
    const path = join(dir, edited);
    writeFileSync(path, readFileSync(path, "utf8").replace(/<\/h1>/, "$&<p>One sentence is new.</p>"));
  }
  execFileSync("sync");
  return dir;
}
