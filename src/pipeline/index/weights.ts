/**
 * The ranking's weights: BM25 over fields. A field's weight is what a word there is worth in words of the body.
 * They were fitted together on the queries in bench/queries/.
 */
export const WEIGHTS = {
  /** How soon repeats of a term stop counting, in a passage and in a page. */
  saturation: 1,
  pageSaturation: 6.7,
  /** How much length discounts a word, from 0 to 1. */
  passageLength: 0.62,
  pageLength: 0.8,
  labelLength: 0.5,
  label: 4,
  signature: 1,
  /** A term of a definition list that has no id, and so is no section: most manuals list options so. */
  term: 4,
  /** Added for the first words of a section, which tend to say what it is about. */
  opening: 1,
  /** The heading or entry that a section stands under, and its page's title. */
  parent: 2.2,
  title: 4.3,
  /** The text of the links that lead to a section. */
  links: 3.4,
  /** In a page's own score: its title, and its other headings. */
  pageTitle: 10,
  pageLabel: 1,
  /** A piece of a name, such as `retry` in `max_retry_count`. */
  part: 0.7,
};

export const OPENING_WORDS = 25;

/** Impacts are whole numbers; this many steps make one. */
const IMPACT_STEPS = 10;

/** How much a page's score counts toward each of its sections'. */
const PAGE_SHARE = 0.4;

/** A term's stored impact on a passage, from its weighted frequency there. */
export function impactOf(frequency: number, prior: number): number {
  return inSteps(prior * saturated(frequency, WEIGHTS.saturation));
}

export function pageImpactOf(frequency: number, prior: number): number {
  return inSteps(PAGE_SHARE * prior * saturated(frequency, WEIGHTS.pageSaturation));
}

/** What one word counts in a text of `length` words, where `average` is usual. */
export function lengthFactor(length: number, average: number, discount: number): number {
  return 1 / (1 - discount + (discount * length) / average);
}

/** Release notes mention everything and explain little. */
const RELEASE_NOTES = /\brelease(?:s|[ -]notes?| \d)|\bchange ?log\b|\bwhat.s new\b/i;

/** How likely a page is to be wanted, whatever the query: more so if other pages' prose points to it. */
export function pagePrior(title: string, citingPages: number): number {
  return 1 + 0.05 * Math.log1p(citingPages) - (RELEASE_NOTES.test(title) ? 0.24 : 0);
}

/** What a passage adds to its page's prior. A list of links or a bare heading answers nothing, and a lead less often. */
export function passagePrior(isLead: boolean, linkShare: number, relativeLength: number): number {
  return (
    0.09 * Math.log1p(relativeLength) -
    0.56 * linkShare ** 2 -
    (isLead ? 0.05 : 0) -
    (relativeLength === 0 ? 0.2 : 0)
  );
}

/** What is known of a term across the site. */
export interface TermUse {
  /** The passages that hold it in their own text or heading, and the sections whose label holds it. */
  passages: number;
  labels: number;
  /** How often it occurs in all. */
  occurrences: number;
}

/**
 * How much a match on a term says. Rarity counts by its root, as the rarest words of a question are often just
 * the asker's turn of phrase; a term that the site repeats, or puts in a heading, is a subject and counts more.
 */
export function termWeightsOf(
  use: TermUse,
  allPassages: number,
  allPages: number,
  pages: number,
): [number, number] {
  const repeats = Math.max(1, (use.occurrences + 3) / (use.passages + 2));
  const subject = 1 + 0.3 * Math.log(repeats) + (use.labels > 0 ? 0.4 : 0);
  return [subject * Math.sqrt(5 * rarityOf(use.passages, allPassages)), subject * rarityOf(pages, allPages)];
}

/** BM25's inverse document frequency. */
function rarityOf(count: number, total: number): number {
  return Math.log(1 + (total - count + 0.5) / (count + 0.5));
}

function saturated(frequency: number, saturation: number): number {
  return (frequency * (saturation + 1)) / (frequency + saturation);
}

function inSteps(impact: number): number {
  return Math.max(1, Math.round(IMPACT_STEPS * impact));
}
