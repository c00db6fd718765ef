import type { IndexLayout } from "../../core/format/manifest.ts";
import { spellingFile, termFile } from "../../core/format/postings.ts";
import type { Plan, PlannedPage } from "../model/plan.ts";
import { type DataFiles, fileBudget } from "../output/data-files.ts";
import type { Spool } from "../plumbing/storage/scratch.ts";
import { inTurns } from "../plumbing/threads/turns.ts";
import { InboundLinks } from "./inbound.ts";
import { readNumbers } from "./page-words.ts";
import type { PassageOrder } from "./passage-order.ts";
import { shardSpellings } from "./spelling-shards.ts";
import { shardTerms } from "./term-shards.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { PageWeigher } from "./weigh-page.ts";
import { pagePrior } from "./weights.ts";

export interface SearchIndex {
  layout: IndexLayout;
  /** The term and spelling shards. The text chunks are streamed from the spool instead. */
  files: DataFiles;
}

export async function buildIndex(
  { pages, passages, passagesPerChunk }: PassageOrder,
  plan: Plan,
  vocabulary: Vocabulary,
  spool: Spool,
): Promise<SearchIndex> {
  const weigher = await weighPages(pages, passages, plan, vocabulary, spool);
  const budget = fileBudget(pages.length);
  const size = { pages: pages.length, passages, grouped: plan.groups.length > 1, maxShards: budget.terms };
  const { shards, bounds } = await shardTerms(vocabulary, weigher, size);
  const spellings = shardSpellings(vocabulary.spellings(), weigher.uses, budget.spelling);
  return {
    files: new Map<string, Uint8Array | string>([
      ...shards.map((shard, number) => [termFile(number), shard] as const),
      ...spellings.map((shard, number) => [spellingFile(number), shard] as const),
    ]),
    layout: {
      termBounds: bounds,
      spellingShards: spellings.length,
      passagesPerChunk,
      stemmed: pages.some((page) => page.stemmed),
      unstemmed: pages.some((page) => !page.stemmed),
    },
  };
}

async function weighPages(
  pages: PlannedPage[],
  passages: number,
  { finder }: Plan,
  vocabulary: Vocabulary,
  spool: Spool,
): Promise<PageWeigher> {
  const inbound = new InboundLinks(pages, finder, vocabulary);
  await inTurns(pages, (page) => inbound.addFrom(page, spool.get(page.links)));
  const words = pages.reduce((sum, page) => sum + page.wordCount, 1);
  const weigher = new PageWeigher({
    averagePassage: words / passages,
    averagePage: words / pages.length,
    terms: vocabulary.terms,
    linkWords: inbound.words.view(),
  });
  let first = 0;
  let family = 0;
  await inTurns(pages, (page, index) => {
    if (page.family !== pages[index - 1]?.family) family = first;
    const citations = inbound.to(page.file);
    weigher.add({
      place: { page: first, group: page.group, family },
      words: readNumbers(page, spool),
      wordCount: page.wordCount,
      sections: spool.get(page.sections),
      lexicon: vocabulary.lexicon(page.thread, page.stemmed),
      links: citations.links,
      prior: pagePrior(page.title, citations.pages),
    });
    first += page.passageCount;
  });
  return weigher;
}
