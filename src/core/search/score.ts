/** Scores passages from the postings alone, before any text is loaded. */
import { NO_BOOST, WHOLE_HEADING } from "../format/postings.ts";
import { type Definition, RANKS } from "./definitions.ts";
import { type FoundTerm, mergeTerms } from "./lookup.ts";
import { SCORE } from "./weights.ts";

/** A passage that matches. */
export interface Candidate {
  page: number;
  passage: number;
  /** The first passage of the same section. */
  section: number;
  score: number;
  /** The share of the query that it holds, from 0 to 1. Rare terms count more. */
  coverage: number;
  /** The owner's factor for its page, in hundredths. It is part of the score. */
  boost: number;
  /** The whole query is a name, which this passage defines. */
  isDefinition?: true;
}

/** One way to ask: the query or an alternative. */
export interface Wording {
  terms: FoundTerm[];
  /** The names among its words. */
  names: { importance: number; definitions: Definition[] }[];
}

/** A passage's running sums for one wording. */
interface Sums extends Candidate {
  isMatch: boolean;
  /** The importance of the terms in its heading, and the share of the heading that they make up. */
  inHeading: number;
  headingShare: number;
  /** The importance of the names that it defines, each by its rank. */
  defined: number;
  /** How many of its terms are followed by the same word as in the query, each by how sure that is. */
  inOrder: number;
}

/** A term's impact on each page and passage that has it. */
interface Places {
  term: FoundTerm;
  onPages: Map<number, number>;
  onPassages: Map<Sums, number>;
}

/** What a term weighs on a site that does not have it: as much as a rare one. */
const MISSING_WEIGHT = 7;

/** More than the passages of any page. */
const MAX_PASSAGES = 2 ** 22;

export function keyOfPassage(page: number, passage: number): number {
  return page * MAX_PASSAGES + passage;
}

/**
 * Scores each wording, and all of them joined into one, and adds up how near a passage comes to the best one for
 * each. A wording counts by how much of it the site has in one place, so a wrong guess counts little.
 */
export function scorePassages(wordings: Wording[], isWanted: (page: number) => boolean): Candidate[] {
  const joined = {
    terms: mergeTerms(wordings.flatMap(({ terms }) => terms)),
    names: wordings.flatMap(({ names }) => names),
  };
  const fused = new Map<number, Candidate>();
  for (const wording of wordings.length > 1 ? [...wordings, joined] : wordings) {
    // The joined query has so many terms that guesses would outweigh what a passage is known to hold.
    const scored = scoreWording(wording, isWanted, wording !== joined);
    const best = scored.reduce((a, b) => (b.score > a.score ? b : a), { score: 0, coverage: 0 });
    const weight = wording === joined ? SCORE.joinedWordings : best.coverage;
    for (const { page, passage, section, score, coverage, boost } of scored) {
      const key = keyOfPassage(page, passage);
      const candidate = fused.get(key) ?? { page, passage, section, boost, score: 0, coverage: 0 };
      fused.set(key, candidate);
      candidate.score += (weight * score) / best.score;
      if (wording !== joined) candidate.coverage = Math.max(candidate.coverage, coverage);
    }
  }
  return [...fused.values()];
}

/** Puts a name's definitions above all other passages, by their ranks and then by their scores. */
export function withDefinitionsFirst(candidates: Candidate[], definitions: Definition[]): Candidate[] {
  const byKey = new Map(candidates.map((each) => [keyOfPassage(each.page, each.passage), each]));
  const best = candidates.reduce((most, { score, boost }) => Math.max(most, score / boost), 0) || 1;
  for (const { rank, ...place } of definitions) {
    const key = keyOfPassage(place.page, place.passage);
    const share = (byKey.get(key)?.score ?? 0) / place.boost / best;
    const score = place.boost * best * (1 + (1 + rank + share) / RANKS);
    byKey.set(key, { ...place, score, coverage: 1, isDefinition: true });
  }
  return [...byKey.values()].sort(byScore);
}

export function byScore(a: Candidate, b: Candidate): number {
  return b.score - a.score || a.page - b.page || a.passage - b.passage;
}

