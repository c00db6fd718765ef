/** Decides what each word of a query stands for on this site. */
import { MIN_PART_LENGTH } from "../format/word-lists.ts";
import { isIdentifier } from "../words/names.ts";
import { isCommon } from "../words/stop-words.ts";
import { type Term, termsOf } from "../words/terms.ts";
import { isSymbol, isUnspaced, wordsOf } from "../words/words.ts";
import type { Lookup } from "./lookup.ts";
import { SHORT_QUERY_WORDS } from "./query.ts";
import {
  completionsOf,
  compoundsWith,
  isLikelierSlip,
  MIN_TYPO_LENGTH,
  nearSpellingsOf,
  partsOfCompound,
} from "./spelling.ts";

export interface Correction {
  from: string;
  to: string;
}

export interface Understanding {
  /** The words to search for, with the repairs made. */
  words: string[];
  corrected: Correction[];
  unmatched: string[];
  /** The words that were taken for misspelt or unfinished ones. */
  repairs: string[];
}

export interface QuerySetting {
  /** The last word is still being typed. */
  endsOpen: boolean;
  /** If given, a repair must be one of these words. */
  allowed?: string[];
  /** A language that is searched writes compounds as one word. */
  hasCompounds: boolean;
  /** A page's place among the wanted languages and versions. */
  rankOf(page: number): number | undefined;
}

/** Each word that is tried costs up to three requests, and each word that stands in for it may cost one. */
const MAX_TRIED_WORDS = 6;
const MAX_STAND_INS = 6;
const MIN_PREFIX_LENGTH = 3;

/** Repairs and completes the `missing` words, and gives `lookup` the words that stand in for others. */
export async function understand(
  words: string[],
  missing: string[],
  lookup: Lookup,
  setting: QuerySetting,
): Promise<Understanding> {
  const open = setting.endsOpen ? words.at(-1) : undefined;
  const isShort = words.length <= SHORT_QUERY_WORDS;
  // A long word is the likeliest to be misspelt or to be part of a compound, and the surest to repair.
  const tried = [...new Set([...missing, ...(isShort && setting.hasCompounds ? words : [])])]
    .filter((word) => word !== open && !isUnspaced(word) && !isSymbol(word))
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_TRIED_WORDS);
  const meanings = new Map<string, Meaning | undefined>();
  await Promise.all(
    [...tried, ...(open ? [open] : [])].map(async (word) => {
      const isCompleted = word === open && (await completeOpenWord(word, lookup));
      meanings.set(word, isCompleted ? { searched: word } : await meaningOf(word, lookup, setting));
    }),
  );
  return {
    words: words.flatMap((word) => (meanings.get(word) ? wordsOf(meanings.get(word)?.searched ?? "") : word)),
    corrected: missing.flatMap((from) => {
      const to = meanings.get(from)?.shown;
      return to ? { from, to } : [];
    }),
    unmatched: withWholeRuns(
      words,
      // A name that is near another is still not that one.
      missing.filter((word) => !meanings.get(word) || (isIdentifier(word) && meanings.get(word)?.shown)),
    ),
    repairs: [...meanings.values()].flatMap((meaning) => meaning?.repairs ?? []),
  };
}

/** What to search for in a word's place, and what to tell the caller, if that counts as a correction. */
interface Meaning {
  searched: string;
  shown?: string;
  repairs?: string[];
}

async function completeOpenWord(word: string, lookup: Lookup): Promise<boolean> {
  const name = termsOf(word).findLast(({ kind }) => kind === "word")?.text ?? "";
  if (name.length < 2 || isUnspaced(name)) return false;
  return addStandIns(name, await completionsOf(name, lookup.index), lookup).length > 0;
}

