import { SitehandError } from "../core/failure.ts";
import { reportOf } from "./diagnostics/report.ts";
import { assertStrict, planWarnings, writeWarnings } from "./diagnostics/warnings.ts";
import { runJob } from "./job.ts";
import type { BuildReport } from "./model/report.ts";
import { settingsOf } from "./options/settings.ts";
import type { BuildOptions } from "./options/types.ts";
import { assertNoEditedTwinLeaks } from "./output/twin-names.ts";
import { planSite } from "./plan/plan.ts";
import { readLedger } from "./plumbing/folder/ledger.ts";
import { readSite } from "./read-site.ts";
import { scanFolder } from "./source/scan.ts";
import { writeSite } from "./write-site.ts";

/** Makes the built site in `options.dir` usable by agents, in place. */
export async function build(options: BuildOptions): Promise<BuildReport> {
  const settings = settingsOf(options);
  const folder = scanFolder(options.dir);
  if (folder.pages.length === 0) {
    throw new SitehandError(
      `The folder ${options.dir} holds no HTML pages; build the site first, and name its output folder.`,
    );
  }
  const ledger = readLedger(folder.dir);
  return runJob(settings, folder, async (job) => {
    const { pages, skipped } = await readSite(job);
    const plan = planSite(pages, folder, settings, job.store);
    const planned = { settings, folder, store: job.store, plan, skipped };
    assertNoEditedTwinLeaks(plan, folder, ledger);
    const warnings = planWarnings(planned);
    assertStrict(warnings, settings);

    // Nothing in the folder has changed up to here.
    const written = await writeSite(job, plan, ledger);
    warnings.push(...writeWarnings(planned, written));
    assertStrict(warnings, settings);
    return reportOf(planned, written, warnings);
  });
}
