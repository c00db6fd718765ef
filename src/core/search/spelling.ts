/** Finds the site's own words that a query's word may stand for. */
import {
  type ListedWord,
  lettersOf,
  MIN_PART_LENGTH,
  partLabel,
  spellingLabels,
  startLabel,
} from "../format/word-lists.ts";
import { isStopWord } from "../words/stop-words.ts";
import type { SearchIndex } from "./search-index.ts";

/** A shorter word is one slip away from too many others. */
export const MIN_TYPO_LENGTH = 4;

/** People seldom miss a word's first letter, and up to this length another one makes another word: `days`, `ways`. */
const MAX_RHYME_LENGTH = 6;

/** From this length on, a near spelling wins over the completions if it is this many times as common. */
const SLIP = { length: 7, times: 10 };

/** The letters that may join two parts of a compound, as the `s` of `Arbeitszeit`. */
const MAX_JOINING_LETTERS = 2;

/** The longer words that start with a text. These lists all have the commonest word first. */
export async function completionsOf(text: string, index: SearchIndex): Promise<string[]> {
  const start = lettersOf(text);
  const words = await index.words([startLabel(start)]);
  return commonestFirst(words, (letters) => letters !== start && letters.startsWith(start));
}

/** The words that are one slip away. A stop word would only add noise. */
export async function nearSpellingsOf(text: string, index: SearchIndex): Promise<string[]> {
  const typed = lettersOf(text);
  const words = await index.words(spellingLabels(typed));
  const isRhyme = (letters: string): boolean =>
    typed.length <= MAX_RHYME_LENGTH && !letters.slice(0, 2).includes(typed.charAt(0));
  return commonestFirst(
    words,
    (letters) => isOneSlipApart(typed, letters) && !isRhyme(letters) && !isStopWord(letters),
  );
}

/** Whether a long word that starts others is still likelier to be a slip, as `queryst` is for `queryset`. */
export async function isLikelierSlip(text: string, index: SearchIndex): Promise<boolean> {
  const typed = lettersOf(text);
  if (typed.length < SLIP.length) return false;
  const words = await index.words(spellingLabels(typed));
  const most = (isWanted: (letters: string) => boolean): number =>
    words.reduce((max, { letters, count }) => (isWanted(letters) ? Math.max(max, count) : max), 0);
  const completion = most((letters) => letters.startsWith(typed));
  return most((letters) => isOneSlipApart(typed, letters)) > SLIP.times * completion;
}

/** The compounds that have a stem as one of their parts. */
export async function compoundsWith(stem: string, index: SearchIndex): Promise<string[]> {
  const words = await index.words([startLabel(stem), partLabel(stem)]);
  // What is left must be long enough to be another word, and not just an ending.
  const isCompound = (letters: string): boolean =>
    letters.includes(stem, 3) ||
    (letters.startsWith(stem) && letters.length >= stem.length + MIN_PART_LENGTH);
  return commonestFirst(words, isCompound);
}

/** Two words of the site that together make up a compound, or none. */
export async function partsOfCompound(text: string, index: SearchIndex): Promise<string[]> {
  const compound = lettersOf(text);
  const words = (await index.words(spellingLabels(compound)))
    .filter(({ letters }) => letters.length >= MIN_PART_LENGTH)
    .sort((a, b) => b.letters.length - a.letters.length);
  for (const last of words.filter(({ letters }) => compound.endsWith(letters))) {
    const front = compound.slice(0, -last.letters.length);
    const first = words.find(
      ({ letters }) => front.startsWith(letters) && front.length <= letters.length + MAX_JOINING_LETTERS,
    );
    if (first) return [first.written, last.written];
  }
  return [];
}

export function commonestFirst(words: ListedWord[], isWanted: (letters: string) => boolean): string[] {
  const wanted = words.filter(({ letters }) => isWanted(letters)).sort((a, b) => b.count - a.count);
  return [...new Set(wanted.map(({ written }) => written))];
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
