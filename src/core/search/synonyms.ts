import { termsOf } from "../words/terms.ts";
import { wordsOf } from "../words/words.ts";
import type { Lookup } from "./lookup.ts";

/** Each wording may cost several requests. */
const MAX_REWORDINGS = 4;

/**
 * Applies the owner's synonyms to a query. A single word stands in for another, through `lookup`. Where one of the
 * two has several words, the query is reworded, and the new wordings are given back.
 */
export function applySynonyms(words: string[], lookup: Lookup): string[][] {
  const stemsOf = (word: string): string[] =>
    termsOf(word)
      .slice(0, 1)
      .flatMap((term) => lookup.keysOf(term));
  const typed = words.map(stemsOf);
  const rewordings: string[][] = [];
  for (const group of lookup.index.synonyms) {
    const members = group.map(wordsOf).filter((member) => member.length > 0);
    for (const member of members) {
      const stems = member.map(stemsOf);
      const at = typed.findIndex((_, start) =>
        stems.every((keys, offset) => keys.some((key) => typed[start + offset]?.includes(key))),
      );
      if (at < 0) continue;
      const others = members.filter((other) => other !== member);
      const isSingle = (other: string[]): boolean => member.length === 1 && other.length === 1;
      for (const other of others.filter((each) => !isSingle(each)))
        rewordings.push(words.toSpliced(at, member.length, ...other));
      // A word that has an entry here is not reported as missing, nor repaired.
      for (const word of words.slice(at, at + member.length)) {
        lookup.addStandIns(termsOf(word)[0]?.text ?? word, others.filter(isSingle).flat());
      }
    }
  }
  return rewordings.slice(0, MAX_REWORDINGS);
}
