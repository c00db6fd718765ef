/** A build reads a source, and writes to a target. That is the same folder for a site, and another one for a mirror. */
import { join } from "node:path";
import { assertText } from "./diagnostics/no-text.ts";
import { withStoredWarnings } from "./diagnostics/reading.ts";
import { reportOf } from "./diagnostics/report.ts";
import { assertStrict, planWarnings, writeWarnings } from "./diagnostics/warnings.ts";
import { type Ledger, ledgerOf } from "./folder/ledger.ts";
import type { SiteFolder } from "./folder/site-folder.ts";
import { type Job, runJob } from "./job.ts";
import { keepLastBuild } from "./last-build.ts";
import { learnSite } from "./learn-site.ts";
import type { BuildReport } from "./model/report.ts";
import type { Source } from "./model/source.ts";
import type { SampleFindings } from "./model/template.ts";
import { checkBuildOptions } from "./options/check.ts";
import { type Settings, settingsOf } from "./options/settings.ts";
import type { BuildOptions } from "./options/types.ts";
import { findWithdrawnText } from "./output/withdrawn/withdrawn-text.ts";
import { planSite } from "./plan/plan.ts";
import { LOCK_NAME, withLock } from "./plumbing/files/lock.ts";
import { type ReadSite, readSite } from "./read-site.ts";
import { crawlSource, mirrorOptionsOf, mirrorOriginOf, NOT_ON_THE_SITE } from "./source/crawl.ts";
import { readFeeds } from "./source/feeds.ts";
import { readSiteRules } from "./source/host-rules/rule-files.ts";
import { realFolder, scanFolder } from "./source/scan.ts";
import { siteSource } from "./source/site.ts";
import { writeSite } from "./write-site.ts";

/** Makes the built site in `options.dir` usable by agents, in place. A mirror keeps its pages' real addresses. */
export async function build(options: BuildOptions): Promise<BuildReport> {
  return withSiteJob(options, (job) => readAndWrite(job, options));
}

/**
 * Runs `work` on the site or the mirror in `options.dir`.
 * @internal
 */
export async function withSiteJob<T>(options: BuildOptions, work: (job: Job) => Promise<T>): Promise<T> {
  checkBuildOptions(options);
  const settings = settingsOf(options, mirrorOptionsOf(options.dir));
  const sourceFor = (target: SiteFolder): Source => {
    const origin = mirrorOriginOf(target.dir);
    return origin ? crawlSource(target, origin) : siteSource(target, settings, options.dir);
  };
  return withJob(options.dir, settings, sourceFor, work);
}

/**
 * Reads a source that is never changed, and writes its Markdown and data into `options.dir`, a folder of our own.
 * @internal
 */
export async function buildInto(source: Source, options: BuildOptions): Promise<BuildReport> {
  return withJob(
    options.dir,
    settingsOf(options, NOT_ON_THE_SITE),
    () => source,
    (job) => readAndWrite(job, options),
  );
}

function withJob<T>(
  dir: string,
  settings: Settings,
  sourceFor: (target: SiteFolder) => Source,
  work: (job: Job) => Promise<T>,
): Promise<T> {
  const lock = join(realFolder(dir), LOCK_NAME);
  const run = async (): Promise<T> => {
    const target = scanFolder(dir, settings.innerSites === "merge");
    const source = sourceFor(target);
    // A mirror is only for the user who could read its source, so what a host keeps from the public does not count.
    const rules =
      settings.siteRules && source.mirrorOf === undefined ? await readSiteRules(source.folder) : [];
    return runJob({ settings, source, rules, target }, work);
  };
  return settings.dryRun ? run() : withLock(lock, run);
}

async function readAndWrite(job: Job, options: BuildOptions): Promise<BuildReport> {
  const ledger = ledgerOf(job.target);
  const findings = learnSite(job);
  const site = await readSite(job, findings.template);
  try {
    const report = await planAndWrite(job, { findings, ...site }, ledger);
    keepLastBuild(job, { options, report });
    return report;
  } finally {
    // A build that stops at a warning is soon run again, and then need not read the pages anew.
    if (job.settings.cache && !job.settings.dryRun) job.cache.save(job.store);
  }
}

async function planAndWrite(
  job: Job,
  { pages, ...read }: ReadSite & { findings: SampleFindings },
  ledger: Ledger,
): Promise<BuildReport> {
  const { settings, source, target, store } = job;
  const plan = planSite(pages, job, await readFeeds(source.folder));
  const planned = { settings, source, target, store, plan, ...read };
  const withdrawnCopies = findWithdrawnText(plan, target, ledger, store);
  const warnings = planWarnings(planned);
  assertText(planned, warnings);
  assertStrict(warnings, settings);
  for (const warning of warnings) settings.onWarning?.(warning);

  // Nothing in the target has changed up to here.
  const written = await writeSite(job, withStoredWarnings(planned, warnings), ledger, withdrawnCopies);
  const late = writeWarnings(planned, written);
  assertStrict(late, settings);
  for (const warning of late) settings.onWarning?.(warning);
  return reportOf(planned, written, [...warnings, ...late]);
}