/** With `fillsGaps`, a passage that a frequent term's postings leave out is judged by its page. */
export function scoreWording(
  { terms, names }: Wording,
  isWanted: (page: number) => boolean,
  fillsGaps = true,
): Candidate[] {
  const passages = new Map<number, Sums>();
  const pageScores = new Map<number, number>();
  const found = terms.map((term) => placesOf(term, isWanted, passages));
  for (const places of found) {
    addPlaces(places, pageScores);
    if (fillsGaps && places.term.lists.some(({ isComplete }) => !isComplete)) fillGaps(places, passages);
  }
  for (const { importance, definitions } of names) {
    for (const { page, passage, rank } of definitions) {
      const sums = passages.get(keyOfPassage(page, passage));
      if (sums) sums.defined += (importance * rank) / RANKS;
    }
  }
  const known = terms.reduce((sum, { importance }) => sum + importance, 0);
  const missing = terms.filter(({ lists, kind }) => lists.length === 0 && kind !== "part");
  const whole = known + missing.reduce((sum, { weight }) => sum + weight * MISSING_WEIGHT, 0);
  const pairs = terms.filter(({ follower }) => follower).length || 1;
  const matches = [...passages.values()].filter(({ isMatch }) => isMatch);
  for (const sums of matches) {
    const named = SCORE.named * Math.max(sums.defined, sums.inHeading * Math.min(1, sums.headingShare));
    const run = (SCORE.run * Math.max(0, sums.inOrder - 2) * sums.inOrder) / pairs;
    const own = sums.score * (1 + run) * (1 + (SCORE.coverage * sums.coverage) / known);
    sums.score = ((own + named + (pageScores.get(sums.page) ?? 0)) * sums.boost) / NO_BOOST;
    sums.coverage /= whole;
  }
  return matches;
}

/** Where a term has several lists, the strongest match counts for each passage and page. */
function placesOf(term: FoundTerm, isWanted: (page: number) => boolean, passages: Map<number, Sums>): Places {
  const { importance, follower, lists } = term;
  const onPages = new Map<number, number>();
  const onPassages = new Map<Sums, number>();
  for (const { pages, factor } of lists) {
    for (const { page, boost, impact: pageImpact, passages: postings } of pages) {
      if (!isWanted(page)) continue;
      onPages.set(page, Math.max(onPages.get(page) ?? 0, factor * pageImpact));
      for (const { passage, section, impact, headingShare, followers } of postings) {
        const key = keyOfPassage(page, passage);
        let sums = passages.get(key);
        if (!sums) {
          sums = {
            page,
            passage,
            section,
            boost,
            score: 0,
            coverage: 0,
            isMatch: false,
            inHeading: 0,
            headingShare: 0,
            defined: 0,
            inOrder: 0,
          };
          passages.set(key, sums);
        }
        const inOrder = followers & follower ? 1 - bitCount(followers) / 8 : 0;
        if (!onPassages.has(sums)) sums.inOrder += inOrder;
        if (!onPassages.has(sums) && headingShare > 0) {
          sums.inHeading += factor * importance;
          sums.headingShare += headingShare / WHOLE_HEADING;
        }
        const strength = factor * (impact + SCORE.sameOrder * inOrder);
        onPassages.set(sums, Math.max(onPassages.get(sums) ?? 0, strength));
      }
    }
  }
  return { term, onPages, onPassages };
}

function addPlaces({ term, onPages, onPassages }: Places, pageScores: Map<number, number>): void {
  const { importance, pageImportance, isSupporting } = term;
  for (const [page, impact] of onPages)
    pageScores.set(page, (pageScores.get(page) ?? 0) + pageImportance * impact);
  for (const [sums, impact] of onPassages) {
    sums.score += importance * impact;
    sums.coverage += importance;
    sums.isMatch ||= !isSupporting;
  }
}

function fillGaps({ term, onPages, onPassages }: Places, passages: Map<number, Sums>): void {
  for (const sums of passages.values()) {
    if (onPassages.has(sums)) continue;
    const likely = term.importance * Math.min(1, (onPages.get(sums.page) ?? 0) / SCORE.unlisted);
    sums.score += likely * SCORE.unlisted;
    sums.coverage += likely;
  }
}

/** The more words follow a term in a passage, the likelier it is that one has the wanted bit by chance. */
function bitCount(bits: number): number {
  return bits === 0 ? 0 : (bits & 1) + bitCount(bits >> 1);
}
