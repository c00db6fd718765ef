import type { IndexLayout } from "../format/manifest.ts";
import { spellingFile, spellingShardsOf } from "../format/postings.ts";
import { decodeText, type Snapshot } from "../reader/snapshot.ts";
import { isStopWord } from "../words/stop-words.ts";
import { stemOf } from "../words/terms.ts";
import { isUnspaced } from "../words/words.ts";
import type { GroupRanks } from "./group-ranks.ts";
import { type FoundTerm, lookUp } from "./lookup.ts";
import { mergeByStem, type QueryTerm } from "./query.ts";

/** A shorter word is one slip away from too many others. */
const MIN_TYPO_LENGTH = 4;
const MAX_REPAIRS = 3;

/** Each unknown word that is tried costs two requests, and each of its candidates one. */
const MAX_SUSPECTS = 6;
const MAX_CANDIDATES = 4;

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
  groupRanks: GroupRanks,
  snapshot: Snapshot,
  layout: IndexLayout,
): Promise<FoundTerm[]> {
  const attempts = await Promise.all(
    suspectsIn(terms).map(async (term): Promise<[string, string][]> => {
      const candidates = await nearSpellings(term.text, snapshot, layout);
      // With one group of pages, the most frequent is sure to be among those searched.
      const tried = candidates.slice(0, groupRanks.length > 1 ? MAX_CANDIDATES : 1);
      const found = await lookUp(
        tried.map((text) => respelt(term, text)),
        snapshot,
        layout,
      );
      const best = nearestToHand(found, groupRanks);
      return best ? [[term.text, best.text]] : [];
    }),
  );
  const repairs = new Map(attempts.flat().slice(0, MAX_REPAIRS));
  if (repairs.size === 0) return terms;
  // A qualified name is repaired along with the word in it.
  const repaired = terms.map((term) =>
    respelt(
      term,
      term.text.replace(/[^.]+/g, (word) => repairs.get(word) ?? word),
    ),
  );
  return lookUp(mergeByStem(repaired), snapshot, layout);
}

/** The unknown words, the longest first: a long word is the likeliest to be misspelt, and the surest to repair. */
function suspectsIn(terms: FoundTerm[]): FoundTerm[] {
  // Two words that the site writes as one are not misspelt.
  const joined = terms.find(({ kind, lists }) => kind === "joined" && lists.length > 0)?.text ?? "";
  return terms
    .filter(
      ({ text, kind, lists }) =>
        lists.length === 0 &&
        kind !== "joined" &&
        !joined.includes(text) &&
        text.length >= MIN_TYPO_LENGTH &&
        isSpellable(text),
    )
    .sort((a, b) => b.text.length - a.text.length)
    .slice(0, MAX_SUSPECTS);
}

/** The site's words that are one slip away, the most frequent first. A stop word would only add noise. */
async function nearSpellings(typo: string, snapshot: Snapshot, layout: IndexLayout): Promise<string[]> {
  const shards = await Promise.all(
    spellingShardsOf(typo, layout.spellingShards).map((shard) =>
      snapshot.data(spellingFile(shard), (bytes) => decodeText(bytes).split("\n")),
    ),
  );
  // A word's place in its shard, as a share of the shard, stands in for its frequency.
  const candidates = shards.flatMap((words) =>
    words.flatMap((word, index) =>
      isOneSlipApart(typo, word) && !isStopWord(word) ? { word, place: index / words.length } : [],
    ),
  );
  return [...new Set(candidates.sort((a, b) => a.place - b.place).map(({ word }) => word))];
}

/** The first term of those that occur in the most wanted language and version. */
function nearestToHand(terms: FoundTerm[], groupRanks: GroupRanks): FoundTerm | undefined {
  const rankOf = ({ lists }: FoundTerm): number =>
    Math.min(...lists.flatMap(({ pages }) => pages.map(({ group }) => groupRanks[group] ?? Infinity)));
  const best = Math.min(...terms.map(rankOf));
  return best < Infinity ? terms.find((term) => rankOf(term) === best) : undefined;
}

function respelt(term: QueryTerm, text: string): QueryTerm {
  return text === term.text ? term : { ...term, text, stem: stemOf(text), spellings: [text] };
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
