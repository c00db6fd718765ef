import { RARITY_STEP } from "../format/postings.ts";
import type { Tiers } from "../tools/filters.ts";
import type { FoundTerm } from "./lookup.ts";

/** A section that matches, by its best passage. */
export interface Candidate {
  passage: number;
  page: number;
  family: number;
  group: number;
  score: number;
  /** The summed importance of the query's terms that it holds. */
  coverage: number;
}

/** How much a page's score counts toward each of its sections'. */
const PAGE_SHARE = 0.7;

interface Tally extends Candidate {
  section: number;
  matches: boolean;
  /** The last term that was added, and what it gave: a term's two lists count once. */
  term: number;
}

/** How much finding a term says: its weight in the query times its rarity on the site. */
export function importanceOf({ weight, lists }: FoundTerm): number {
  return lists.length === 0 ? 0 : weight * RARITY_STEP * Math.min(...lists.map((list) => list.rarity));
}

/** Adds up the stored weights of the terms, and gives each matching section once, the best first. */
export function scoreSections(terms: FoundTerm[], tiers: Tiers): Candidate[] {
  const passages = new Map<number, Tally>();
  const pageScores = new Map<number, number>();
  terms.forEach((found, term) => {
    const importance = importanceOf(found);
    for (const list of found.lists) {
      const pageImportance = found.weight * RARITY_STEP * list.pageRarity;
      for (const { page, group, family, impact: pageImpact, passages: postings } of list.pages) {
        if (tiers[group] === undefined) continue;
        pageScores.set(page, (pageScores.get(page) ?? 0) + pageImportance * pageImpact);
        for (const { passage, section, impact } of postings) {
          let tally = passages.get(passage);
          if (!tally) {
            tally = {
              passage,
              section,
              page,
              family,
              group,
              score: 0,
              coverage: 0,
              matches: false,
              term: -1,
            };
            passages.set(passage, tally);
          }
          if (tally.term === term) continue;
          tally.term = term;
          tally.score += importance * impact;
          tally.coverage += importance;
          tally.matches ||= !found.supporting;
        }
      }
    }
  });
  const sections = new Map<number, Tally>();
  for (const tally of passages.values()) {
    tally.score += PAGE_SHARE * (pageScores.get(tally.page) ?? 0);
    const best = sections.get(tally.section);
    if (tally.matches && (!best || byScore(tally, best) < 0)) sections.set(tally.section, tally);
  }
  return [...sections.values()].sort(byScore);
}

export function byScore(a: Candidate, b: Candidate): number {
  return b.score - a.score || a.passage - b.passage;
}
