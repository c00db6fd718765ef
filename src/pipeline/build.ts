import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { SitehandError } from "../core/failure.ts";
import { reportOf } from "./diagnostics/report.ts";
import { planWarnings, writeWarnings } from "./diagnostics/warnings.ts";
import type { BuildReport } from "./model/report.ts";
import { settingsOf } from "./options/settings.ts";
import type { BuildOptions } from "./options/types.ts";
import { assertNoEditedTwinLeaks } from "./output/twin-names.ts";
import { readLedger } from "./plumbing/folder/ledger.ts";
import { Spool } from "./plumbing/storage/scratch.ts";
import { Pool } from "./plumbing/threads/pool.ts";
import { type Job, readSite } from "./read-site.ts";
import { type Listing, scanFolder } from "./source/scan.ts";
import { writeSite } from "./write-site.ts";

/** A thread pays for its start only if it has this much HTML to read. */
const BYTES_PER_THREAD = 3_000_000;

/** Makes the built site in `options.dir` usable by agents, in place. */
export async function build(options: BuildOptions): Promise<BuildReport> {
  const settings = settingsOf(options);
  const listing = scanFolder(options.dir);
  if (listing.pages.length === 0) {
    throw new SitehandError(
      `The folder ${options.dir} holds no HTML pages; build the site first, and name its output folder.`,
    );
  }
  const ledger = readLedger(listing.dir);
  const spool = Spool.create();
  const setup = { dir: listing.dir, dryRun: settings.dryRun, spool: spool.handle };
  const pool = new Pool(settings.threads ?? threadsFor(listing), setup);
  const job: Job = { settings, listing, pool, spool };
  try {
    const read = await readSite(job);
    assertNoEditedTwinLeaks(read.plan, listing, ledger);
    const warnings = planWarnings(job, read);
    if (settings.strict) assertNone(warnings);
    const written = await writeSite(job, read, ledger);
    warnings.push(...writeWarnings(job, read, written));
    if (settings.strict) assertNone(warnings);
    return reportOf(job, read, written, warnings);
  } finally {
    await pool.close();
    spool.close();
  }
}

function threadsFor({ dir, pages }: Listing): number {
  const cores = availableParallelism();
  let bytes = 0;
  for (const page of pages) {
    bytes += statSync(join(dir, page), { throwIfNoEntry: false })?.size ?? 0;
    if (bytes >= cores * BYTES_PER_THREAD) break;
  }
  return Math.max(1, Math.min(cores, pages.length, Math.floor(bytes / BYTES_PER_THREAD)));
}

function assertNone(warnings: BuildReport["warnings"]): void {
  if (warnings.length === 0) return;
  const lines = warnings.map(({ code, message }) => `\n  ${code}: ${message}`);
  throw new SitehandError(
    `The build has warnings and "strict" is set; mend them, or turn it off.${lines.join("")}`,
  );
}
