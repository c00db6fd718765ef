/** Tells two editions of the same docs from folders that are only named alike, such as chapters or release notes. */
import { pageKey } from "../../../core/paths.ts";
import { holdsMostOf, wordPairs } from "../../../core/word-pairs.ts";
import type { Page } from "../../model/page.ts";
import { MARKDOWN, type PageStore } from "../../model/page-store.ts";

/** A folder's pages by their language and their path below it. */
export type PagesByPlace = Map<string, Page>;

/** Of the smaller folder's pages, this share must be in the other too. */
const LEAST_SHARED = 1 / 4;
const MAX_TEXTS_COMPARED = 5;
const MAX_CHARS_COMPARED = 5000;

export function placeOf({ facts }: Page, pathBelow: string): string {
  return `${facts.lang ?? ""} ${pageKey(pathBelow)}`;
}

/**
 * Editions have many pages with the same path and title. Chapters may have a few too, such as "Exercises". So if
 * other pages at one path differ in their titles, the texts must agree as well. Where the folders' names say little,
 * they always must, in at least `fewestTexts` pages below the front page.
 */
export function areSameDocs(a: PagesByPlace, b: PagesByPlace, store: PageStore, fewestTexts = 0): boolean {
  const [smaller, larger] = a.size <= b.size ? [a, b] : [b, a];
  const shared = [...smaller].flatMap(([place, page]) => {
    const other = larger.get(place);
    return other ? [{ page, other, isFront: place.endsWith(" ") }] : [];
  });
  const namesakes = shared.filter(({ page, other }) => page.facts.title === other.facts.title);
  if (namesakes.length < LEAST_SHARED * smaller.size) return false;
  if (fewestTexts === 0 && namesakes.length === shared.length) return true;
  const inner = namesakes.filter(({ isFront }) => !isFront);
  const step = Math.ceil(inner.length / MAX_TEXTS_COMPARED);
  const agreeing = inner.filter(({ page, other }, at) => at % step === 0 && textsAgree(page, other, store));
  return agreeing.length >= Math.max(1, fewestTexts);
}

function textsAgree(a: Page, b: Page, store: PageStore): boolean {
  const pairsOf = ({ file }: Page): Set<string> =>
    wordPairs(store.partOf(file, MARKDOWN).slice(0, MAX_CHARS_COMPARED));
  const [first, second] = [pairsOf(a), pairsOf(b)];
  return holdsMostOf(first, second) || holdsMostOf(second, first);
}
