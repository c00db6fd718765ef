import type { IndexLayout } from "../../core/format/manifest.ts";
import { spellingFile, termFile } from "../../core/format/postings.ts";
import { type DataFiles, fileBudget } from "../model/data-files.ts";
import type { PageStore } from "../model/page-store.ts";
import type { Plan } from "../model/plan.ts";
import { inTurns } from "../plumbing/threads/turns.ts";
import { InboundLinks } from "./inbound.ts";
import { DICTIONARY, LINK_WORDS, SECTION_WORDS, WORDS } from "./page-words.ts";
import type { IndexedPage, PassageOrder } from "./passage-order.ts";
import { shardSpellings } from "./spelling-shards.ts";
import { shardTerms } from "./term-shards.ts";
import { Vocabulary } from "./vocabulary.ts";
import { PageWeigher } from "./weigh-page.ts";
import { pagePrior } from "./weights.ts";

export interface SearchIndex {
  layout: IndexLayout;
  /** The term and spelling shards. The text chunks are streamed from the store instead. */
  files: DataFiles;
}

export async function buildIndex(
  { pages, passages, passagesPerChunk }: PassageOrder,
  plan: Plan,
  store: PageStore,
): Promise<SearchIndex> {
  const vocabulary = new Vocabulary();
  const weigher = await weighPages(pages, passages, plan, vocabulary, store);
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
  pages: IndexedPage[],
  passages: number,
  { finder }: Plan,
  vocabulary: Vocabulary,
  store: PageStore,
): Promise<PageWeigher> {
  const inbound = new InboundLinks(pages, finder, vocabulary);
  await inTurns(pages, (page) => inbound.addFrom(page, store.partOf(page.file, LINK_WORDS)));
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
    if (page.variantKey !== pages[index - 1]?.variantKey) family = first;
    const citations = inbound.to(page.file);
    const entries = store.partOf(page.file, DICTIONARY).map((word) => vocabulary.entryOf(word, page.stemmed));
    const words = store.partOf(page.file, WORDS);
    for (let at = 0; at < words.length; at++) words[at] = entries[words[at] ?? 0] ?? 0;
    weigher.add({
      place: { page: first, group: page.group, family },
      words,
      wordCount: page.wordCount,
      sections: store.partOf(page.file, SECTION_WORDS),
      vocabulary,
      links: citations.links,
      prior: pagePrior(page.title, citations.pages),
    });
    first += page.passageCount;
  });
  return weigher;
}
