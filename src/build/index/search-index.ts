import type { IndexLayout } from "../../core/format/manifest.ts";
import { spellingFile, termFile } from "../../core/format/postings.ts";
import { compareText } from "../../core/text.ts";
import { type DataFiles, fileBudget } from "../output/data-files.ts";
import type { Plan, PlannedPage } from "../plan/types.ts";
import type { Spool } from "../work/spool.ts";
import { inboundLinks } from "./inbound.ts";
import { PostingLog } from "./posting-log.ts";
import { shardSpellings } from "./spelling-shards.ts";
import { shardTerms } from "./term-shards.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { PageWeigher } from "./weigh-page.ts";

export interface SearchIndex {
  layout: IndexLayout;
  /** The term and spelling shards. The text chunks are streamed from the spool instead. */
  files: DataFiles;
  /** The pages in the order that their passages are numbered. */
  pages: PlannedPage[];
}

const MIN_PASSAGES_PER_CHUNK = 6;

export function buildIndex(plan: Plan, vocabulary: Vocabulary, spool: Spool): SearchIndex {
  // A page's versions and translations lie side by side, where they share chunks and compress well.
  const pages = plan.pages.toSorted(
    (a, b) => compareText(a.family, b.family) || a.group - b.group || compareText(a.file, b.file),
  );
  const passages = pages.reduce((sum, page) => sum + page.passageCount, 0);
  const log = logPostings(pages, passages, plan, vocabulary, spool);
  const budget = fileBudget(pages.length);
  const size = { pages: pages.length, passages, grouped: plan.groups.length > 1, maxShards: budget.terms };
  const { shards, bounds } = shardTerms(vocabulary.terms, log, size);
  const frequencies = [...vocabulary.spellings].map(([word, term]): [string, number] => [
    word,
    log.passageCount(term),
  ]);
  const spellings = shardSpellings(frequencies, budget.spelling);
  return {
    pages,
    files: new Map<string, Uint8Array | string>([
      ...shards.map((shard, number) => [termFile(number), shard] as const),
      ...spellings.map((shard, number) => [spellingFile(number), shard] as const),
    ]),
    layout: {
      termBounds: bounds,
      spellingShards: spellings.length,
      passagesPerChunk: Math.max(MIN_PASSAGES_PER_CHUNK, Math.ceil(passages / budget.text)),
      shortlist: 8,
      stemmed: pages.some((page) => page.stemmed),
      unstemmed: pages.some((page) => !page.stemmed),
    },
  };
}

function logPostings(
  pages: PlannedPage[],
  passages: number,
  plan: Plan,
  vocabulary: Vocabulary,
  spool: Spool,
): PostingLog {
  const byFile = new Map(pages.map((page) => [page.file, page]));
  const inbound = inboundLinks([...pages, ...plan.wordIndexes], plan.finder, spool, (source, file) => {
    const target = byFile.get(file);
    return target && vocabulary.lexicon(source.thread, target.stemmed);
  });
  const words = pages.reduce((sum, page) => sum + page.wordCount, 1);
  const log = new PostingLog();
  const weigher = new PageWeigher(log, { passage: words / passages, page: words / pages.length });
  let first = 0;
  let family = 0;
  pages.forEach((page, index) => {
    if (page.family !== pages[index - 1]?.family) family = first;
    const lexicon = vocabulary.lexicon(page.thread, page.stemmed);
    weigher.add(
      { page: first, group: page.group, family },
      spool.get(page.words),
      lexicon,
      inbound.get(page.file) ?? [],
    );
    inbound.delete(page.file);
    first += page.passageCount;
  });
  return log;
}
