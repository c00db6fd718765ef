// Scores the Django docs, built and served by sitehand, with afdocs. Exits 1 below the floor.
// Usage: node scripts/afdocs.js [pages to sample]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "../dist/index.js";
import { checkTool } from "./check-tools.js";
import { node24 } from "./node24.js";
import { startPreview } from "./preview.js";
import { copyRealSite } from "./real-sites.js";

const FLOOR = 93;

// afdocs needs Node 22 or newer.
if (process.execPath !== node24())
  process.exit(spawnSync(node24(), process.argv.slice(1), { stdio: "inherit" }).status ?? 1);

const { runChecks, computeScore } = await import(pathToFileURL(join(checkTool("afdocs"), "dist/index.js")));
const dir = copyRealSite("django", mkdtempSync(join(tmpdir(), "sitehand-afdocs-")));
let preview;
try {
  // The second build needs the port, and the server needs a build.
  await build({ dir });
  preview = await startPreview(dir);
  await build({ dir, site: preview.url });

  const refused = keepFetchOn(preview.url);
  const maxLinksToTest = Number(process.argv[2] ?? 50);
  const report = await runChecks(preview.url, {
    samplingStrategy: "deterministic",
    requestDelay: 0,
    maxLinksToTest,
  });
  for (const { status, id, message } of report.results) console.log(`${status.padEnd(5)} ${id}: ${message}`);
  const { overall } = computeScore(report);
  console.log(`\nScore: ${overall}. Requests for other hosts, not sent: ${refused.length}.`);
  if (!(overall >= FLOOR)) process.exitCode = 1;
} finally {
  preview?.stop();
  rmSync(dir, { recursive: true });
}

/** The pages link to other sites, and no request may go there. Gives the list of those that were refused. */
function keepFetchOn(root) {
  const send = globalThis.fetch;
  const refused = [];
  globalThis.fetch = async (url, options) => {
    if (new URL(url).origin === new URL(root).origin) return send(url, options);
    refused.push(url);
    throw new Error("another host");
  };
  return refused;
}
