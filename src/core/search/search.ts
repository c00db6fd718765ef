/** A search of the built-in index, from the query to the results. docs/search.md describes the steps. */
import type { EntryOffset } from "../format/passages.ts";
import { compareText } from "../text.ts";
import { isIdentifier } from "../words/names.ts";
import { wordsOf } from "../words/words.ts";
import { arrange, type PlaceOf } from "./arrange.ts";
import { type Excerpt, excerptOf, piecesOf } from "./excerpt.ts";
import type { FoundTerm } from "./lookup.ts";
import { Matcher, type Range } from "./matcher.ts";
import { isDeclaredIn, nearlyMissingNames } from "./missing.ts";
import { holdersOf } from "./phrases.ts";
import { phrasesOf } from "./query.ts";
import { type QueryReading, readQuery, type SearchRequest } from "./read-query.ts";
import { fittingRepairs } from "./repairs.ts";
import {
  byScore,
  type Candidate,
  keyOfPassage,
  scorePassages,
  scoreWording,
  type Wording,
  withDefinitionsFirst,
} from "./score.ts";
import type { Passage, SearchCode, SearchIndex } from "./search-index.ts";
import type { Correction } from "./understand.ts";
import { SCORE } from "./weights.ts";

export type { SearchRequest };

export interface SearchHit {
  path: string;
  title: string;
  /** The metadata that the owner gives its page. */
  meta?: Record<string, string>;
  /** Empty at the top of a page. */
  anchor: string;
  heading: string;
  group: number;
  /** The other versions and translations of its page have the same number. Only the built-in index tells it. */
  variants?: number;
  /** Set for an entry without an id. */
  offset?: EntryOffset;
  /** How good it is beside the other hits of this search. */
  score: number;
  /** The share of the query that it holds, from 0 to 1. */
  match?: number;
  /** Whether its section has text beyond the passage that the excerpt is made from. */
  more: boolean;
  /** The length of that passage. */
  length: number;
  excerpt(maxChars: number): Excerpt;
}

export interface SearchOutcome {
  hits: SearchHit[];
  unmatched: string[];
  corrected: Correction[];
  /** The query is mostly a quoted phrase, and no passage was found to hold it. */
  isPhraseMissed: boolean;
  /** Where the query's terms stand in a text. */
  rangesIn(text: string): Range[];
}

type Loaded = Candidate & { text: Passage };

/** The most `match` that a result has if the site lacks a name in the query. */
const MATCH_WITHOUT_NAME = 0.9;

export async function search(
  index: SearchIndex,
  request: SearchRequest,
  code: SearchCode,
): Promise<SearchOutcome> {
  let reading = await readQuery(index, request, code);
  let found = await bestPassages(reading, request);
  if (reading.repairs.length > 0) {
    const lacking = [...reading.unmatched, ...reading.corrected.map(({ from }) => from)];
    const others = [...new Set(wordsOf(request.text))].filter((word) => !lacking.includes(word));
    const passages = found.best.map(({ text }) => text);
    const fitting = fittingRepairs(reading.repairs, others, passages, reading.lookup);
    if (others.length > 0 && fitting.length < reading.repairs.length) {
      reading = await readQuery(index, request, code, fitting);
      found = await bestPassages(reading, request);
    }
  }
  const { words, corrected, lookup } = reading;
  const { best, matcher, isPhraseMissed } = found;
  const near = await nearlyMissingNames(
    words,
    best.map(({ text }) => text),
    lookup,
  );
  const unmatched = [...new Set([...reading.unmatched, ...near])].filter(
    (word) => !best.some(({ text }) => isDeclaredIn(text, word)),
  );
  const name = words.find(isIdentifier) ?? words[0];
  const mostMatch = unmatched.some(isIdentifier) ? MATCH_WITHOUT_NAME : 1;
  const hits = best.map(
    ({ text: { blocks, heading, ...passage }, page, score, coverage, isDefinition }): SearchHit => {
      const [group, variants] = index.placeOf(page);
      const shown = { heading: heading || passage.title, blocks, defined: isDefinition && name };
      return {
        ...passage,
        heading: shown.heading,
        group,
        variants,
        score,
        match: Math.min(coverage, mostMatch),
        length: blocks.join("").length,
        excerpt: (maxChars) => excerptOf(shown, matcher, maxChars),
      };
    },
  );
  return { hits, unmatched, corrected, isPhraseMissed, rangesIn: (shown) => matcher.rangesIn(shown) };
}

