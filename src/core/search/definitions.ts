/** Looks up where the site defines the names in a query. */
import { ANY_SPELLING, MAX_IMPACT, STANDING } from "../format/postings.ts";
import { isIdentifier, MAX_NAME_CHARS, nameKeyOf, partsOfName } from "../words/names.ts";
import { wordsOf } from "../words/words.ts";
import type { Lookup } from "./lookup.ts";

/** A passage that defines a name. */
export interface Definition {
  page: number;
  passage: number;
  section: number;
  boost: number;
  /** Its place among the name's definitions, as a whole number below `RANKS`. The highest comes first. */
  rank: number;
}

/** Each standing has two ranks. All those in the typed spelling are above those in another. */
export const RANKS = 2 * MAX_IMPACT;

/** The words around the mention of a base class, in a signature or a sentence. */
const ABOUT_BASES = /(?:\S+ )?(?:subclass|inherit|extends|implement|deriv|\bbases?\b).{0,160}|^class .*/gis;

/** Each step up to a base class costs two round trips, and each base that is tried a request in both. */
const BASES = { steps: 3, each: 4 };

/** The definitions of a name as it is typed, which may be only its last parts. */
export async function definitionsOf(name: string, lookup: Lookup): Promise<Definition[]> {
  if (name.length > MAX_NAME_CHARS) return [];
  const { key, beside, spelling } = nameKeyOf(name);
  const postings = await lookup.postings(key, beside);
  return (postings?.pages ?? []).flatMap(({ page, boost, passages }) =>
    passages.flatMap(({ passage, section, impact, followers }) => {
      const isAsTyped = followers === spelling || followers === ANY_SPELLING;
      // A row that begins with an ordinary word in another case is seldom about that word.
      if (!isAsTyped && impact <= STANDING.label && !isIdentifier(name)) return [];
      return { page, passage, section, boost, rank: impact + (isAsTyped ? MAX_IMPACT : 0) - 1 };
    }),
  );
}

/** The definitions of a qualified name's member, also where the site has it under fewer owners, or under a base. */
export async function memberDefinitionsOf(name: string, lookup: Lookup): Promise<Definition[]> {
  const [owner = "", member = ""] = partsOfName(name).slice(-2);
  const under = (each: string): Promise<Definition[]> => definitionsOf(`${each}.${member}`, lookup);
  const [own, ofAny, ofOwner, anywhere] = await Promise.all([
    under(owner),
    under("_"),
    definitionsOf(owner, lookup),
    definitionsOf(member, lookup),
  ]);
  if (own.length > 0 || anywhere.length === 0) return own;
  let owners = [partsOfName(name).slice(0, -1).join(".")];
  for (let step = 0; step < BASES.steps; step++) {
    const bases = [...new Set((await Promise.all(owners.map((each) => basesOf(each, lookup)))).flat())];
    // All of these are in the member's shard.
    const inherited = (await Promise.all(bases.map(under))).find((each) => each.some(isAsTyped));
    if (inherited) return inherited;
    owners = bases
      .filter((base) => /[A-Z]/.test(base.slice(1)) || /^[A-Z]\w{3}/.test(base))
      .slice(0, BASES.each);
  }
  return ofAny.filter(({ page }) => ofOwner.some((each) => each.page === page));
}

/** Whether a definition says enough to lift its passage in a query of several words. */
export function isFirm({ rank }: Definition): boolean {
  return rank >= MAX_IMPACT + STANDING.mention;
}

function isAsTyped({ rank }: Definition): boolean {
  return rank >= MAX_IMPACT;
}

/** The words that may name a base class in the definition of `name`. */
async function basesOf(name: string, lookup: Lookup): Promise<string[]> {
  const [best] = (await definitionsOf(name, lookup)).sort((a, b) => b.rank - a.rank);
  if (!best) return [];
  const { heading, title, blocks } = await lookup.index.passage(best.page, best.passage);
  return [heading || title, blocks.join(" ")]
    .flatMap((text) => text.match(ABOUT_BASES) ?? [])
    .flatMap(wordsOf)
    .map((word) => partsOfName(word).at(-1) as string)
    .filter((word) => word !== name);
}
