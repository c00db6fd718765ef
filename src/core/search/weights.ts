/** The weights of the ranking. docs/search.md gives the reasons, and docs/performance.md what each is worth. */

/** Applied by the build: what a word in a field is worth in words of the text. */
export const FIELDS = {
  /** Whatever names a place: its heading, a heading or a term inside it, its page's title, and links to it. */
  name: 4,
  /** The heading that a section stands under. */
  parent: 2,
  /** The title, in the page's own score. */
  pageTitle: 10,
};

/** BM25's two constants: how soon repeats stop counting, and how much length discounts a word, from 0 to 1. */
export const BM25 = {
  passage: { saturation: 1, length: 0.5 },
  page: { saturation: 6.7, length: 0.8 },
  /** How much a page's score counts toward each of its sections'. */
  pageShare: 0.4,
};

/** Applied by the build: how likely a place is to be wanted whatever the query, as amounts added to 1. */
export const PRIORS = {
  /** For each doubling of the number of pages whose prose links to the page. */
  cited: 0.035,
  /** Release notes mention everything and explain little. */
  releaseNotes: -0.3,
  /** For a passage that only leads elsewhere: a list of links, or a heading with no text of its own. */
  signpost: -0.5,
};

/** A term that the site repeats in its passages, or uses in a heading, is a subject and counts more. */
export const EMPHASIS = { repeated: 0.3, inHeading: 0.4 };

/** What a term weighs beside a plain word, in the index and in a query. */
export const TERMS = {
  /** One of the several terms of an identifier, or a word that stands in for the typed one. */
  piece: 0.65,
  /** A stop word, a symbol, or a pair of characters in text without spaces. */
  weak: 0.3,
  character: 0.15,
};

/** Applied by a search. */
export const SCORE = {
  /** Above this, rarity counts by its root: the rarest words of a question are often just the asker's own. */
  rarityKnee: 5,
  /** What holding all of the query adds to a passage's score, as a share. */
  coverage: 0.6,
  /** The impact that a term gains where the query names a whole heading, or a name that is defined there. */
  named: 6,
  /** The impact that a term gains if the same word follows it as in the query. */
  sameOrder: 3,
  /** Past two such terms a passage is likely to quote the query, and each more adds up to this share. */
  run: 0.6,
  /** A frequent term lacks its weaker passages. Each is taken to have its page's impact, up to this. */
  unlisted: 12,
  /** The weight of all wordings joined into one query, where each alone has 1. */
  joinedWordings: 2,
  /** The query's own best hit stays in the first three if it holds this share of the query. */
  wellFound: 0.8,
  /** It stays first if it holds all of the query, and the next hit has less than this share of its score. */
  clearLead: 0.7,
  /** Once a passage is loaded: what it adds, as a share, to hold the words as typed, and again in one sentence. */
  closeness: 0.15,
};

/** What is worth showing. */
export const EXCERPT = {
  /** The share of a sentence's worth that goes to the next one. */
  neighbour: 0.75,
  /** A result's claim on the reply's characters, as a share of that of the result before it. */
  nextResult: 0.4,
};

/** Impacts are stored as whole numbers; this many steps make one. */
export const IMPACT_STEPS = 10;

/** BM25's inverse document frequency. */
export function rarityOf(count: number, total: number): number {
  return Math.log(1 + Math.max(0, total - count + 0.5) / (count + 0.5));
}
