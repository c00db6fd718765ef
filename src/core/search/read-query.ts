import { isIdentifier, KIND, partsOfName } from "../words/names.ts";
import { type Stemmer, stemEnglish, writesCompounds } from "../words/stemming.ts";
import { isStopWord } from "../words/stop-words.ts";
import { termsOf } from "../words/terms.ts";
import { wordsOf } from "../words/words.ts";
import { type Definition, definitionsOf, isFirm, memberDefinitionsOf } from "./definitions.ts";
import type { GroupRanks } from "./group-ranks.ts";
import { type FoundTerm, Lookup } from "./lookup.ts";
import { missingWords } from "./missing.ts";
import { parseQuery, phrasesOf } from "./query.ts";
import type { Wording } from "./score.ts";
import type { SearchCode, SearchIndex } from "./search-index.ts";
import { applySynonyms } from "./synonyms.ts";
import { type Understanding, understand } from "./understand.ts";
import { addWordForms } from "./word-forms.ts";

export interface SearchRequest {
  text: string;
  /** Other wordings of the same question. */
  alternatives?: string[];
  limit: number;
  groupRanks: GroupRanks;
  /** Only these pages: their paths, each with its id in the index where the index tells it. */
  within?: Map<string, number | undefined>;
  /** Only the pages whose ids pass this test. */
  accepts?: (page: number) => boolean;
  /** Give each page once, by its best section. */
  onePerPage?: boolean;
  /** The last word is still being typed, and matches the words that start with it. */
  endsOpen?: boolean;
}

/** A query, with all that the index holds for it. */
export interface QueryReading extends Understanding {
  lookup: Lookup;
  /** The query's own comes first. */
  wordings: Wording[];
  /** If the whole query is a name, where that is defined. */
  definitions: Definition[];
}

/**
 * Looks up the query and its other wordings, and repairs the query where the site lacks a word. With `allowed`, a
 * repair must be one of those words.
 */
export async function readQuery(
  index: SearchIndex,
  { text, alternatives = [], limit, groupRanks, within, accepts, endsOpen = false }: SearchRequest,
  code: SearchCode,
  allowed?: string[],
): Promise<QueryReading> {
  const load = async (langs: string[]): Promise<Stemmer[]> => {
    const used = [...new Set(langs)].filter((lang) => index.stemmers.includes(lang));
    const stemmers = await Promise.all(
      used.map((lang) => (lang === "en" ? stemEnglish : code.stemmer(lang))),
    );
    return stemmers.filter((stemmer) => stemmer !== undefined);
  };
  const bestRank = Math.min(...groupRanks.map((rank) => rank ?? Infinity));
  const preferred = [...new Set(index.languages.filter((_, group) => groupRanks[group] === bestRank))].slice(
    0,
    3,
  );
  const searched = index.languages.filter((_, group) => groupRanks[group] !== undefined);
  // A phrase or a filter may leave only passages where a frequent word is weak.
  const thorough = !!within || !!accepts || phrasesOf(text).length > 0 || !groupRanks.includes(0);
  const lookup = new Lookup(index, await load([...preferred, "en"]), thorough);
  const typed = wordsOf(text);
  const others = [...applySynonyms(typed, lookup), ...alternatives.map(wordsOf)];
  const findAll = (own: string[]): Promise<Wording[]> =>
    Promise.all([own, ...others].map((words, at) => wordingOf(words, endsOpen && at === 0, lookup)));
  await addWordForms([typed, ...others].flat(), preferred, lookup);
  // All the terms' shards are asked for in one round.
  let [missing, [own]] = await Promise.all([
    missingWords(typed, lookup),
    findAll(typed),
    namedBy(text, lookup),
  ]);
  const isScarce = ({ lists }: FoundTerm): boolean =>
    lists.length > 0 && lists.every(({ pages }) => pages.length < limit);
  if (new Set(index.languages).size > 1 && (missing.length > 0 || own?.terms.some(isScarce))) {
    // The word may be on a page in another language, whose stemmer is loaded only now.
    lookup.stemmers = await load([...preferred, "en", ...(missing.length > 0 ? index.stemmers : searched)]);
    await addWordForms(await missingWords(typed, lookup), searched, lookup);
    missing = await missingWords(typed, lookup);
  }
  const understood = await understand(typed, missing, lookup, {
    endsOpen,
    allowed,
    hasCompounds: index.isExact && preferred.some(writesCompounds),
    rankOf: (page) => groupRanks[index.placeOf(page)[0]],
  });
  const repaired = understood.corrected.reduce((all, { from, to }) => all.replace(from, () => to), text);
  const [wordings, definitions] = await Promise.all([findAll(understood.words), namedBy(repaired, lookup)]);
  return { lookup, wordings, definitions, ...understood };
}

async function wordingOf(words: string[], endsOpen: boolean, lookup: Lookup): Promise<Wording> {
  const named = [...new Set(words)].filter(isIdentifier);
  const [terms, ...definitions] = await Promise.all([
    lookup.find(parseQuery(words, endsOpen)),
    ...named.map((name) => definitionsOf(name, lookup)),
  ]);
  const names = named.map((name, at) => {
    const texts = termsOf(name).map(({ text }) => text);
    const own = terms.filter(({ text }) => texts.includes(text));
    return {
      importance: own.reduce((sum, { importance }) => sum + importance, 0),
      definitions: definitions[at]?.filter(isFirm) ?? [],
    };
  });
  return { terms, names };
}

/** A compiler or a build tool is given a name as `-DNAME`, and the docs define the name alone. */
const DEFINE_FLAG = /^-D(?=\w+[._A-Z])/;

/** A query for a version, such as "release 3.2" or "v3.2.1". */
const VERSION = /^(?:version |release |v)(\d+(?:\.\d+)+)$/i;

/**
 * The definitions of a text as a name. A call's arguments or a type in brackets are no part of it, and an identifier may come with words
 * that add nothing, as in "what is the work_mem setting".
 */
async function namedBy(text: string, lookup: Lookup): Promise<Definition[]> {
  const [subject = "", ...more] = wordsOf(text).filter(
    (word) => !isStopWord(word.toLowerCase()) && !KIND.test(word),
  );
  const name =
    more.length === 0 && isIdentifier(subject)
      ? subject
      : text.trim().replace(/(?<=\w)\(.*\)$|(?<=^\w+) \(.*\)$/, "");
  const bare = name.replace(DEFINE_FLAG, "").replace(VERSION, "$1");
  const definitions = (
    await Promise.all([...new Set([name, bare])].map((each) => definitionsOf(each, lookup)))
  ).flat();
  return definitions.length === 0 && partsOfName(name).length > 1
    ? memberDefinitionsOf(name, lookup)
    : definitions;
}
