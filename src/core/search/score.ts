import { type PagePosting, WHOLE_LABEL } from "../format/postings.ts";
import type { GroupRanks } from "./group-ranks.ts";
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

/** What holding all of the query, rather than next to none of it, adds to a passage's score, as a share. */
const COVERAGE_BONUS = 0.6;

/** The impact that a term gains if the query names the whole of the heading that it is in. */
const WHOLE_LABEL_IMPACT = 6;

/** A passage's running sums. */
interface Totals extends Candidate {
  section: number;
  matches: boolean;
  /** The importance of the terms in its heading, and the share of the heading that they make up. */
  inLabel: number;
  labelShare: number;
  /** The last term that was added: a term's lists count once. */
  term?: FoundTerm;
}

/** How much finding a term says: its weight in the query times its weight on the site. */
export function importanceOf({ weight, lists }: FoundTerm): number {
  return lists.length === 0 ? 0 : weight * Math.min(...lists.map((list) => list.weight));
}

/** Adds up the stored weights of the terms, and gives each matching section once, the best first. */
export function scoreSections(terms: FoundTerm[], groupRanks: GroupRanks): Candidate[] {
  const passages = new Map<number, Totals>();
  const pageScores = new Map<number, number>();
  for (const term of terms) {
    for (const { pages, pageWeight } of term.lists) {
      for (const posting of pages) {
        if (groupRanks[posting.group] === undefined) continue;
        pageScores.set(
          posting.page,
          (pageScores.get(posting.page) ?? 0) + term.weight * pageWeight * posting.impact,
        );
        addPassages(term, posting, passages);
      }
    }
  }
  const whole = terms.reduce((sum, term) => sum + importanceOf(term), 0);
  const sections = new Map<number, Totals>();
  for (const totals of passages.values()) {
    totals.score *= 1 + (COVERAGE_BONUS * totals.coverage) / whole;
    totals.score +=
      WHOLE_LABEL_IMPACT * totals.inLabel * Math.min(1, totals.labelShare) +
      (pageScores.get(totals.page) ?? 0);
    const best = sections.get(totals.section);
    if (totals.matches && (!best || byScore(totals, best) < 0)) sections.set(totals.section, totals);
  }
  return [...sections.values()].sort(byScore);
}

function addPassages(
  term: FoundTerm,
  { page, group, family, passages }: PagePosting,
  byPassage: Map<number, Totals>,
): void {
  const importance = importanceOf(term);
  for (const { passage, section, impact, labelShare } of passages) {
    const totals = byPassage.get(passage) ?? {
      passage,
      section,
      page,
      family,
      group,
      score: 0,
      coverage: 0,
      matches: false,
      inLabel: 0,
      labelShare: 0,
    };
    if (totals.term === term) continue;
    byPassage.set(passage, totals);
    totals.term = term;
    totals.score += importance * impact;
    totals.coverage += importance;
    totals.matches ||= !term.supporting;
    if (labelShare === 0) continue;
    totals.inLabel += importance;
    totals.labelShare += labelShare / WHOLE_LABEL;
  }
}

function byScore(a: Candidate, b: Candidate): number {
  return b.score - a.score || a.passage - b.passage;
}
