/**
 * The limits that keep a build's memory bounded. They count what is in a page, and not the memory in use, so every
 * machine leaves out the same pages. docs/reference/limits.md lists them with all the others.
 */
import { SitehandError } from "../../core/failure.ts";
import { wordsOf } from "../../core/words/words.ts";
import { UnreadableFile } from "./source.ts";

const MAX_PAGE_ELEMENTS = 1_000_000;
const MAX_PAGE_WORDS = 500_000;
const MAX_SITE_WORDS = 2_000_000;

const LESS_THAN = 0x3c;
const SLASH = 0x2f;

const ADVICE = 'or set "limits" to false if this machine has the memory.';

/** Throws if a page has too many elements. It counts start tags in the bytes, before any tree is made. */
export function assertFewElements(html: Buffer): void {
  // The shortest tag has three bytes, so nearly every page passes without a look.
  if (html.length <= 3 * MAX_PAGE_ELEMENTS) return;
  let count = 0;
  for (let at = 0; at < html.length; at++) {
    // In UTF-16, a zero byte stands between the two characters.
    if (html[at] === LESS_THAN && (html[at + 1] || html[at + 2]) !== SLASH && ++count > MAX_PAGE_ELEMENTS)
      throw new UnreadableFile(
        `It is over the limit of ${inDigits(MAX_PAGE_ELEMENTS)} elements; split it, ${ADVICE}`,
      );
  }
}

/** Throws if a page's text has too many distinct words. */
export function assertFewWords(text: string): void {
  if (text.length <= MAX_PAGE_WORDS) return;
  const words = new Set<string>();
  // Piece by piece, so that the words of a huge page are never all in memory.
  for (const [piece] of text.matchAll(/.{1,50000}\S{0,100}/gs)) {
    for (const word of wordsOf(piece)) words.add(word);
    if (words.size > MAX_PAGE_WORDS)
      throw new UnreadableFile(
        `It is over the limit of ${inDigits(MAX_PAGE_WORDS)} distinct words; split it, ${ADVICE}`,
      );
  }
}

/** Counts a site's distinct words as its pages are indexed, and throws when there are too many. */
export class SiteWordLimit {
  readonly #added: [file: string, words: number][] = [];
  #total = 0;

  /** `total` is the number of distinct words so far, with those of this page. */
  count(file: string, total: number): void {
    this.#added.push([file, total - this.#total]);
    this.#total = total;
    if (total <= MAX_SITE_WORDS) return;
    const most = this.#added.sort(([, a], [, b]) => b - a).slice(0, 3);
    throw new SitehandError(
      `The site is over the limit of ${inDigits(MAX_SITE_WORDS)} distinct words. ` +
        `The most come from ${most.map(([name]) => name).join(", ")}; exclude such pages, ${ADVICE}`,
    );
  }
}

function inDigits(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
