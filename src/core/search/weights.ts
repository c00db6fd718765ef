/** Every number that decides the order of results. docs/search.md gives the reasons. */

/** Applied by the build: BM25 over fields. A field's weight is what a word there is worth in words of the text. */
export const FIELDS = {
  heading: 4,
  /** The parameters of an API entry, and its id, which often holds the qualified name. */
  signature: 1,
  /** A heading without an id, or a term of a definition list, inside a section. */
  subheading: 4,
  /** Added for the first words of a section, which tend to say what it is about. */
  opening: 1,
  /** The heading that a section stands under, and its page's title. */
  parent: 2.2,
  title: 4.3,
  /** The text of the links that lead to a section. */
  links: 3.4,
  /** The title, in the page's own score. */
  pageTitle: 10,
  /** A piece of a name, such as `retry` in `max_retry_count`, beside the whole name. */
  part: 0.7,
};

/** BM25's two constants: how soon repeats stop counting, and how much length discounts a word, from 0 to 1. */
export const BM25 = {
  passage: { saturation: 1, length: 0.62 },
  page: { saturation: 6.7, length: 0.8 },
  heading: { length: 0.5, usualWords: 3 },
  /** How much a page's score counts toward each of its sections'. */
  pageShare: 0.4,
};

/** Applied by the build: how likely a place is to be wanted whatever the query, as amounts added to 1. */
export const PRIORS = {
  /** For each doubling of the number of pages whose prose links to the page. */
  cited: 0.035,
  /** Release notes mention everything and explain little. */
  releaseNotes: -0.3,
  /** The text at the top of a page answers less often than a section does. */
  top: -0.05,
  /** For a passage that is all links, such as a table of contents. */
  linkList: -0.56,
  /** For the logarithm of a passage's length, and for a heading with no text of its own. */
  length: 0.09,
  empty: -0.45,
};

/** A term that the site repeats in its passages, or uses in a heading, is a subject and counts more. */
export const EMPHASIS = { repeated: 0.3, inHeading: 0.4 };

/** What a term of the query weighs. An identifier or unspaced text yields several terms, so each weighs less. */
export const QUERY = {
  plain: 1,
  word: 0.7,
  part: 0.6,
  exact: 0.65,
  /** Two words tried as one, such as `filename` for "file name". */
  joined: 0.7,
  common: 0.3,
  pair: 0.33,
  character: 0.13,
  /** A word that stands in for the typed one: a synonym, a completion, or a compound that holds it. */
  standIn: 0.7,
};

/** Applied by a search. */
export const SCORE = {
  /** Above this, rarity counts by its root: the rarest words of a question are often just the asker's own. */
  rarityKnee: 5,
  /** What holding all of the query adds to a passage's score, as a share. */
  coverage: 0.6,
  /** The impact that a term gains if the query names the whole of the heading that it is in. */
  wholeHeading: 6,
  /** The impact that a term gains if the same word follows it as in the query. */
  sameOrder: 3,
  /** Past `runAfter` such terms a passage is likely to quote the query, and each more adds up to this share. */
  run: 0.6,
  runAfter: 2,
  /**
   * A frequent term lacks its weaker passages. On a page where it has `surePage` as its impact, each other passage
   * is taken to hold it, with the impact `unlisted`. On a page that says less about it, that counts in proportion.
   */
  surePage: 15,
  unlisted: 10,
  /** The weight of all wordings joined into one query, and of each alternative, where the query has 1. */
  joinedWordings: 2,
  alternative: 0.7,
  /** The power of each wording's scores before they are added, so that its best hits count most. */
  sharpness: 2,
  /** The query's own best hit stays in the first three if it holds this share of the query. */
  wellFound: 0.8,
  /** It stays first if it holds all of the query, and the next hit has less than this share of its score. */
  clearLead: 0.7,
  /** The impact that a name among other words gains where it is defined. */
  defined: 6,
  /** Once a passage is loaded: what it adds, as a share, to hold the query's words as typed, and in one sentence. */
  asTyped: 0.15,
  together: 0.15,
};

/** What a piece of a passage is worth showing. */
export const EXCERPT = {
  /** A term that the heading names, and what the opening gains from such terms. */
  named: 0.25,
  opening: 0.3,
  /** The power by which a term counts less the more pieces have it. */
  spread: 0.5,
  /** For each pair of neighbouring words that it shares with the query. */
  pair: 0.3,
  /** The share of a piece's worth that goes to the next piece, and to the one before. */
  following: 0.75,
  preceding: 0.5,
  /** A result's claim on the reply's characters: its score to this power, times more for the first and the next. */
  steep: 3,
  first: 3,
  next: 1.3,
};

/** Impacts are stored as whole numbers; this many steps make one. */
export const IMPACT_STEPS = 10;

/** BM25's inverse document frequency. */
export function rarityOf(count: number, total: number): number {
  return Math.log(1 + Math.max(0, total - count + 0.5) / (count + 0.5));
}
