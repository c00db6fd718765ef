/** Makes one list of the search results of several sites. */
import { clip, hasLetterOrDigit } from "../../core/text.ts";
import { stemEnglish } from "../../core/words/stemming.ts";
import { isCommon } from "../../core/words/stop-words.ts";
import { wordsOf } from "../../core/words/words.ts";

/** A site that searches with Pagefind does not say how well a result matches. */
const UNKNOWN_MATCH = 0.5;

/**
 * Scores cannot be compared between sites, so results go by their `match`. Several sites often hold all of a short
 * query. Then it counts whether a heading names the query, and how well the site's other results match.
 */
const WEIGHTS = { heading: 0.3, site: 0.5 };

const MIN_EXCERPT_CHARS = 200;

export interface Result {
  site: string;
  title: string;
  heading: string;
  excerpt: string;
  match?: number;
  before?: string;
  after?: string;
  code?: string;
  more?: boolean;
}

/** Keeps each site's own order, and always takes the next result of the site whose next one is best. */
export function merged(lists: Result[][], query: string, limit: number): Result[] {
  const wanted = stemsOf(query);
  const queues = lists.map((results) => {
    const matchOf = ({ match = UNKNOWN_MATCH }: Result): number => match;
    const ofSite = results.reduce((sum, result) => sum + matchOf(result), 0) / results.length;
    return results.map((result, rank) => {
      const named = stemsOf(`${result.title} ${result.heading}`);
      const ofHeading = wanted.filter((stem) => named.includes(stem)).length / Math.max(wanted.length, 1);
      return { result, rank, worth: matchOf(result) + WEIGHTS.heading * ofHeading + WEIGHTS.site * ofSite };
    });
  });
  const taken: Result[] = [];
  while (taken.length < limit) {
    const [best] = queues
      .flatMap(([head]) => head ?? [])
      .sort((a, b) => b.worth - a.worth || a.rank - b.rank);
    if (!best) break;
    taken.push(best.result);
    queues.find(([head]) => head === best)?.shift();
  }
  return taken;
}

function stemsOf(text: string): string[] {
  const words = wordsOf(text.toLowerCase()).filter((word) => hasLetterOrDigit(word) && !isCommon(word));
  return words.map((word) => stemEnglish(word));
}

/** Each site gave its own best result the most text. Takes text from the last results until all fit in `room`. */
export function shortened(results: Result[], room: number): Result[] {
  const short = [...results];
  const excess = (): number => JSON.stringify(short).length - room;
  for (let rank = short.length - 1; rank > 0 && excess() > 0; rank--) {
    const { before, after, code, ...rest } = short[rank] as Result;
    if (before || after || code) short[rank] = { ...rest, more: true };
  }
  for (let rank = short.length - 1; rank > 0 && excess() > 0; rank--) {
    const result = short[rank] as Result;
    const excerpt = clip(result.excerpt, Math.max(MIN_EXCERPT_CHARS, result.excerpt.length - excess()));
    if (excerpt !== result.excerpt) short[rank] = { ...result, excerpt, more: true };
  }
  return short;
}
