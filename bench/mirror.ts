/** `sitehand mirror` of the Python docs from nginx, beside `wget --mirror` and a build of the folder. */
import { execFileSync, spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { copyRealSite, realSite } from "../scripts/real-sites.js";
import { pythonScores } from "./mirror-scores.ts";
import { serveWithNginx } from "./nginx.ts";
import { CACHE, median, runSitehand, WORK } from "./programs.ts";
import { type Comparison, printTable } from "./table.ts";

const ROUNDS = 3;
const [MIRROR, WGET, BUILT] = ["mirror", "wget", "python"].map((name) => join(WORK, name)) as [
  string,
  string,
  string,
];

export async function mirror(): Promise<Comparison[]> {
  const { url, takeLog, stop } = await serveWithNginx(realSite("python"), join(WORK, "nginx"));
  const times = {
    wget: [] as number[],
    build: [] as number[],
    mirror: [] as number[],
    refresh: [] as number[],
  };
  let downloads = 0;
  try {
    for (let round = 0; round < ROUNDS; round++) {
      startCold(WGET);
      times.wget.push(runWget(url));
      copyRealSite("python", BUILT);
      startCold(CACHE);
      times.build.push((await runSitehand(BUILT)).seconds);
      startCold(CACHE, MIRROR);
      times.mirror.push((await runSitehand("mirror", url, MIRROR)).seconds);
      takeLog();
      times.refresh.push((await runSitehand("mirror", url, MIRROR)).seconds);
      downloads += takeLog().filter(([status]) => status === "200").length;
    }
  } finally {
    stop();
  }
  const row = (label: string, seconds: number[]): string[] => [label, `${median(seconds).toFixed(1)} s`];
  printTable(
    `Mirror of the Python docs (median of ${ROUNDS})`,
    ["Measure", "Value"],
    [
      row("wget --mirror, HTML only", times.wget),
      row("Build of the folder", times.build),
      row("sitehand mirror", times.mirror),
      [
        "Ratio to wget and the build together",
        (median(times.mirror) / (median(times.wget) + median(times.build))).toFixed(2),
      ],
      row("Refresh with nothing changed", times.refresh),
      ["Downloads in those refreshes", downloads],
    ],
  );
  const keys = ["page1", "page5", "section1", "section5"] as const;
  const scores = {
    "Build of the folder": await pythonScores(BUILT, "/"),
    Mirror: await pythonScores(MIRROR, url),
  };
  printTable(
    "Agent queries on the Python docs",
    ["Site", ...keys],
    Object.entries(scores).map(([label, each]) => [label, ...keys.map((key) => each[key].toFixed(3))]),
  );
  return [];
}

/** The disk is flushed, so that no program waits for it on another's account. */
function startCold(...folders: string[]): void {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
  execFileSync("sync");
}

function runWget(url: string): number {
  const start = performance.now();
  const { status, error } = spawnSync("wget", [
    "--mirror",
    "--no-parent",
    "--quiet",
    "--no-proxy",
    "--accept=html",
    "-P",
    WGET,
    url,
  ]);
  // 8 says that a link was broken.
  if (status !== 0 && status !== 8) throw error ?? new Error(`wget ended with ${status}.`);
  return (performance.now() - start) / 1000;
}
