/** Builds the search index from the pages' cached analyses. docs/search.md describes the steps. */

import type { IndexLayout } from "../../core/format/manifest.ts";
import { type EntryOffset, textFile } from "../../core/format/passages.ts";
import { frequentFile, NO_BOOST, SHARDS_PER_FREQUENT_FILE, termFile } from "../../core/format/postings.ts";
import { wordFile } from "../../core/format/word-lists.ts";
import { compareText, hashText } from "../../core/text.ts";
import { STEMMERS } from "../../core/words/stemmers.ts";
import { coarse, fileBudget, type PackedFile, packFile, shardCount } from "../model/data-files.ts";
import { SiteWordLimit } from "../model/limits.ts";
import type { PageStore } from "../model/page-store.ts";
import type { Plan, PlannedPage } from "../model/plan.ts";
import type { BuildPool } from "../model/toolkit.ts";
import { globMatcher } from "../options/globs.ts";
import type { Settings } from "../options/settings.ts";
import type { Extent } from "../plumbing/storage/store.ts";
import { inTurns } from "../plumbing/threads/turns.ts";
import { SUMMARY } from "./analyse-page.ts";
import { labelsOf } from "./labels.ts";
import { mergeTerms, mergeText } from "./merge-shards.ts";
import { type PageToWeigh, SHARDS_PER_BUNDLE, type SiteScale, weighPages } from "./weigh-pages.ts";
import { WordList } from "./word-list.ts";

/** What the whole site tells of its index, before any term is weighed. */
export interface IndexPlan {
  layout: IndexLayout;
  scale: SiteScale;
  /** By file. */
  pages: Map<string, PageToWeigh>;
  wordShards: string[];
  /** How many postings of one term a term shard holds. */
  maxPostings: number;
}

export interface BuiltIndex {
  layout: IndexLayout;
  /** Each page's id, by file. */
  ids: Map<string, number>;
  files: Map<string, PackedFile>;
}

/** Below these sizes, before compression, a request costs more than the bytes that a smaller shard would save. */
const TERM_SHARD_BYTES = 8000;
const TEXT_SHARD_BYTES = 4000;

/** A term shard holds at least this many of a term's postings, and more by the root of the number of pages. */
const POSTINGS = { least: 512, byRoot: 20 };

/** Past this many pages, even shards save more bytes than it costs to load the forms of a word from several. */
const SPREAD_PAGES = 20_000;

/** How many bytes of pages' records one task weighs. */
const BATCH_BYTES = 2_000_000;

/** Runs on the main thread, while the others write the pages. */
export async function planIndex(plan: Plan, settings: Settings, store: PageStore): Promise<IndexPlan> {
  const searched = plan.pages.filter(({ unlisted }) => !unlisted);
  const idOf = pageIds(searched, plan.groups.length);
  const boostOf = boosts(settings);
  const pages = new Map<string, PageToWeigh>();
  for (const page of searched) {
    const { file, path, title } = page;
    pages.set(file, {
      id: idOf(page),
      path,
      title,
      meta: page.facts.marks?.meta,
      record: store.recordOf(file),
      boost: boostOf(file),
      inbound: [],
    });
  }
  const words = new WordList();
  const wordLimit = new SiteWordLimit();
  const languages = new Set<string>();
  const totals = { words: 1, passages: 0, termBytes: 0, textBytes: 0 };
  await inTurns(searched, (page) => {
    const summary = store.partOf(page.file, SUMMARY);
    words.add(summary);
    if (settings.limits) wordLimit.count(page.file, words.size);
    languages.add(summary.lang);
    for (const key of ["words", "passages", "termBytes", "textBytes"] as const) totals[key] += summary[key];
    const labels = [page.post?.tags ?? [], page.post?.categories ?? []].flat().join(", ");
    if (labels) {
      const { link, spellings } = labelsOf(labels, summary.lang);
      pages.get(page.file)?.inbound.push(JSON.stringify([link]));
      words.add({ lang: summary.lang, spellings: spellings.join(" "), counts: spellings.map(() => 1) });
    }
    const fileOf = plan.finder.from(page);
    for (const [href, texts] of summary.links) {
      const target = fileOf(href);
      if (target && target !== page.file) pages.get(target)?.inbound.push(texts);
    }
  });
  const budget = fileBudget(plan.pages.length, settings.twins);
  const wordShards = words.shards(budget.words);
  const shards = {
    termShards: shardCount(totals.termBytes / TERM_SHARD_BYTES, budget.terms),
    isSpread: pages.size > SPREAD_PAGES || undefined,
    textShards: shardCount(totals.textBytes / TEXT_SHARD_BYTES, budget.text),
  };
  const scale = {
    usualPassageWords: coarse(totals.words / (totals.passages || 1), 2),
    usualPageWords: coarse(totals.words / (pages.size || 1), 2),
    ...shards,
  };
  const layout = {
    ...shards,
    wordShards: wordShards.length,
    pages: pages.size,
    passages: totals.passages,
    stemmers: [...languages].filter((lang) => STEMMERS.has(lang)).sort(),
    synonyms: settings.synonyms,
  };
  // Copies of a page in other versions all have the same terms, so they must not use up the room.
  const copies = coarse(pages.size / (new Set(searched.map(({ variantKey }) => variantKey)).size || 1), 1);
  const maxPostings = Math.max(POSTINGS.least * copies, coarse(POSTINGS.byRoot * Math.sqrt(pages.size), 2));
  return { layout, scale, pages, wordShards, maxPostings };
}

