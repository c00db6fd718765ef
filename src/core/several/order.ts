/** Decides which site's hits come first. docs/reference/tools.md gives the rules. */
import type { SiteHit } from "../tools/docs/search-documentation.ts";
import { isCommon } from "../words/stop-words.ts";
import { wordsOf } from "../words/words.ts";
import type { JoinedOutcome, JoinedSearch, Wordings } from "./joined-search.ts";
import { type Naming, namedIn } from "./naming.ts";
import type { SiteContext, SitesCall } from "./site-context.ts";

export type Hits = SiteHit<SiteContext>[];

/** Pagefind does not say how much of the query a result holds. */
const UNKNOWN_MATCH = 0.5;

/** In "fastify logger with pino", the first name is the likelier subject. */
const FIRST_NAMED = 1.5;

/** How much more of a query another site must hold for a name in it to count as an ordinary word. */
const CLEARLY_MORE = 0.05;

/** The share of the results that other sites can take from a named one, if they hold more of the query. */
const OTHERS_SHARE = 0.4;

export const NOTHING: JoinedOutcome = {
  hits: [],
  unmatched: [],
  corrected: [],
  isPhraseMissed: false,
  rangesIn: () => [],
};

/** The hits of the sites that the query names come first, unless it uses their names as ordinary words. */
export async function ranked(
  search: JoinedSearch,
  typed: Wordings,
  namings: Naming[],
  call: SitesCall,
): Promise<JoinedOutcome> {
  const here = namings.filter(({ sites }) => call.sites.some(({ label }) => sites.includes(label.site)));
  const meant = here.some(({ isSure }) => isSure) ? here.filter(({ isSure }) => isSure) : here;
  const [first] = meant;
  if (!first) return search.run(typed, () => 1);
  const names = meant.flatMap(({ sites }) => sites);
  const isNamed = ({ label }: SiteContext): boolean => names.includes(label.site);
  const ofNamed = (site: SiteContext): number =>
    first.sites.includes(site.label.site) ? FIRST_NAMED : Number(isNamed(site));
  const ofOthers = (site: SiteContext): number => Number(!isNamed(site));
  const hasOthers = !call.sites.every(isNamed);
  const withoutNames = (text: string): string => namedIn(text, first.sites, call.titles).rest;
  const text = withoutNames(typed.text);
  if (hasOthers && !first.isSure) {
    // Alternatives are left out here, as every site holds all of a general one.
    const [asWord, own, others] = await Promise.all([
      bestMatch(search, first.written, ofOthers),
      bestMatch(search, text, ofNamed),
      bestMatch(search, typed.text, ofOthers),
    ]);
    // A site holds its own name, whether a passage says it or not.
    const words = wordsOf(text).filter((word) => !isCommon(word.toLowerCase())).length;
    const ownWithName = (own * words + 1) / (words + 1);
    if (asWord > 0 && others > ownWithName + CLEARLY_MORE)
      return search.run(typed, (site) => (isNamed(site) ? 1 / FIRST_NAMED : 1));
  }
  const [own, others] = await Promise.all([
    search.run({ ...typed, text, alternatives: typed.alternatives?.map(withoutNames) }, ofNamed),
    hasOthers ? search.run(typed, ofOthers) : NOTHING,
  ]);
  return { ...own, hits: withOthers(own.hits, others.hits, typed.limit) };
}

async function bestMatch(
  search: JoinedSearch,
  text: string,
  factorOf: (site: SiteContext) => number,
): Promise<number> {
  const { hits } = await search.run({ text, limit: 3 }, factorOf);
  return Math.max(0, ...hits.map(({ match = 0 }) => match));
}

/** Other sites fill the places that are left, and take the last ones if they hold more of the query. */
function withOthers(own: Hits, others: Hits, limit: number): Hits {
  const hits = [...own];
  const taken: Hits = [];
  for (const other of others) {
    const isFull = hits.length + taken.length >= limit;
    const isBetter =
      taken.length < Math.floor(OTHERS_SHARE * limit) && (other.match ?? 0) > (hits.at(-1)?.match ?? 0);
    if (isFull && !isBetter) break;
    if (isFull) hits.pop();
    taken.push(other);
  }
  return inOrder([...hits, ...taken]);
}

/** Scores share out a reply's characters, and those of two searches cannot be compared. So none exceeds the one before. */
function inOrder(hits: Hits): Hits {
  let score = Number.POSITIVE_INFINITY;
  return hits.map((hit) => {
    score = Math.min(score, hit.score);
    return { ...hit, score };
  });
}

/** A Pagefind site has no index to join. Its hits take turns with the others that match well. */
export function withPagefindHits(hits: Hits, more: Hits, named: Set<string>): Hits {
  const placeOf = ({ context, match = UNKNOWN_MATCH }: Hits[number], rank: number): number =>
    rank + (named.has(context.label.site) ? 0 : 100) + (match < UNKNOWN_MATCH ? 50 : 0);
  const scale = (hits[0]?.score ?? 1) / (more[0]?.score || 1);
  const placed = [hits, more.map((hit) => ({ ...hit, score: hit.score * scale }))].flatMap((list) =>
    list.map((hit, rank) => ({ hit, place: placeOf(hit, rank) })),
  );
  return inOrder(placed.sort((a, b) => a.place - b.place).map(({ hit }) => hit));
}
