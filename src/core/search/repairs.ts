/** Tells a good repair of a word from a bad one, by the text of the results. */
import { isCommon } from "../words/stop-words.ts";
import { termsOf } from "../words/terms.ts";
import { wordsOf } from "../words/words.ts";
import type { Lookup } from "./lookup.ts";
import type { Passage } from "./search-index.ts";

/** A word is near another if at most this many lie between them. A heading's words are near all of its text. */
const NEAR_WORDS = 8;

/**
 * Those of the `repairs` that stand near the query's `others` in one of the passages: near one of them or, if the query
 * has more than two others, near two.
 */
export function fittingRepairs(
  repairs: string[],
  others: string[],
  passages: Passage[],
  lookup: Lookup,
): string[] {
  const keysOf = (word: string): string[] =>
    termsOf(word).flatMap((term) =>
      term.kind === "exact" || isCommon(term.text) ? [] : lookup.keysOf(term),
    );
  const wanted = others.map(keysOf).filter((keys) => keys.length > 0);
  const needed = wanted.length > 2 ? 2 : Math.min(1, wanted.length);
  const texts = passages.map(({ title, heading, blocks }) => ({
    above: wordsOf(`${title} ${heading}`).flatMap(keysOf),
    words: wordsOf(blocks.join(" ")).map(keysOf),
  }));
  return repairs.filter((repair) => {
    const [key = ""] = keysOf(repair);
    const fits = (near: string[]): boolean =>
      wanted.filter((keys) => keys.some((each) => near.includes(each))).length >= needed;
    return texts.some(({ above, words }) =>
      above.includes(key)
        ? fits([...above, ...words.flat()])
        : words.some(
            (keys, at) =>
              keys.includes(key) &&
              fits([...above, ...words.slice(Math.max(0, at - NEAR_WORDS), at + NEAR_WORDS + 1).flat()]),
          ),
    );
  });
}
