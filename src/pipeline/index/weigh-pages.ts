/** The first site-wide step, on any thread: gives a batch of pages' terms their impacts, and sorts them by shard. */
import { ByteWriter } from "../../core/format/bytes.ts";
import { type EntryOffset, PASSAGES_PER_RUN, textShardOf } from "../../core/format/passages.ts";
import {
  type PagePosting,
  type PassagePosting,
  SHARDS_PER_FREQUENT_FILE,
  STANDING,
  type TermSharding,
  termShardOf,
  writePagePosting,
} from "../../core/format/postings.ts";
import { decodePath } from "../../core/paths.ts";
import { BM25, FIELDS, IMPACT_STEPS, PRIORS } from "../../core/search/weights.ts";
import { coarse } from "../model/data-files.ts";
import type { Toolkit } from "../model/toolkit.ts";
import { addToList } from "../plumbing/collections.ts";
import type { Extent, Store, StoredRecord } from "../plumbing/storage/store.ts";
import { DEFINITIONS, type LinkText, PASSAGE_FACTS, type PassageFacts, RUNS, TERMS } from "./analyse-page.ts";
import { type PageDefinition, withFileName } from "./definitions.ts";
import { emptyUse, type PageTerm, readTerms } from "./page-terms.ts";

export interface PageToWeigh {
  id: number;
  path: string;
  title: string;
  meta?: Record<string, string>;
  record: StoredRecord;
  /** The owner's factor, in hundredths. */
  boost: number;
  /** From each page whose prose links here, the `LinkText`s as JSON. */
  inbound: string[];
  /** By section, for the entries without an id. */
  offsets?: Record<number, EntryOffset>;
}

/** What is the same for every page. All of it is rounded coarsely, so that an edit seldom changes it. */
export interface SiteScale extends TermSharding {
  usualPassageWords: number;
  usualPageWords: number;
  textShards: number;
}

export interface WeighedPages {
  /** For each bundle of `SHARDS_PER_BUNDLE` term shards, these pages' entries, as `mergeTerms` reads them. */
  bundles: Extent[];
  /** Each `RunRecord` as JSON, with its text shard. */
  runs: [shard: number, json: Extent][];
}

export const SHARDS_PER_BUNDLE = 2 * SHARDS_PER_FREQUENT_FILE;

/** Release notes by their title. */
const RELEASE_NOTES = /\brelease(?:s|[ -]notes?| \d)|\bchange ?log\b|\bwhat.s new\b/i;

/** A changelog or a guide to upgrading by its file's name, as its title is often just the package's or a version. */
const RELEASE_NOTES_FILE =
  /(?:^|\/)(?:change-?logs?|migrat(?:ion|ing)|upgrad(?:e|ing)|breaking)(?:[-_./][^/]*)?\.mdx?$|^(?:changelog|changes|history|news|releases)(?:\.md|\.txt)?$/i;

/** How many steps a length has for each doubling. An edit then seldom changes a passage's impacts. */
const LENGTH_STEPS = 3;

export function weighPages(pages: PageToWeigh[], { store }: Toolkit, scale: SiteScale): WeighedPages {
  const bundles = new Bundles(scale);
  const runs = pages.flatMap((page) => {
    const passages = store.get(page.record, PASSAGE_FACTS);
    weighPage(page, passages, store.get(page.record, TERMS), scale, bundles);
    addDefinitions(page, passages, store.get(page.record, DEFINITIONS), bundles);
    return storeRuns(page, passages, store, scale);
  });
  return { bundles: bundles.writers.map((bundle) => store.putBytes(bundle.view())), runs };
}

