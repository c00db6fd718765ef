import { type Stemmer, stemEnglish, writesCompounds } from "../words/stemming.ts";
import { wordsOf } from "../words/words.ts";
import type { GroupRanks } from "./group-ranks.ts";
import { type FoundTerm, Lookup } from "./lookup.ts";
import { LONG_QUERY_WORDS, parseQuery, phrasesOf } from "./query.ts";
import type { Wording } from "./score.ts";
import type { SearchCode, SearchIndex } from "./search-index.ts";
import { applySynonyms } from "./synonyms.ts";
import { missingWords, type Understanding, understand } from "./understand.ts";
import { SCORE } from "./weights.ts";

export interface SearchRequest {
  text: string;
  /** Other wordings of the same question. */
  alternatives?: string[];
  limit: number;
  groupRanks: GroupRanks;
  /** Only these pages: their paths, each with its id in the index where the format tells it. */
  within?: Map<string, number | undefined>;
  /** Give each page once, by its best section. */
  onePerPage?: boolean;
  /** The last word is still being typed, and matches the words that start with it. */
  endsOpen?: boolean;
}

/** Looks up the query and its other wordings, and repairs the query where the site lacks a word. */
export async function readQuery(
  index: SearchIndex,
  { text, alternatives = [], limit, groupRanks, within, endsOpen = false }: SearchRequest,
  languages: string[],
  code: SearchCode,
  rankOf: (page: number) => number | undefined,
): Promise<Understanding & { lookup: Lookup; wordings: Wording[] }> {
  const load = async (langs: string[]): Promise<Stemmer[]> => {
    const used = [...new Set(langs)].filter((lang) => index.stemmers.includes(lang));
    const stemmers = await Promise.all(
      used.map((lang) => (lang === "en" ? stemEnglish : code.stemmer(lang))),
    );
    return stemmers.filter((stemmer) => stemmer !== undefined);
  };
  const bestRank = Math.min(...groupRanks.map((rank) => rank ?? Infinity));
  const preferred = languages.filter((_, group) => groupRanks[group] === bestRank).slice(0, 3);
  // A phrase or a filter may leave only passages where a frequent word is weak.
  const thorough = !!within || phrasesOf(text).length > 0 || !groupRanks.includes(0);
  const lookup = new Lookup(index, await load([...preferred, "en"]), thorough);
  const typed = wordsOf(text);
  const others = [
    ...applySynonyms(typed, lookup).map((words) => ({ words, weight: 1 })),
    ...alternatives.map((wording) => ({ words: wordsOf(wording), weight: SCORE.alternative })),
  ];
  const findAll = (words: string[]): Promise<Wording[]> =>
    Promise.all(
      [{ words, weight: 1 }, ...others].map(async ({ words, weight }, at) => ({
        terms: await lookup.find(parseQuery(words, endsOpen && at === 0)),
        weight,
      })),
    );
  // All the terms' shards are asked for in one round.
  let [missing, [own]] = await Promise.all([missingWords(typed, lookup), findAll(typed)]);
  const isScarce = ({ lists }: FoundTerm): boolean =>
    lists.length > 0 && lists.every(({ pages }) => pages.length < limit);
  if (index.stemmers.length > lookup.stemmers.length && (missing.length > 0 || own?.terms.some(isScarce))) {
    // The word may be on a page in another language, whose stemmer is loaded only now.
    const searched = languages.filter((_, group) => groupRanks[group] !== undefined);
    lookup.stemmers = await load([...preferred, "en", ...(missing.length > 0 ? index.stemmers : searched)]);
    missing = await missingWords(typed, lookup);
  }
  const hasCompounds = index.isExact && preferred.some(writesCompounds);
  const understood = await understand(typed, missing, lookup, { endsOpen, hasCompounds, rankOf });
  const wordings = await findAll(understood.words);
  if (typed.length >= LONG_QUERY_WORDS) {
    const guessed = new Set(
      understood.corrected.flatMap(({ from, to }) => wordsOf(`${from} ${to}`.toLowerCase())),
    );
    for (const term of wordings[0]?.terms ?? []) {
      if (!guessed.has(term.text)) continue;
      term.importance *= SCORE.guessed;
      term.weight *= SCORE.guessed;
    }
  }
  return { lookup, wordings, ...understood };
}
