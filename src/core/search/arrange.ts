/** Puts results in the order that they are shown, where a site has several versions or languages. */
import type { Candidate } from "./score.ts";

/** Where a page stands. Its other versions and translations have the same `variants`. */
export type PlaceOf = (page: number) => { rank: number; variants: number };

/** A preferred hit goes before another if it holds this share of what the other holds of the query. */
const EQUAL_COVERAGE = 0.999;

/**
 * The first `count` of the candidates, which come best first. The current version and language come first unless
 * another matches more of the query, and other versions or translations of a page come last.
 */
export function arrange<T extends Candidate>(candidates: T[], placeOf: PlaceOf, count: number): T[] {
  const byRank: T[][] = [];
  for (const candidate of candidates) {
    const { rank } = placeOf(candidate.page);
    byRank[rank] ??= [];
    byRank[rank].push(candidate);
  }
  const merged = byRank
    .map((queue) => splitOffCopies(queue, placeOf).flatMap((part) => part.slice(0, count)))
    .reduce(mergeByPreference, []);
  return splitOffCopies(merged, placeOf).flat().slice(0, count);
}

/** Puts each of `others` behind every preferred hit that scores higher or matches as much of the query. */
function mergeByPreference<T extends Candidate>(preferred: T[], others: T[]): T[] {
  const merged: T[] = [];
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

/** Parts the hits on the first of a page's versions and translations from the hits on the others. */
function splitOffCopies<T extends Candidate>(candidates: T[], placeOf: PlaceOf): [first: T[], copies: T[]] {
  const shown = new Map<number, number>();
  const parts: [T[], T[]] = [[], []];
  for (const candidate of candidates) {
    const { variants } = placeOf(candidate.page);
    if (!shown.has(variants)) shown.set(variants, candidate.page);
    parts[shown.get(variants) === candidate.page ? 0 : 1].push(candidate);
  }
  return parts;
}