/** Scores the passages that a request allows, and loads the best of them. */
async function bestPassages(
  { lookup, wordings, words, definitions }: QueryReading,
  request: SearchRequest,
): Promise<{ best: Loaded[]; matcher: Matcher; isPhraseMissed: boolean }> {
  const { index } = lookup;
  const { text, limit, groupRanks, within, accepts } = request;
  const rankOf = (page: number): number | undefined => groupRanks[index.placeOf(page)[0]];
  const placeOf: PlaceOf = (page) => ({ rank: rankOf(page) ?? 0, variants: index.placeOf(page)[1] });
  const ids = within && new Set(within.values());
  const isWanted = (page: number): boolean =>
    rankOf(page) !== undefined && (!ids || ids.has(page) || ids.has(undefined)) && (accepts?.(page) ?? true);

  let candidates = withDefinitionsFirst(
    scorePassages(wordings, isWanted),
    definitions.filter(({ page }) => isWanted(page)),
  );
  if (within && ids?.has(undefined)) candidates = await onPaths(candidates, within, index);
  const phrases = phrasesOf(text);
  const holders = await Promise.all(phrases.map((phrase) => holdersOf(phrase, candidates, lookup)));
  const bestScore = candidates[0]?.score ?? 0;
  let isPhraseMissed = false;
  for (const [at, phrase] of phrases.entries()) {
    // A phrase that is most of the query decides; a quoted name in a pasted error only helps.
    const share = Math.min(1, (1.5 * wordsOf(phrase).length) / words.length);
    for (const holder of holders[at] ?? []) holder.score += bestScore * share;
    isPhraseMissed ||= share === 1 && holders[at]?.length === 0;
  }

  const sections = bestOfEach(candidates.sort(byScore), request.onePerPage);
  const shortlist = arrange(sections, placeOf, limit);
  const matcher = new Matcher(wordings, phrases, lookup);
  const loaded = await Promise.all(
    withOwnBest(shortlist, sections, wordings, isWanted, limit).map(async (candidate): Promise<Loaded> => {
      const passage = await index.passage(candidate.page, candidate.passage);
      const closeness = candidate.isDefinition ? 1 + 2 * SCORE.closeness : closenessOf(passage, matcher);
      return { ...candidate, text: passage, score: candidate.score * closeness };
    }),
  );
  return {
    best: arrange(withoutRepeats(loaded.sort(byScoreAndPath)), placeOf, limit),
    matcher,
    isPhraseMissed,
  };
}

/** Where an index does not tell which ids a filter allows, the best passages are loaded to learn their pages. */
async function onPaths(
  candidates: Candidate[],
  paths: Map<string, unknown>,
  index: SearchIndex,
): Promise<Candidate[]> {
  const pages = bestOfEach(candidates, true).slice(0, 60);
  const texts = await Promise.all(pages.map(({ page, passage }) => index.passage(page, passage)));
  const allowed = new Set(pages.filter((_, at) => paths.has(texts[at]?.path ?? "")).map(({ page }) => page));
  return candidates.filter(({ page }) => allowed.has(page));
}

/** The best passage of each section, or of each page. */
function bestOfEach(candidates: Candidate[], perPage = false): Candidate[] {
  const seen = new Set<number>();
  return candidates.filter(({ page, section }) => {
    const key = keyOfPassage(page, perPage ? 0 : section);
    return !seen.has(key) && seen.add(key);
  });
}

/** However the alternatives score, the place that holds nearly all of the query itself stays among the results. */
function withOwnBest(
  shortlist: Candidate[],
  sections: Candidate[],
  wordings: Wording[],
  isWanted: (page: number) => boolean,
  limit: number,
): Candidate[] {
  if (wordings.length === 1 || shortlist[0]?.isDefinition) return shortlist;
  const [own, second] = bestOfEach(scoreWording(wordings[0] as Wording, isWanted).sort(byScore));
  const kept = own && sections.find(({ page, section }) => page === own.page && section === own.section);
  if (!kept || own.coverage < SCORE.wellFound) return shortlist;
  // If it holds all of the query and nothing else comes near, it stays first.
  const isClear = own.coverage > 0.99 && (second?.score ?? 0) < SCORE.clearLead * own.score;
  const rival = shortlist[isClear ? 0 : Math.min(2, limit - 1)]?.score ?? 0;
  return [
    ...shortlist.filter((each) => each !== kept),
    { ...kept, score: Math.max(kept.score, (1 + SCORE.closeness) * rival) },
  ];
}

/** What a passage's text adds to its score: the query's words in the form that was typed, and close together. */
function closenessOf({ heading, title, blocks }: Passage, matcher: Matcher): number {
  const sum = (terms: Iterable<FoundTerm>): number =>
    [...terms].reduce((all, { importance }) => all + importance, 0);
  const inHeading = matcher.matchesIn(`${title}\n${heading}`);
  const pieces = [inHeading, ...piecesOf(blocks, matcher, 500).map(({ matches }) => matches)];
  const asTyped = sum(new Set(pieces.flatMap((piece) => [...piece.asTyped])));
  const together = Math.max(...pieces.map(({ terms }) => sum(new Set([...inHeading.terms, ...terms]))));
  return 1 + (SCORE.closeness * (asTyped + together)) / sum(matcher.terms);
}

function byScoreAndPath(a: Loaded, b: Loaded): number {
  return b.score - a.score || compareText(a.text.path, b.text.path) || a.passage - b.passage;
}

/** An index may have several sections at one address, such as a heading without an id and the one above it. */
function withoutRepeats(loaded: Loaded[]): Loaded[] {
  const seen = new Set<string>();
  return loaded.filter(({ page, text: { anchor, offset } }) => {
    const address = `${page} ${anchor} ${offset}`;
    return !seen.has(address) && seen.add(address);
  });
}
