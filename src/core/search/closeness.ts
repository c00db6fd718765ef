import { isStopWord } from "./stop-words.ts";
import { stemOf, termsOf } from "./terms.ts";
import { wordsOf } from "./words.ts";

/** The importance of each of a query's terms, by its stem. */
export type TermImportance = Map<string, number>;

/** How many words apart the terms of one thought may stand. */
const WINDOW_WORDS = 15;

/** The impact that a term gains by following the one before it in the query, and by being in the best window. */
const PHRASE_IMPACT = 3;
const WINDOW_IMPACT = 1;

/** For each word of a text but the stop words, the stems in it that the query asks for. */
export function matchesIn(text: string, importance: TermImportance): string[][] {
  return wordsOf(text)
    .map(termsOf)
    .filter((terms) => terms.some((term) => !isStopWord(term.text)))
    .map((terms) => terms.map(stemOf).filter((stem) => importance.has(stem)));
}

/**
 * What a passage's text adds to its score for having the query's words together. The index has no positions,
 * but the best passages are loaded for their excerpts anyway, so this costs no request.
 */
export function closenessOf(query: string[][], passage: string[][], importance: TermImportance): number {
  const weightOf = (stem: string | undefined): number => importance.get(stem ?? "") ?? 0;
  const asked = query.flatMap((stems) => stems.slice(0, 1));
  let phrases = 0;
  for (let index = 1; index < asked.length; index++) {
    const [first = "", second = ""] = asked.slice(index - 1);
    const count = passage.filter(
      (stems, at) => stems.includes(second) && passage[at - 1]?.includes(first),
    ).length;
    phrases += (Math.min(weightOf(first), weightOf(second)) * count) / (count + 1);
  }
  let window = 0;
  passage.forEach((stems, at) => {
    if (stems.length === 0) return;
    const near = new Set(passage.slice(at, at + WINDOW_WORDS).flat());
    window = Math.max(
      window,
      [...near].reduce((sum, stem) => sum + weightOf(stem), 0),
    );
  });
  return PHRASE_IMPACT * phrases + WINDOW_IMPACT * window;
}
