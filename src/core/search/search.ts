/** A search of the built-in index, from the query to the results. docs/search.md describes the steps. */
import type { EntryOffset } from "../format/passages.ts";
import { compareText } from "../text.ts";
import { type Stemmer, stemEnglish, writesCompounds } from "../words/stemming.ts";
import { wordsOf } from "../words/words.ts";
import { arrange, type PlaceOf } from "./arrange.ts";
import { type Excerpt, excerptOf, piecesOf } from "./excerpt.ts";
import type { GroupRanks } from "./group-ranks.ts";
import { type FoundTerm, Lookup } from "./lookup.ts";
import { Matcher, type Range } from "./matcher.ts";
import { holdersOf } from "./phrases.ts";
import { parseQuery, phrasesOf } from "./query.ts";
import { byScore, type Candidate, keyOfPassage, scorePassages, scoreWording, type Wording } from "./score.ts";
import type { Passage, SearchCode, SearchIndex } from "./search-index.ts";
import { applySynonyms } from "./synonyms.ts";
import { type Correction, missingWords, understand } from "./understand.ts";
import { SCORE } from "./weights.ts";

export interface SearchRequest {
  text: string;
  /** Other wordings of the same question. */
  alternatives?: string[];
  limit: number;
  groupRanks: GroupRanks;
  /** Only these pages: their paths, each with its id in the index where the format tells it. */
  within?: Map<string, number | undefined>;
  /** Give each page once, by its best section. */
  onePerPage?: boolean;
  /** The last word is still being typed, and matches the words that start with it. */
  endsOpen?: boolean;
}