/** `offsets` has, by file, where a page's entries without an id start. */
export async function buildIndex(
  { layout, scale, pages, wordShards, maxPostings }: IndexPlan,
  offsets: Map<string, Record<number, EntryOffset> | undefined>,
  pool: BuildPool,
): Promise<BuiltIndex> {
  const inOrder = [...pages]
    .map(([file, page]) => ({ offsets: offsets.get(file), ...page }))
    .sort((a, b) => a.id - b.id);
  const weighed = await pool.map(weighPages, batchesOf(inOrder), { shared: scale });
  const bundles = Array.from({ length: Math.ceil(scale.termShards / SHARDS_PER_BUNDLE) }, (_, bundle) => ({
    shards: Math.min(SHARDS_PER_BUNDLE, scale.termShards - bundle * SHARDS_PER_BUNDLE),
    pieces: weighed.flatMap((batch) => batch.bundles[bundle] ?? []),
  }));
  const runs = Array.from({ length: scale.textShards }, (): Extent[] => []);
  for (const batch of weighed) for (const [shard, run] of batch.runs) runs[shard]?.push(run);
  const [terms, text, words] = await Promise.all([
    pool.map(mergeTerms, bundles, { shared: maxPostings }),
    pool.map(mergeText, runs),
    pool.map(packFile, wordShards),
  ]);
  const files = new Map([
    ...terms.flatMap(({ shards }) => shards).map((file, shard) => [termFile(shard), file] as const),
    ...terms
      .flatMap(({ frequent }) => frequent)
      .map((file, at) => [frequentFile(at * SHARDS_PER_FREQUENT_FILE), file] as const),
    ...text.map((file, shard) => [textFile(shard), file] as const),
    ...words.map((file, shard) => [wordFile(shard), file] as const),
  ]);
  return { layout, files, ids: new Map([...pages].map(([file, { id }]) => [file, id])) };
}

/**
 * Gives pages ids that stay the same when other pages come and go. The versions and translations of a page share a
 * slot of a hash table that is at most half full, and their groups tell them apart.
 */
function pageIds(pages: PlannedPage[], groups: number): (page: PlannedPage) => number {
  const keys = [...new Set(pages.map(({ variantKey }) => variantKey))].sort(compareText);
  const size = 2 ** Math.ceil(Math.log2(2 * keys.length + 1));
  const taken = new Set<number>();
  const slots = new Map<string, number>();
  for (const key of keys) {
    let slot = Math.floor((hashText(`${key}.html`) / 2 ** 32) * size);
    while (taken.has(slot)) slot = (slot + 1) % size;
    taken.add(slot);
    slots.set(key, slot);
  }
  return ({ variantKey, group }) => (slots.get(variantKey) ?? 0) * groups + group;
}

/** Gives a file's factor in hundredths: the product of those of all the globs that match it. */
function boosts({ boost = {}, base }: Settings): (file: string) => number {
  const rules = Object.entries(boost).map(([glob, factor]) => ({
    matches: globMatcher(glob, base),
    factor,
  }));
  return (file) => {
    const product = rules.reduce((all, { matches, factor }) => (matches(file) ? all * factor : all), 1);
    return Math.min(Math.max(1, Math.round(NO_BOOST * product)), 1_000_000);
  };
}

function batchesOf(pages: PageToWeigh[]): PageToWeigh[][] {
  const batches: PageToWeigh[][] = [];
  let room = 0;
  for (const page of pages) {
    if (room <= 0) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches.at(-1)?.push(page);
    room -= page.record.length;
  }
  return batches;
}
