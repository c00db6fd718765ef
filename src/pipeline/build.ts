import { join } from "node:path";
import { SitehandError } from "../core/failure.ts";
import { withStoredWarnings } from "./diagnostics/reading.ts";
import { reportOf } from "./diagnostics/report.ts";
import { assertStrict, planWarnings, writeWarnings } from "./diagnostics/warnings.ts";
import { type Ledger, ledgerOf } from "./folder/ledger.ts";
import { type Job, runJob } from "./job.ts";
import { learnSite } from "./learn-site.ts";
import type { BuildReport } from "./model/report.ts";
import type { SampleFindings } from "./model/template.ts";
import { type Settings, settingsOf } from "./options/settings.ts";
import type { BuildOptions } from "./options/types.ts";
import { findWithdrawnText } from "./output/withdrawn/withdrawn-text.ts";
import { planSite } from "./plan/plan.ts";
import { LOCK_NAME, withLock } from "./plumbing/files/lock.ts";
import { type ReadSite, readSite } from "./read-site.ts";
import { readFeeds } from "./source/feeds.ts";
import { realFolder, scanFolder } from "./source/scan.ts";
import { writeSite } from "./write-site.ts";

/** Makes the built site in `options.dir` usable by agents, in place. */
export async function build(options: BuildOptions): Promise<BuildReport> {
  const settings = settingsOf(options);
  const lock = join(realFolder(options.dir), LOCK_NAME);
  const run = (): Promise<BuildReport> => buildFolder(options.dir, settings);
  return settings.dryRun ? run() : withLock(lock, run);
}

async function buildFolder(dir: string, settings: Settings): Promise<BuildReport> {
  const folder = scanFolder(dir, settings.innerSites === "merge");
  if (folder.pages.length === 0) {
    const apart =
      folder.innerSites.length > 0 ? ` apart from the site in ${folder.innerSites.join(", ")}` : "";
    throw new SitehandError(
      `The folder ${dir} holds no HTML pages${apart}; build the site first, and name its output folder.`,
    );
  }
  const ledger = ledgerOf(folder);
  return runJob(settings, folder, async (job) => {
    const findings = learnSite(job);
    const site = await readSite(job, findings.template);
    try {
      return await planAndWrite(job, { findings, ...site }, ledger);
    } finally {
      // A build that stops at a warning is soon run again, and then need not read the pages anew.
      if (settings.cache && !settings.dryRun) job.cache.save(job.store);
    }
  });
}

async function planAndWrite(
  job: Job,
  { pages, ...read }: ReadSite & { findings: SampleFindings },
  ledger: Ledger,
): Promise<BuildReport> {
  const { settings, folder, store } = job;
  const plan = planSite(pages, folder, settings, store, await readFeeds(folder));
  const planned = { settings, folder, store, plan, ...read };
  const withdrawnCopies = findWithdrawnText(plan, folder, ledger, store);
  const warnings = planWarnings(planned);
  assertStrict(warnings, settings);
  for (const warning of warnings) settings.onWarning?.(warning);

  // Nothing in the folder has changed up to here.
  const written = await writeSite(job, withStoredWarnings(planned, warnings), ledger, withdrawnCopies);
  const late = writeWarnings(planned, written);
  assertStrict(late, settings);
  for (const warning of late) settings.onWarning?.(warning);
  return reportOf(planned, written, [...warnings, ...late]);
}