function weighPage(
  page: PageToWeigh,
  passages: PassageFacts[],
  terms: Uint8Array,
  { usualPassageWords, usualPageWords }: SiteScale,
  bundles: Bundles,
): void {
  const cited = PRIORS.cited * Math.round(Math.log2(1 + page.inbound.length));
  const pagePrior = 1 + cited + (isReleaseNotes(page) ? PRIORS.releaseNotes : 0);
  const pageWords = coarse(
    passages.reduce((sum, { words }) => sum + words, 0),
    LENGTH_STEPS,
  );
  const pageFactor = lengthFactor(pageWords, usualPageWords, BM25.page.length);
  const scales = passages.map(({ first, words, linkShare }) => ({
    first,
    factor: lengthFactor(words && coarse(words, LENGTH_STEPS), usualPassageWords, BM25.passage.length),
    prior: pagePrior + PRIORS.signpost * (words ? linkShare ** 2 : 1),
  }));
  for (const { shardHash, keyHash, isCommon, uses } of withLinkTexts(readTerms(terms), page, passages)) {
    const postings: PassagePosting[] = [];
    let [inPage, occurrences, ownPassages, strongest, inHeading] = [0, 0, 0, 0, 0];
    for (const { passage, count, fields, headingShare, followers, isOwn } of uses) {
      const { first, factor, prior } = scales[passage] as (typeof scales)[0];
      const isInTitle = first === 0 && headingShare > 0;
      // A page that is just a list of links is still the answer to its own title.
      const impact = impactOf(
        count * factor + fields,
        BM25.passage.saturation,
        isInTitle ? pagePrior : prior,
      );
      postings.push({ passage, section: first, impact, headingShare, followers });
      inPage += pageFactor * (count || Number(isOwn)) + (isInTitle && passage === 0 ? FIELDS.pageTitle : 0);
      occurrences += count;
      ownPassages += Number(isOwn);
      strongest = Math.max(strongest, impact);
      inHeading |= Number(headingShare > 0);
    }
    const impact = impactOf(inPage, BM25.page.saturation, BM25.pageShare * pagePrior);
    const totals = {
      flags: 2 * inHeading + Number(isCommon),
      ownPassages,
      occurrences: Math.round(occurrences) | 0,
      strength: impact + strongest,
    };
    bundles.add(shardHash, keyHash, totals, page.id, { impact, boost: page.boost, passages: postings });
  }
}

function isReleaseNotes({ title, path }: PageToWeigh): boolean {
  return RELEASE_NOTES.test(title) || RELEASE_NOTES_FILE.test(path);
}

/** Release notes have a heading for much that other pages define, so only their own title counts. */
function addDefinitions(
  page: PageToWeigh,
  facts: PassageFacts[],
  definitions: PageDefinition[],
  bundles: Bundles,
): void {
  const { id, boost } = page;
  const isNotes = isReleaseNotes(page);
  for (const [shardHash, keyHash, ...places] of withFileName(definitions, page.path)) {
    const passages: PassagePosting[] = [];
    let strength = 0;
    for (const [passage, impact, followers] of places) {
      if (isNotes && (passage > 0 || impact < STANDING.title)) continue;
      passages.push({ passage, section: facts[passage]?.first ?? 0, impact, headingShare: 0, followers });
      strength = Math.max(strength, impact);
    }
    // Like a stop word, a name keeps only its best places.
    const totals = { flags: 1, ownPassages: passages.length, occurrences: 0, strength };
    if (passages.length > 0) bundles.add(shardHash, keyHash, totals, id, { impact: 0, boost, passages });
  }
}

/** Sorts pages' postings into bundles of term shards, in the form that `mergeTerms` reads. */
class Bundles {
  readonly writers: ByteWriter[];
  readonly #sharding: TermSharding;
  readonly #posting = new ByteWriter();

  constructor(sharding: TermSharding) {
    this.#sharding = sharding;
    this.writers = Array.from(
      { length: Math.ceil(sharding.termShards / SHARDS_PER_BUNDLE) },
      () => new ByteWriter(),
    );
  }

