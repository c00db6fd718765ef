import { orderPassages } from "./index/passage-order.ts";
import { buildIndex } from "./index/search-index.ts";
import type { PlannedPage } from "./model/plan.ts";
import { writeBrowserCode } from "./output/browser-code.ts";
import { textJobs } from "./output/bulk-data.ts";
import { writeDiscovery } from "./output/discovery.ts";
import { writeLlms, writeLlmsFull } from "./output/llms.ts";
import { writeNojekyll } from "./output/nojekyll.ts";
import { pageContextOf } from "./output/page-context.ts";
import { pageJobs, twinInputOf } from "./output/page-jobs.ts";
import { writePostsJson } from "./output/post-data.ts";
import { PublicFiles } from "./output/public-files.ts";
import { Twin } from "./output/twin.ts";
import { nameTwins } from "./output/twin-names.ts";
import { writeData } from "./output/write-data.ts";
import type { Ledger } from "./plumbing/folder/ledger.ts";
import { removeStale } from "./plumbing/folder/sweep.ts";
import { Writer, type Written } from "./plumbing/folder/writer.ts";
import type { Job, ReadSite } from "./read-site.ts";

export interface WrittenSite {
  /** Each readable page's twin, by the page's file. */
  twins: Map<string, string>;
  /** Every file of ours that the site now has. */
  files: Written[];
  edited: string[];
  removed: string[];
  /** Site-wide files that were left as the owner has them. */
  kept: string[];
}

/** The second half of a build: writes what the plan calls for, and removes what an earlier build left. */
export async function writeSite(
  job: Job,
  { plan, vocabulary }: ReadSite,
  ledger: Ledger,
): Promise<WrittenSite> {
  const { settings, listing, pool, spool } = job;
  const context = pageContextOf(plan, settings);
  const render = (page: PlannedPage): string => new Twin(twinInputOf(page), context, spool).render().text;
  const twins = nameTwins(settings.twins ? plan.pages : [], listing.dir, ledger, render);
  const writer = new Writer(listing.dir, settings.dryRun);
  writer.open();
  const code = writeBrowserCode(writer, settings);

  await pool.broadcast("setContext", context);
  const jobs = pageJobs(plan, twins, settings);
  let done = 0;
  const onPage = (): void => settings.onProgress?.({ stage: "writing", done: ++done, total: jobs.length });
  // This thread builds the index while the others write the pages and compress the text.
  const order = settings.search === "builtin" ? orderPassages(plan) : undefined;
  const indexing = order && buildIndex(order, plan, vocabulary, spool);
  const [index, outcomes, chunks] = await Promise.all([
    indexing,
    pool.map("writePage", jobs, onPage, indexing),
    pool.map("packTextChunks", order ? textJobs(order) : [], undefined, indexing),
  ]);

  const publicFiles = new PublicFiles(writer, ledger);
  if (settings.llms) {
    writeLlms(plan, twins, publicFiles);
    writeLlmsFull(
      plan,
      outcomes.flatMap(({ fullText }) => fullText ?? []),
      spool,
      publicFiles,
    );
  }
  if (settings.discovery) writeDiscovery(plan, job, publicFiles);
  writePostsJson(plan, publicFiles);
  writeNojekyll(listing, publicFiles);
  const records = outcomes.flatMap(({ record }) => record ?? []);
  const data = await writeData({ plan, twins, records, index, textChunks: chunks.flat() }, pool, writer);

  const files = [...outcomes.flatMap(({ twin }) => twin ?? []), ...publicFiles.written, ...code, ...data];
  const removed = removeStale(listing, ledger, files, writer);
  const edited = outcomes.filter(({ edited }) => edited).map(({ file }) => file);
  return { twins, files, edited, removed, kept: publicFiles.kept };
}
