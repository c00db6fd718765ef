/** What the owner's marks add to a page's terms: the weights of some text, and the words of its metadata. */
import type { Section } from "../model/page.ts";
import { isAddress, type PageMarks } from "../model/page-marks.ts";
import { addToList } from "../plumbing/collections.ts";
import type { PagePassage } from "./passages.ts";

/** Text is found in its passage by its start, as a long block may be cut. */
const START_CHARS = 60;

/**
 * By passage, the text that has a weight, and how many times each of its words counts. That is the square of the
 * weight, as in Pagefind.
 */
export function weighedTexts(
  sections: Section[],
  passages: PagePassage[],
): Map<number, [text: string, times: number][]> {
  const byPassage = new Map<number, [string, number][]>();
  let anchored = 0;
  for (const [index, { anchor, kind, weights }] of sections.entries()) {
    if (anchor) anchored = index;
    if (!weights) continue;
    // A heading without an id is in the passages of the section above it.
    const holder = anchor || kind !== "heading" ? index : anchored;
    const first = passages.findIndex(({ section }) => section === holder);
    const own = passages.filter(({ section }) => section === holder);
    const texts = own.map(({ blocks }) => blocks.map(({ text }) => text.replace(/\s+/g, " ")).join(" "));
    let last = 0;
    for (const [text, weight] of weights) {
      const start = text.slice(0, START_CHARS);
      const found = texts.findIndex((whole, at) => at >= last && whole.includes(start));
      last = Math.max(last, found);
      addToList(byPassage, first + last, [text, weight ** 2]);
    }
  }
  return byPassage;
}

/** The metadata that a search finds a page by. */
export function metaTextOf(marks: PageMarks | undefined): string {
  return Object.values(marks?.meta ?? {})
    .filter((value) => !isAddress(value))
    .join("\n");
}
