import { keyHashOf, shardHashOf } from "../../core/format/postings.ts";
import { STEMMERS } from "../../core/words/stemmers.ts";
import { keysOf } from "../../core/words/stemming.ts";
import { isCommon } from "../../core/words/stop-words.ts";
import { termsOf } from "../../core/words/terms.ts";
import { wordsOf } from "../../core/words/words.ts";
import type { LinkText } from "./analyse-page.ts";
import { isListed } from "./dictionary.ts";

/**
 * A post's tags and categories as the text of a link to its top, and their words for the site's word list. Only the
 * plan knows them, as a feed may give them, so they are not among the page's own terms.
 */
export function labelsOf(labels: string, lang: string): { link: LinkText; spellings: string[] } {
  const terms = wordsOf(labels)
    .flatMap(termsOf)
    .filter(({ text }) => !isCommon(text));
  const keys = terms.flatMap((term) => keysOf(term, STEMMERS.get(lang)));
  return {
    link: ["", ...keys.flatMap((key) => [shardHashOf(key), keyHashOf(key)])],
    spellings: terms.filter(isListed).map(({ text, written }) => written ?? text),
  };
}