/** Tries the first name of a word that the site lacks, such as `drpi` of `hose.drpi`. */
async function meaningOf(word: string, lookup: Lookup, setting: QuerySetting): Promise<Meaning | undefined> {
  const { index } = lookup;
  const names = termsOf(word).filter(({ kind }) => kind === "word");
  const lists = await Promise.all(names.map((name) => lookup.listsOf(name)));
  const lacking = names.find((_, at) => lists[at]?.length === 0);
  const name = lacking ?? names[0];
  if (!name || name.text.length < MIN_PREFIX_LENGTH || isCommon(name.text) || /\d/.test(name.text))
    return undefined;
  const at = word.toLowerCase().lastIndexOf((name.written ?? name.text).toLowerCase());
  const typed = word.slice(at, at + (name.written ?? name.text).length);
  const respelt = (text: string): string => word.slice(0, at) + text + word.slice(at + typed.length);
  // An acronym that the site lacks is another thing than the one that it has, however alike they are.
  const isAcronym = /^\p{Lu}+s?$|^\p{Lu}[\p{Lu}_]+$/u.test(typed) && !typed.includes("_");
  if (at < 0 || isAcronym) return undefined;
  const stem = lookup.keysOf(name).find((key) => key.length >= MIN_PART_LENGTH);
  const [compounds = [], longer = [], spellings = []] = await Promise.all<string[]>([
    setting.hasCompounds && stem ? compoundsWith(stem, index) : [],
    lacking ? completionsOf(name.text, index) : [],
    lacking && name.text.length >= MIN_TYPO_LENGTH ? nearSpellingsOf(name.text, index) : [],
  ]);
  const isAllowed = (repair: string): boolean => setting.allowed?.includes(repair) ?? true;
  const isSlip = longer.length > 0 && (await isLikelierSlip(name.text, index));
  const completions = isSlip ? [] : longer.filter(isAllowed);
  const standIns = addStandIns(name.text, [...completions, ...compounds], lookup);
  const repairs = standIns.filter((standIn) => !compounds.includes(standIn));
  if (standIns.length > 0)
    return lacking && { searched: word, shown: completions[0] && respelt(completions[0]), repairs };
  const repair = await mostWanted(spellings.filter(isAllowed), lookup, setting);
  const parts = lacking && !repair && setting.hasCompounds ? await partsOfCompound(name.text, index) : [];
  const text = repair ?? parts.join(" ");
  return text
    ? { searched: respelt(text), shown: respelt(text), repairs: repair ? [repair] : [] }
    : undefined;
}

/** Gives those of the words that now stand in for `text`. */
function addStandIns(text: string, words: string[], lookup: Lookup): string[] {
  // The forms of one word share a stem, and take one place.
  const byStem = new Map(
    words.toReversed().map((word) => [lookup.keysOf(termsOf(word)[0] as Term)[0], word]),
  );
  const kept = new Set(byStem.values());
  const standIns = [...new Set(words)].filter((word) => kept.has(word)).slice(0, MAX_STAND_INS);
  if (standIns.length > 0) lookup.addStandIns(text, standIns);
  return standIns;
}

/** The commonest of the words that occur in the most wanted language and version. */
async function mostWanted(
  words: string[],
  lookup: Lookup,
  { rankOf }: QuerySetting,
): Promise<string | undefined> {
  let best = { word: undefined as string | undefined, rank: Infinity };
  for (const word of words.slice(0, MAX_STAND_INS)) {
    const lists = await lookup.listsOf(termsOf(word)[0] as Term);
    const ranks = lists.flatMap(({ pages }) => pages.map(({ page }) => rankOf(page) ?? Infinity));
    const rank = ranks.reduce((least, each) => Math.min(least, each), Infinity);
    if (rank < best.rank) best = { word, rank };
    if (rank === 0) break;
  }
  return best.word;
}

/** Unspaced text has no words to name, so a run of it is unmatched as a whole if the site has no pair of it. */
function withWholeRuns(words: string[], unmatched: string[]): string[] {
  const named = unmatched.filter((word) => !isUnspaced(word));
  for (let start = 0; start < words.length; start++) {
    if (!isUnspaced(words[start] ?? "")) continue;
    // A run's words are a character, then a pair and its second character, and so on.
    let end = start;
    while (words[end + 1] === `${words[end]}${words[end + 2]}`) end += 2;
    const run = words.slice(start, end + 1);
    const pieces = run.length > 1 ? run.filter((_, at) => at % 2 === 1) : run;
    if (pieces.every((piece) => unmatched.includes(piece)))
      named.push(run.filter((_, at) => at % 2 === 0).join(""));
    start = end;
  }
  return [...new Set(named)];
}
