import type { Job } from "./job.ts";
import type { DrawingNotes, Page, SkippedPage } from "./model/page.ts";
import { FACTS } from "./model/page-store.ts";
import type { Template } from "./model/template.ts";
import { navigationSamples } from "./plan/order.ts";
import { withDrawnPages } from "./read-drawn.ts";
import { readPage } from "./read-page.ts";

export interface ReadSite {
  pages: Page[];
  drawingNotes: DrawingNotes;
  skipped: SkippedPage[];
}

/** Reads every page, on all threads. Each page's facts come back, and the rest of it stays in the store. */
export async function readSite(job: Job, template: Template | undefined): Promise<ReadSite> {
  const { settings, folder, pool, cache, store } = job;
  const { content, ignore, limits, onProgress } = settings;
  const samples = navigationSamples(folder.pages);
  const requests = folder.pages.map((file) => ({
    file,
    withNavigation: samples.has(file),
    earlier: cache.earlier(file),
  }));
  let done = 0;
  const shared = { lang: settings.lang, limits, content, ignore, template };
  const results = await pool.map(readPage, requests, {
    shared,
    onResult: () => onProgress?.({ stage: "reading", done: ++done, total: requests.length }),
  });
  const pages: Page[] = [];
  const skipped: SkippedPage[] = [];
  for (const result of results) {
    if ("entry" in result) {
      const { file, entry } = result;
      cache.keep(file, entry);
      store.addPage(file, entry.record);
      pages.push({ file, facts: store.partOf(file, FACTS) });
    } else skipped.push(result);
  }
  return { ...(await withDrawnPages(job, pages, shared)), skipped };
}