  add(
    shardHash: number,
    keyHash: number,
    totals: Record<"flags" | "ownPassages" | "occurrences" | "strength", number>,
    page: number,
    posting: Omit<PagePosting, "page">,
  ): void {
    this.#posting.length = 0;
    writePagePosting(this.#posting, posting);
    const shard = termShardOf(shardHash, keyHash, this.#sharding);
    const out = this.writers[Math.floor(shard / SHARDS_PER_BUNDLE)] as ByteWriter;
    out.byte(shard % SHARDS_PER_BUNDLE);
    out.int32(keyHash);
    out.byte(totals.flags);
    out.varint(totals.ownPassages);
    out.varint(totals.occurrences);
    out.varint(totals.strength);
    out.varint(page);
    out.block(this.#posting);
  }
}

/** A page's terms, with the text of the links that lead to it. Other pages often name a section as people ask for it. */
function* withLinkTexts(
  terms: Iterable<PageTerm>,
  page: PageToWeigh,
  passages: PassageFacts[],
): Generator<PageTerm> {
  const passageOf = new Map<string, number>();
  if (page.inbound.length > 0)
    for (const [passage, { ids = [] }] of passages.entries())
      for (const id of ids) passageOf.set(id, passage);
  const linksTo = new Map<number, number[][]>();
  for (const json of page.inbound)
    for (const [fragment, ...hashes] of JSON.parse(json) as LinkText[])
      addToList(linksTo, passageOf.get(decodePath(fragment)) ?? 0, hashes);
  const linked = new Map<number, PageTerm>();
  for (const [passage, links] of linksTo) {
    for (const hashes of links) {
      for (let at = 0; at < hashes.length; at += 2) {
        const [shardHash = 0, keyHash = 0] = [hashes[at], hashes[at + 1]];
        const term = linked.get(keyHash) ?? { shardHash, keyHash, isCommon: false, uses: [] };
        linked.set(keyHash, term);
        addField(term, passage, FIELDS.name / Math.sqrt(links.length));
      }
    }
  }
  for (const term of terms) {
    for (const { passage, fields } of linked.get(term.keyHash)?.uses ?? []) addField(term, passage, fields);
    linked.delete(term.keyHash);
    yield term;
  }
  yield* linked.values();
}

function addField({ uses }: PageTerm, passage: number, weight: number): void {
  const at = uses.findLastIndex((use) => use.passage < passage) + 1;
  const use = uses[at]?.passage === passage ? uses[at] : emptyUse(passage);
  if (use !== uses[at]) uses.splice(at, 0, use);
  use.fields += weight;
  use.isOwn = true;
}

/** What a word counts in a text of `length` words, where `usual` is usual. */
function lengthFactor(length: number, usual: number, discount: number): number {
  return 1 / (1 - discount + (discount * length) / usual);
}

function impactOf(frequency: number, saturation: number, prior: number): number {
  return Math.max(
    1,
    Math.round((IMPACT_STEPS * prior * frequency * (saturation + 1)) / (frequency + saturation)),
  );
}

/** Puts the page's own fields before each run of its passages. */
function storeRuns(
  page: PageToWeigh,
  passages: PassageFacts[],
  store: Store,
  scale: SiteScale,
): WeighedPages["runs"] {
  const lines = store.get(page.record, RUNS);
  const runs: WeighedPages["runs"] = [];
  for (let start = 0, run = 0; start < lines.length; run++) {
    const end = lines.indexOf("\n", start);
    const offsets = passages
      .slice(run * PASSAGES_PER_RUN, (run + 1) * PASSAGES_PER_RUN)
      .map(({ entry }) => (entry && page.offsets?.[entry]) || 0);
    const head = JSON.stringify([page.id, run, page.path, page.title, offsets.some(Boolean) ? offsets : []]);
    const json = Buffer.concat([
      Buffer.from(`${head.slice(0, -1)},`),
      lines.subarray(start, end),
      Buffer.from(page.meta ? `,${JSON.stringify(page.meta)}]` : "]"),
    ]);
    runs.push([textShardOf(page.id, run, scale.textShards), store.putBytes(json)]);
    start = end + 1;
  }
  return runs;
}
