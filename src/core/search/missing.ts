/** Tells which words and names of a query the site lacks. */
import { BLOCK } from "../format/passages.ts";
import { lettersOf, startLabel } from "../format/word-lists.ts";
import { isIdentifier, partsOfName } from "../words/names.ts";
import { isCommon } from "../words/stop-words.ts";
import { type Term, termsOf } from "../words/terms.ts";
import { isSymbol } from "../words/words.ts";
import { definitionsOf, memberDefinitionsOf } from "./definitions.ts";
import type { Lookup } from "./lookup.ts";
import { isLeftOut, joinedPair } from "./query.ts";
import type { Passage } from "./search-index.ts";

/** The words of a query that the site does not have as they stand. */
export async function missingWords(words: string[], lookup: Lookup): Promise<string[]> {
  const joined = joinedPair(words);
  const [isJoined, ...found] = await Promise.all([
    joined && hasAll(termsOf(joined), lookup),
    ...words.map((word) => isLeftOut(word, words) || hasWord(word, lookup)),
  ]);
  return isJoined ? [] : [...new Set(words.filter((_, at) => !found[at]))];
}

async function hasAll(terms: Term[], lookup: Lookup): Promise<boolean> {
  const has = async (term: Term): Promise<boolean> =>
    isCommon(term.text) || lookup.standIns.has(term.text) || (await lookup.listsOf(term)).length > 0;
  return (await Promise.all(terms.map(has))).every(Boolean);
}

async function hasWord(word: string, lookup: Lookup): Promise<boolean> {
  const terms = termsOf(word);
  const ofKind = (wanted: Term["kind"]): Term[] => terms.filter(({ kind }) => kind === wanted);
  if (isSymbol(word)) return !lookup.index.isExact || hasAll(terms, lookup);
  // `--force` is not the word "force".
  if (/^-\D|\+$/.test(word))
    return hasAll(
      ofKind("exact").filter(({ text }) => !isSymbol(text)),
      lookup,
    );
  // The site may write `read-only` and `10MB` as two words.
  const isLoose = /^\p{L}+(?:-\p{L}+)+$|^\d+\p{L}{1,3}$/u.test(word) && ofKind("part").length > 0;
  if (!(await hasAll(ofKind("word"), lookup))) return isLoose && hasAll(ofKind("part"), lookup);
  if (!isIdentifier(word) || lookup.standIns.has(terms[0]?.text ?? "")) return true;
  const parts = partsOfName(word);
  if (parts.length === 1 || (await mayBeOnOlderPages(ofKind("word"), lookup))) return true;
  if ((await definitionsOf(word, lookup)).length > 0) return true;
  const members = parts.slice(1).map((_, at) => hasMember(parts.slice(0, at + 2), lookup));
  return (await Promise.all(members)).every(Boolean);
}

/** An index without definitions cannot tell that a name is absent, if its pages have all of the name's parts. */
async function mayBeOnOlderPages(parts: Term[], lookup: Lookup): Promise<boolean> {
  const lists = await Promise.all(parts.map((term) => lookup.listsOf(term)));
  const areOlder = lists
    .filter((ofTerm) => ofTerm.length > 0)
    .map((ofTerm) =>
      ofTerm.some(({ pages }) => pages.some(({ page }) => !lookup.index.hasDefinitions(page))),
    );
  return areOlder.length > 0 && areOlder.every(Boolean);
}

/** Whether a passage has a name only in its owner's code, as where an interface shows a member that has no comment. */
export function isDeclaredIn({ heading, blocks }: Passage, name: string): boolean {
  const [owner = "", member = ""] = partsOfName(name).slice(-2);
  if (!/^\w+$/.test(member) || !/^\w+$/.test(owner)) return false;
  const opening = new RegExp(
    `\\b(?:interface|class|namespace|enum|struct|type) ${owner}\\b|\\b${owner} \\{`,
    "i",
  );
  const declared = new RegExp(`(?<![\\w.(])${member}(?:\\??[:(<,;]| [=}]|$)`, "m");
  const isOwners = heading.toLowerCase() === owner.toLowerCase();
  return blocks.some((block) => {
    const start = isOwners ? 0 : block.search(opening);
    return (
      block[0] === BLOCK.code &&
      start >= 0 &&
      declared.test(block.slice(start + 1).split(/\n}|(?<= })\n(?! )/)[0] ?? "")
    );
  });
}

/** Whether the site writes or defines the last of these names as a member of the one before. */
async function hasMember(parts: string[], lookup: Lookup): Promise<boolean> {
  const pair = parts.slice(-2);
  const written = termsOf(pair.join(".")).filter(({ kind, text }) => kind === "exact" && text.includes("."));
  return (
    (await hasAll(written, lookup)) ||
    (await memberDefinitionsOf(parts.join("."), lookup)).length > 0 ||
    // The site may write `Node.js` as `nodejs`.
    (pair[1] === "js" && hasAll(termsOf(pair.join("")), lookup))
  );
}

/**
 * The names among `words` of which the site has only the stem: `get_items` finds `get_item`, but it is another name.
 * The site's list of words tells the two apart. It is loaded only for a name that none of the passages has.
 */
export async function nearlyMissingNames(
  words: string[],
  passages: Passage[],
  lookup: Lookup,
): Promise<string[]> {
  const names = words.filter((word) => isIdentifier(word) && partsOfName(word).length === 1);
  if (names.length === 0) return [];
  const text = lettersOf(
    passages.flatMap(({ title, heading, blocks }) => [title, heading, ...blocks]).join(" "),
  );
  const lacking = await Promise.all(
    names.map((name) => !text.includes(lettersOf(name)) && hasOnlyItsStem(termsOf(name)[0], lookup)),
  );
  return names.filter((_, at) => lacking[at]);
}

async function hasOnlyItsStem(name: Term | undefined, lookup: Lookup): Promise<boolean> {
  if (!name?.written || lookup.standIns.has(name.text)) return false;
  const typed = lettersOf(name.text);
  const [stem = ""] = lookup.keysOf(name);
  if (stem === typed) return false;
  const forms = (await lookup.index.words([startLabel(typed)])).filter(
    ({ letters }) =>
      letters.startsWith(stem.slice(0, -1)) && lookup.keysOf({ text: letters, kind: "word" })[0] === stem,
  );
  return forms.length > 0 && forms.every(({ letters }) => letters !== typed);
}
