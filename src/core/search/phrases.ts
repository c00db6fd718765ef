/** Finds the passages that hold a quoted phrase. The index has no positions, so it names suspects and the text decides. */
import { fold } from "../words/terms.ts";
import { wordsOf } from "../words/words.ts";
import type { Lookup } from "./lookup.ts";
import { parseQuery } from "./query.ts";
import { type Candidate, keyOfPassage } from "./score.ts";
import type { Passage } from "./search-index.ts";

/** How many suspects are loaded in each round, until one holds the phrase. */
const ROUNDS = [6, 14, 30];

/** A text as phrases are compared: without case, accents and punctuation, and with a space at each end. */
export function phraseForm(text: string): string {
  return ` ${fold(text.normalize("NFKC"))
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim()} `;
}

/** Gives a test for a text in `phraseForm`. Only scripts with spaces need the phrase to end where a word does. */
export function phraseTest(phrase: string): (text: string) => boolean {
  const form = phraseForm(phrase).replace(/^ (?=[\u0e00-\uffff])|(?<=[\u0e00-\uffff]) $/g, "");
  return (text) => form.trim() !== "" && text.includes(form);
}

/** The candidates that hold a phrase, as far as a few rounds of requests can tell. */
export async function holdersOf(
  phrase: string,
  candidates: Candidate[],
  lookup: Lookup,
): Promise<Candidate[]> {
  const suspects = await suspectsFor(phrase, candidates, lookup);
  const holds = phraseTest(phrase);
  const textOf = ({ heading, title, blocks }: Passage): string =>
    phraseForm([heading || title, ...blocks.map((block) => block.slice(1))].join(" "));
  for (const count of ROUNDS) {
    const round = suspects.splice(0, count);
    const passages = await Promise.all(round.map(({ page, passage }) => lookup.index.passage(page, passage)));
    const holders = round.filter((_, at) => holds(textOf(passages[at] as Passage)));
    if (holders.length > 0) return holders;
  }
  return [];
}

/** The candidates that have the phrase's words, those first in which each is followed as it is in the phrase. */
async function suspectsFor(phrase: string, candidates: Candidate[], lookup: Lookup): Promise<Candidate[]> {
  const terms = parseQuery(wordsOf(phrase)).filter(
    ({ kind, isSupporting }) => kind === "word" && !isSupporting,
  );
  const doubts = new Map(candidates.map((candidate) => [candidate, 0]));
  for (const term of terms) {
    const lists = await lookup.listsOf(term);
    const followersIn = new Map<number, number>();
    for (const { page, passages } of lists.flatMap(({ pages }) => pages))
      for (const { passage, followers } of passages) {
        const key = keyOfPassage(page, passage);
        followersIn.set(key, followers | (followersIn.get(key) ?? 0));
      }
    const isComplete = lists.every((list) => list.isComplete);
    for (const [candidate, doubt] of doubts) {
      const followers = followersIn.get(keyOfPassage(candidate.page, candidate.passage));
      if (followers === undefined && isComplete) doubts.delete(candidate);
      else if (followers === undefined) doubts.set(candidate, doubt + 1);
      else if (term.follower && !(followers & term.follower)) doubts.set(candidate, doubt + 2);
    }
  }
  // A phrase may run from one block into the next, where no follower is recorded, so one miss is allowed.
  return [...doubts]
    .filter(([, doubt]) => doubt < 4 || !lookup.index.isExact)
    .sort(([, a], [, b]) => a - b)
    .map(([candidate]) => candidate);
}
