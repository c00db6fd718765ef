/** The ranking's weights: BM25 over fields. A field's weight is what a word there is worth in words of the body. */
export const WEIGHTS = {
  /** How soon repeats of a term stop counting. */
  saturation: 1.2,
  /** How much a long passage, or a long page, is discounted. */
  passageLength: 0.5,
  pageLength: 0.5,
  heading: 4,
  /** An entry's id. */
  name: 3,
  /** The headings above a section, and the page's title. */
  ancestors: 0.7,
  /** The text of links that lead to a section. */
  links: 1,
  /** In a page's own score: its title, and its other headings. */
  title: 10,
  pageHeadings: 2,
  /** A piece of a name, such as `retry` in `max_retry_count`. */
  part: 0.7,
};

/** Impacts are whole numbers; this many steps make one. */
const IMPACT_STEPS = 13;

/** A term's stored impact, from its weighted frequency. */
export function impactOf(frequency: number): number {
  const { saturation } = WEIGHTS;
  return Math.max(1, Math.round((IMPACT_STEPS * frequency * (saturation + 1)) / (frequency + saturation)));
}

/** What one word counts in a text of `length` words, where `average` is usual. */
export function lengthFactor(length: number, average: number, discount: number): number {
  return 1 / (1 - discount + (discount * length) / average);
}
