import type { GroupRanks } from "./group-ranks.ts";
import type { Candidate } from "./score.ts";

/** A preferred hit goes before another if it holds this share of what the other holds of the query. */
const EQUAL_COVERAGE = 0.999;

/**
 * The first `count` of the candidates, which come best first, in the order that they are shown. The current version and language come
 * first unless another matches more of the query, and other versions or translations of a page come last.
 */
export function arrange(candidates: Candidate[], groupRanks: GroupRanks, count: number): Candidate[] {
  const queues: Candidate[][] = [];
  for (const candidate of candidates) {
    const groupRank = groupRanks[candidate.group] ?? 0;
    queues[groupRank] ??= [];
    queues[groupRank].push(candidate);
  }
  const merged = queues.map((queue) => bestOfTier(queue, count)).reduce(mergeByPreference, []);
  const [first, copies] = splitOffCopies(merged);
  return [...first, ...copies].slice(0, count);
}

/** The best `count` of one groupRank, and after them the best of their copies. */
function bestOfTier(queue: Candidate[], count: number): Candidate[] {
  return splitOffCopies(queue).flatMap((part) => part.slice(0, count));
}

/** Puts each of `others` behind every preferred hit that scores higher or matches as much of the query. */
function mergeByPreference(preferred: Candidate[], others: Candidate[]): Candidate[] {
  const merged: Candidate[] = [];
  let taken = 0;
  for (const other of others) {
    const lastBetter = preferred.findLastIndex(
      ({ score, coverage }) => score >= other.score || coverage >= other.coverage * EQUAL_COVERAGE,
    );
    merged.push(...preferred.slice(taken, lastBetter + 1), other);
    taken = Math.max(taken, lastBetter + 1);
  }
  return [...merged, ...preferred.slice(taken)];
}

/** Parts the hits on the first page of each family from the hits on its other versions and translations. */
function splitOffCopies(candidates: Candidate[]): [first: Candidate[], copies: Candidate[]] {
  const shown = new Map<number, number>();
  const parts: [Candidate[], Candidate[]] = [[], []];
  for (const candidate of candidates) {
    if (!shown.has(candidate.family)) shown.set(candidate.family, candidate.page);
    parts[shown.get(candidate.family) === candidate.page ? 0 : 1].push(candidate);
  }
  return parts;
}
