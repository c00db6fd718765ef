/** Keeps a reply from saying one thing twice. A package's README, guides and declarations often copy one another. */

import type { SiteHit } from "../tools/docs/search-documentation.ts";
import { wordsOf } from "../words/words.ts";
import type { SiteContext } from "./site-context.ts";

type JoinedHit = SiteHit<SiteContext>;

/** A hit repeats the ones before it if they hold this share of its text. It then keeps this share of its score. */
const REPEAT = { text: 0.7, score: 0.5 };

/** Texts are compared by their runs of this many words. */
const RUN_WORDS = 3;

/**
 * Drops a hit that has the heading and the text of an earlier one, as where a package declares one thing for a browser
 * and for a worker. One that says little more than earlier ones moves down. Each site and version counts by itself.
 */
export function withRepeatsLast(hits: JoinedHit[]): JoinedHit[] {
  const seen = new Set<string>();
  // Hits are not always in the order of their scores, as the current version goes first.
  let place = Number.POSITIVE_INFINITY;
  const placed = hits.flatMap((hit) => {
    place = Math.min(place, hit.score);
    const source = JSON.stringify([hit.context.label, hit.group]);
    const words = wordsOf(textOf(hit));
    const whole = `${source}${hit.heading}\n${words.join(" ")}`;
    if (seen.has(whole)) return [];
    const runs = words
      .slice(RUN_WORDS - 1)
      .map((_, at) => source + words.slice(at, at + RUN_WORDS).join(" "));
    const isRepeat = runs.filter((run) => seen.has(run)).length > REPEAT.text * runs.length;
    for (const text of [whole, ...runs]) seen.add(text);
    return { hit, place: isRepeat ? REPEAT.score * place : place };
  });
  return placed.sort((a, b) => b.place - a.place).map(({ hit }) => hit);
}

function textOf(hit: JoinedHit): string {
  // Twice its length leaves room for the marks between its blocks.
  const { before, excerpt, code, after } = hit.excerpt(2 * hit.length + 100);
  return [before, code ?? excerpt, after].join(" ");
}
