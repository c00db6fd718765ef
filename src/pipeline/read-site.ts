import { Vocabulary } from "./index/vocabulary.ts";
import type { Plan } from "./model/plan.ts";
import type { Settings } from "./options/settings.ts";
import { navigationSamples } from "./plan/order.ts";
import { planSite } from "./plan/plan.ts";
import { linksToPrivatePages } from "./plan/private-links.ts";
import type { Spool } from "./plumbing/storage/scratch.ts";
import type { Pool } from "./plumbing/threads/pool.ts";
import type { ReadPage, ReadRequest, SkippedPage } from "./read-page.ts";
import type { Listing } from "./source/scan.ts";

/** What the stages of one build share. */
export interface Job {
  settings: Settings;
  listing: Listing;
  pool: Pool;
  spool: Spool;
}

export interface ReadSite {
  plan: Plan;
  skipped: SkippedPage[];
  vocabulary: Vocabulary;
}

/** The first half of a build: reads every page and plans the site. */
export async function readSite({ settings, listing, pool, spool }: Job): Promise<ReadSite> {
  const { content, ignore, onProgress } = settings;
  const samples = navigationSamples(listing.pages);
  const requestFor = (file: string): ReadRequest => ({
    file,
    content,
    ignore,
    withNavigation: samples.has(file),
  });
  const vocabulary = new Vocabulary();
  const pages = new Map<string, ReadPage>();
  const skipped: SkippedPage[] = [];
  const total = listing.pages.length;
  let done = 0;
  const readAndPlan = async (requests: ReadRequest[]): Promise<Plan> => {
    const results = await pool.map("readPage", requests, (result) => {
      if ("page" in result) {
        if (settings.search === "builtin") vocabulary.addWords(result.page.thread, result.newWords);
        result.newWords = "";
      }
      if (done < total) onProgress?.({ stage: "reading", done: ++done, total });
    });
    for (const result of results) {
      if ("page" in result) pages.set(result.page.file, result.page);
      else {
        pages.delete(result.skipped.file);
        skipped.push(result.skipped);
      }
    }
    return planSite([...pages.values()], listing, settings, spool);
  };
  const plan = await readAndPlan(listing.pages.map(requestFor));
  // Which pages are private is known only now. The few that point to one are read again, without what they say of it.
  const again = [...linksToPrivatePages(plan, spool)].map(([file, privatePages]) => ({
    ...requestFor(file),
    privatePages,
  }));
  return { plan: again.length > 0 ? await readAndPlan(again) : plan, skipped, vocabulary };
}
