import type { Ledger } from "./folder/ledger.ts";
import { removeStale } from "./folder/sweep.ts";
import { Writer } from "./folder/writer.ts";
import { buildIndex, planIndex } from "./index/build-index.ts";
import type { Job } from "./job.ts";
import type { Plan, PlannedPage } from "./model/plan.ts";
import { writeBrowserCode } from "./output/browser/browser-code.ts";
import { writePostsJson } from "./output/data/post-data.ts";
import { writeData } from "./output/data/write-data.ts";
import { writeDiscovery } from "./output/discovery/discovery.ts";
import { writeLlms } from "./output/llms/llms.ts";
import { writeNojekyll } from "./output/nojekyll.ts";
import { pageContextOf } from "./output/pages/page-context.ts";
import { pageJobs, twinInputOf } from "./output/pages/page-jobs.ts";
import { Twin } from "./output/pages/twin.ts";
import { nameTwins } from "./output/pages/twin-names.ts";
import { writePage } from "./output/pages/write-page.ts";
import { PublicFiles } from "./output/public-files.ts";
import type { WrittenSite } from "./output/written-site.ts";

/** Writes what the plan calls for, and removes what an earlier build left. */
export async function writeSite(
  job: Job,
  plan: Plan,
  ledger: Ledger,
  withdrawnCopies: string[],
): Promise<WrittenSite> {
  const { settings, target, pool, store } = job;
  const context = pageContextOf(plan, settings);
  const render = (page: PlannedPage): string =>
    new Twin(twinInputOf(page, store), context, store).render().text;
  const twins = nameTwins(settings.twins ? plan.pages : [], target.dir, ledger, render);
  const writer = new Writer(target.dir, settings.dryRun);
  for (const path of withdrawnCopies) writer.remove(path);
  writer.open();
  // A folder of our own in the cache has no page that could load the scripts.
  const isDataOnly = !settings.inject && job.source.folder.dir !== target.dir;
  const code = isDataOnly ? [] : writeBrowserCode(writer, settings, plan);

  const jobs = pageJobs(plan, twins, job);
  let done = 0;
  const onPage = (): void => settings.onProgress?.({ stage: "writing", done: ++done, total: jobs.length });
  // This thread plans the index while the others write the pages.
  const planning = settings.search === "builtin" ? planIndex(plan, settings, store) : undefined;
  const [indexPlan, outcomes] = await Promise.all([
    planning,
    pool.map(writePage, jobs, { shared: context, onResult: onPage, ownWork: planning }),
  ]);
  const offsets = new Map(outcomes.map(({ file, entryOffsets }) => [file, entryOffsets]));
  const index = indexPlan && (await buildIndex(indexPlan, offsets, pool));

  const publicFiles = new PublicFiles(writer, ledger);
  if (settings.llms) {
    const fullTexts = new Map(outcomes.map(({ file, fullText }) => [file, fullText]));
    writeLlms(plan, settings, { twins, fullTexts, store }, publicFiles);
  }
  if (settings.discovery) writeDiscovery(plan, settings, target, publicFiles);
  writePostsJson(plan, publicFiles);
  writeNojekyll(target, publicFiles);
  const records = outcomes.flatMap(({ record }) => record ?? []);
  const data = await writeData({ plan, twins, records, index, context }, job, writer);

  const files = [...outcomes.flatMap(({ twin }) => twin ?? []), ...publicFiles.written, ...code, ...data];
  const removed = [...withdrawnCopies, ...removeStale(target, ledger, files, writer)];
  const edited = outcomes.filter(({ edited }) => edited).map(({ file }) => file);
  return { twins, files, edited, removed, kept: publicFiles.kept };
}