export interface SearchHit {
  path: string;
  title: string;
  /** Empty at the top of a page. */
  anchor: string;
  heading: string;
  group: number;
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

/** A few more passages than are asked for are loaded and read, if their scores are this close to the best. */
const SPARE = { passages: 1, closeness: 0.9 };

/** `languages` has each page group's language. */
export async function search(
  index: SearchIndex,
  request: SearchRequest,
  languages: string[],
  code: SearchCode,
): Promise<SearchOutcome> {
  const { text, limit, groupRanks, within } = request;
  const rankOf = (page: number): number | undefined => groupRanks[index.placeOf(page)[0]];
  const placeOf: PlaceOf = (page) => ({ rank: rankOf(page) ?? 0, variants: index.placeOf(page)[1] });
  const ids = within && new Set(within.values());
  const isWanted = (page: number): boolean =>
    rankOf(page) !== undefined && (!ids || ids.has(page) || ids.has(undefined));

  const { lookup, wordings, words, unmatched, corrected } = await readQuery(
    index,
    request,
    languages,
    code,
    rankOf,
  );
  let candidates = scorePassages(wordings, isWanted);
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
  const shortlist = arrange(sections, placeOf, limit + SPARE.passages).filter(
    ({ score }, at) => at < limit || score >= SPARE.closeness * bestScore,
  );
  const matcher = new Matcher(words, wordings, phrases, lookup);
  const loaded = await Promise.all(
    withOwnBest(shortlist, sections, wordings, isWanted, limit).map(async (candidate): Promise<Loaded> => {
      const passage = await index.passage(candidate.page, candidate.passage);
      return { ...candidate, text: passage, score: candidate.score * closenessOf(passage, matcher) };
    }),
  );
  const hits = arrange(withoutRepeats(loaded.sort(byScoreAndPath)), placeOf, limit).map(
    ({ text: { blocks, heading, ...passage }, page, score, coverage }): SearchHit => ({
      ...passage,
      heading: heading || passage.title,
      group: index.placeOf(page)[0],
      score,
      match: coverage,
      length: blocks.join("").length,
      excerpt: (maxChars) => excerptOf(heading || passage.title, blocks, matcher, maxChars),
    }),
  );
  return { hits, unmatched, corrected, isPhraseMissed, rangesIn: (shown) => matcher.rangesIn(shown) };
}

/** Looks up the query and its other wordings, and repairs the query where the site lacks a word. */
async function readQuery(
  index: SearchIndex,
  { text, alternatives = [], groupRanks, within, endsOpen = false }: SearchRequest,
  languages: string[],
  code: SearchCode,
  rankOf: (page: number) => number | undefined,
) {
  const load = async (langs: string[]): Promise<Stemmer[]> => {
    const used = [...new Set(langs)].filter((lang) => index.stemmers.includes(lang));
    const stemmers = await Promise.all(
      used.map((lang) => (lang === "en" ? stemEnglish : code.stemmer(lang))),
    );
    return stemmers.filter((stemmer) => stemmer !== undefined);
  };
  const bestRank = Math.min(...groupRanks.map((rank) => rank ?? Infinity));
  const preferred = languages.filter((_, group) => groupRanks[group] === bestRank).slice(0, 3);
  // A phrase or a filter may leave only passages where a frequent word is weak.
  const thorough = !!within || phrasesOf(text).length > 0 || !groupRanks.includes(0) || !!SCORE.thorough;
  const lookup = new Lookup(index, await load([...preferred, "en"]), thorough);
  const typed = wordsOf(text);
  const others = [
    ...applySynonyms(typed, lookup).map((words) => ({ words, weight: 1 })),
    ...alternatives.map((wording) => ({ words: wordsOf(wording), weight: SCORE.alternative })),
  ];
  const findAll = (words: string[]): Promise<Wording[]> =>
    Promise.all(
      [{ words, weight: 1 }, ...others].map(async ({ words, weight }, at) => ({
        terms: await lookup.find(parseQuery(words, endsOpen && at === 0)),
        weight,
      })),
    );
  // All the terms' shards are asked for in one round.
  let [missing] = await Promise.all([missingWords(typed, lookup), findAll(typed)]);
  if (missing.length > 0 && index.stemmers.length > lookup.stemmers.length) {
    // The word may be on a page in another language, whose stemmer is loaded only now.
    lookup.stemmers = await load([...preferred, "en", ...index.stemmers]);
    missing = await missingWords(typed, lookup);
  }
  const hasCompounds = index.isExact && preferred.some(writesCompounds);
  const understood = await understand(typed, missing, lookup, { endsOpen, hasCompounds, rankOf });
  const wordings = await findAll(understood.words);
  if (typed.length > SCORE.guessWords) {
    const guessed = new Set(
      understood.corrected.flatMap(({ from, to }) => wordsOf(`${from} ${to}`.toLowerCase())),
    );
    for (const term of wordings[0]?.terms ?? []) {
      if (!guessed.has(term.text)) continue;
      term.importance *= SCORE.guessed;
      term.weight *= SCORE.guessed;
    }
  }
  return { lookup, wordings, ...understood };
}

/** Format 1 does not tell which ids a filter allows, so the best passages are loaded to learn their pages. */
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
  const own =
    wordings.length > 1 ? scoreWording(wordings[0]?.terms ?? [], isWanted).sort(byScore)[0] : undefined;
  const kept = own && sections.find(({ page, section }) => page === own.page && section === own.section);
  if (!kept || own.coverage < SCORE.wellFound) return shortlist;
  const rival = shortlist[Math.min(SCORE.ownPlace, limit - 1)]?.score ?? 0;
  return [
    ...shortlist.filter((each) => each !== kept),
    { ...kept, score: Math.max(kept.score, 1.05 * rival) },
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
  return 1 + (SCORE.asTyped * asTyped + SCORE.together * together) / sum(matcher.terms);
}

function byScoreAndPath(a: Loaded, b: Loaded): number {
  return b.score - a.score || compareText(a.text.path, b.text.path) || a.passage - b.passage;
}

/** In format 1 a heading without an id is a section of its own, with the address of the one above it. */
function withoutRepeats(loaded: Loaded[]): Loaded[] {
  const seen = new Set<string>();
  return loaded.filter(({ text: { path, anchor, offset } }) => {
    const address = `${path} ${anchor} ${offset}`;
    return !seen.has(address) && seen.add(address);
  });
}
