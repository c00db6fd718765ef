import type { IndexLayout } from "../format/manifest.ts";
import { spellingFile, spellingShardsOf } from "../format/postings.ts";
import { decodeText, type Snapshot } from "../reader/snapshot.ts";
import { type FoundTerm, lookUp } from "./lookup.ts";
import type { QueryTerm } from "./query.ts";
import { stemOf } from "./terms.ts";
import { isUnspaced } from "./words.ts";

/** A shorter word is one slip away from too many others. */
const MIN_TYPO_LENGTH = 4;
const MAX_REPAIRS = 3;

/** Whether a term is the sort of word that can be misspelt, and so belongs in the spelling shards. */
export function isSpellable(text: string): boolean {
  return (
    text.length >= MIN_TYPO_LENGTH - 1 &&
    text.length <= 40 &&
    /^\p{L}[\p{L}\p{M}\d]*$/u.test(text) &&
    !isUnspaced(text)
  );
}

/** Replaces words that the site never uses with its most frequent word that is one slip away. */
export async function repairTypos(
  terms: FoundTerm[],
  snapshot: Snapshot,
  layout: IndexLayout,
): Promise<FoundTerm[]> {
  // Two words that the site writes as one are not misspelt.
  const joined = terms.find(({ kind, lists }) => kind === "joined" && lists.length > 0)?.text ?? "";
  const unknown = terms
    .filter(
      ({ text, kind, lists }) =>
        lists.length === 0 &&
        kind !== "joined" &&
        !joined.includes(text) &&
        text.length >= MIN_TYPO_LENGTH &&
        isSpellable(text),
    )
    .slice(0, MAX_REPAIRS);
  const repairs = new Map<string, string>();
  await Promise.all(
    unknown.map(async ({ text }) => {
      const repair = await nearestSpelling(text, snapshot, layout);
      if (repair) repairs.set(text, repair);
    }),
  );
  if (repairs.size === 0) return terms;
  const repaired = new Map<string, QueryTerm>();
  for (const term of terms) {
    // A qualified name is repaired along with the word in it.
    const text = term.text.replace(/[^.]+/g, (word) => repairs.get(word) ?? word);
    const stem = stemOf(text);
    if (!repaired.has(stem)) repaired.set(stem, { ...term, text, stem });
  }
  return lookUp([...repaired.values()], snapshot, layout);
}

async function nearestSpelling(
  typo: string,
  snapshot: Snapshot,
  layout: IndexLayout,
): Promise<string | undefined> {
  const shards = await Promise.all(
    spellingShardsOf(typo, layout.spellingShards).map((shard) =>
      snapshot.data(spellingFile(shard), (bytes) => decodeText(bytes).split("\n")),
    ),
  );
  // A word's place in its shard, as a share of the shard, stands in for its frequency.
  const candidates = shards.flatMap((words) => {
    const index = words.findIndex((word) => isOneSlipApart(typo, word));
    return index < 0 ? [] : [{ word: words[index], place: index / words.length }];
  });
  return candidates.sort((a, b) => a.place - b.place)[0]?.word;
}

/** Whether one letter added, dropped or changed, or two neighbours swapped, turns `a` into `b`. */
export function isOneSlipApart(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const restMatches = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return restMatches(1, 1) || restMatches(1, 0) || restMatches(0, 1) || (swapped && restMatches(2, 2));
}
