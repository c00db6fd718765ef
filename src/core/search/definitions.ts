/** Looks up where the site defines the names in a query. */
import { ANY_SPELLING, MAX_IMPACT, STANDING } from "../format/postings.ts";
import { isIdentifier, MAX_NAME_CHARS, nameKeyOf, partsOfName } from "../words/names.ts";
import { termsOf } from "../words/terms.ts";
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

/** The words around the mention of a base class, in a signature or a sentence, and any list that follows. */
const ABOUT_BASES =
  /(?:\S+ )?(?:subclass|inherit|extends|implement|deriv|\bbases?\b).{0,160}(?:\n-.*)*|^class .*/gi;

/** Each step up to a base class costs two round trips, and each base that is tried a request in both. */
const BASES = { steps: 3, each: 4, definitions: 5 };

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
  const parts = partsOfName(name);
  const member = parts.pop() as string;
  const owner = parts.at(-1) as string;
  const under = (each: string): Promise<Definition[]> => definitionsOf(`${each}.${member}`, lookup);
  // All of these are in the member's shard.
  const underAny = async (bases: string[]): Promise<Definition[]> =>
    (await Promise.all(bases.map(under))).flat().filter(isAsTyped);
  const [namesakes, ofAny, ofOwner, anywhere] = await Promise.all([
    under(owner),
    under("_"),
    definitionsOf(parts.join("."), lookup),
    definitionsOf(member, lookup),
  ]);
  const isWithOwner = ({ page }: Definition): boolean => ofOwner.some((each) => each.page === page);
  // `zipfile.Path.name` says nothing of `pathlib.Path`.
  const own = parts.length > 1 && ofOwner.length > 0 ? namesakes.filter(isWithOwner) : namesakes;
  if (own.length > 0 || anywhere.length === 0) return own;
  let owners = [parts.join(".")];
  for (let step = 0; step < BASES.steps; step++) {
    const bases = [...new Set((await Promise.all(owners.map((each) => basesOf(each, lookup)))).flat())];
    const inherited = await underAny(bases);
    if (inherited.length > 0) return inherited;
    owners = bases
      .filter((base) => /[A-Z]/.test(base.slice(1)) || /^[A-Z]\w{3}/.test(base))
      .slice(0, BASES.each);
  }
  const guesses = [
    await underAny(basesByName(owner)),
    ofAny.filter(isWithOwner),
    await whereWritten(`${owner}.${member}`, anywhere, lookup),
    await beforeBareClass(owner, ofOwner, anywhere, lookup),
  ];
  return guesses.find((found) => found.length > 0) ?? [];
}

/** A class is often named after its base: `ModelForm` after `Form`, and `HTTPHandler` after `BaseHandler`. */
function basesByName(owner: string): string[] {
  const ends = owner.split(/(?=[A-Z][a-z])/).map((_, at, words) => words.slice(at).join(""));
  // The first is the owner itself.
  return ends.flatMap((end) => [end, `Base${end}`, `${end}Base`]).slice(1);
}

/** Those of a member's definitions whose own text gives it this owner, which may be just a variable: `app.listen`. */
async function whereWritten(name: string, definitions: Definition[], lookup: Lookup): Promise<Definition[]> {
  const pair = termsOf(name).findLast(({ kind, text }) => kind === "exact" && text.includes("."));
  const pages = (pair && (await lookup.postings(pair.text))?.pages) || [];
  return definitions.filter(
    (definition) =>
      isDeclaration(definition) &&
      pages.some(
        ({ page, passages }) =>
          page === definition.page && passages.some(({ section }) => section === definition.section),
      ),
  );
}

/** A class with no members of its own must inherit them, and a page describes a base before the classes that extend it. */
async function beforeBareClass(
  name: string,
  ofClass: Definition[],
  ofMember: Definition[],
  lookup: Lookup,
): Promise<Definition[]> {
  const [best] = ofClass.filter(isAsTyped).sort((a, b) => b.rank - a.rank);
  const before = ofMember.filter(
    (each) => isDeclaration(each) && each.page === best?.page && each.passage < best.passage,
  );
  if (!best || before.length === 0) return [];
  const { heading, more } = await lookup.index.passage(best.page, best.passage);
  return !more && (/^[A-Z]/.test(name) || heading.startsWith("class ")) ? before : [];
}

/** Whether a definition says enough to lift its passage in a query of several words. */
export function isFirm({ rank }: Definition): boolean {
  return rank >= MAX_IMPACT + STANDING.mention;
}

/** Whether a definition is in the typed spelling, and is an entry, a title or a signature. */
function isDeclaration({ rank }: Definition): boolean {
  return rank >= MAX_IMPACT + STANDING.call - 1;
}

function isAsTyped({ rank }: Definition): boolean {
  return rank >= MAX_IMPACT;
}

/** The words that may name a base class in the best definitions of `name`. */
async function basesOf(name: string, lookup: Lookup): Promise<string[]> {
  const best = (await definitionsOf(name, lookup))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, BASES.definitions);
  const passages = await Promise.all(best.map(({ page, passage }) => lookup.index.passage(page, passage)));
  return passages
    .flatMap(({ heading, title, blocks }) => [heading || title, blocks.join("\n")])
    .flatMap((text) => text.match(ABOUT_BASES) ?? [])
    .flatMap(wordsOf)
    .map((word) => partsOfName(word).at(-1) as string)
    .filter((word) => word !== name);
}
