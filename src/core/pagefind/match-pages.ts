/**
 * Pagefind finds only the pages that have every word of a query, so a whole question mostly finds none. Here each
 * word is searched alone and the scores are added up.
 */
import { isStopWord } from "../words/stop-words.ts";
import { fold } from "../words/terms.ts";
import { type Found, locate } from "./locate.ts";
import type { LoadMatch, PagefindInstance, PagefindResult } from "./types.ts";

/** With one word at a time, a longer word that only starts alike must count for less than it does by default. */
export const PAGEFIND_OPTIONS = { ranking: { termSimilarity: 10, metaWeights: { title: 1 } } };

/** Each word that is searched costs a request. */
const MAX_TERMS = 24;

/** How much of a term's start a word must have to be a form of it. */
const SHARED_START = 0.6;

interface TermResult {
  term: string;
  result: PagefindResult;
}

export async function matchPages(pagefind: PagefindInstance, text: string): Promise<LoadMatch[]> {
  const searches = await Promise.all(
    termsOf(text).map(async (term) => ({ term, ...(await pagefind.search(term)) })),
  );
  const pages = new Map<string, { score: number; first: PagefindResult; terms: TermResult[] }>();
  for (const { term, results } of searches) {
    for (const result of results) {
      const page = pages.get(result.id) ?? { score: 0, first: result, terms: [] };
      page.score += result.score;
      page.terms.push({ term, result });
      pages.set(result.id, page);
    }
  }
  return [...pages.values()]
    .sort((a, b) => b.score - a.score)
    .map(({ first, terms }) => loaderOf(first, terms));
}

function termsOf(text: string): string[] {
  const segments = [...new Intl.Segmenter("en", { granularity: "word" }).segment(text.toLowerCase())];
  const words = [...new Set(segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment))];
  const subjects = words.filter((word) => !isStopWord(word));
  return (subjects.length > 0 ? subjects : words).slice(0, MAX_TERMS);
}

function loaderOf(first: PagefindResult, terms: TermResult[]): LoadMatch {
  return async () => {
    const { raw_url: url, raw_content: escaped, meta, anchors } = await first.data();
    const content = escaped.replaceAll("&lt;", "<").replaceAll("&gt;", ">");
    const words = content.includes("\u200b") ? content.split("\u200b") : (content.match(/\S+\s*/g) ?? []);
    const found = terms.flatMap(({ term, result }) =>
      result.words
        .filter((place) => isFormOf(words[place] ?? "", term))
        .map((place): Found => ({ place, term, weight: result.score })),
    );
    const isTitled = terms.some(({ term }) => isFormOf(meta.title ?? "", term));
    if (found.length === 0 && !isTitled) return undefined;
    return { url, locate: (sections) => locate({ words, anchors, found }, sections) };
  };
}

/** If a word is not in its index, Pagefind matches any prefix of it, even one letter. This rejects such matches. */
function isFormOf(text: string, term: string): boolean {
  const letters = (word: string): string => fold(word).replace(/[^\p{L}\p{N}]/gu, "");
  const wanted = letters(term);
  return letters(text).includes(wanted.slice(0, Math.max(2, Math.floor(wanted.length * SHARED_START))));
}
