/** Themes write a description for every page, also where its author gave none. Such a one says nothing of the page. */

import { wordsIn } from "../../core/word-pairs.ts";
import { isHome } from "../model/links.ts";
import type { Page, PageFacts } from "../model/page.ts";
import { OUTLINE, type PageStore } from "../model/page-store.ts";
import { addToList } from "../plumbing/collections.ts";

/** Two pages may be about one thing. */
const TOO_MANY_TITLES = 3;
/** A longer description is not compared with the page's first heading. */
const MAX_HEADING_CHARS = 60;
/** What templates print for a value that was never set. */
const NO_VALUE = /^(?:None|null|undefined)$/;

/** The description in a page's head, unless it only repeats the page's title. */
export function statedDescription({ description = "", title, documentTitle }: PageFacts): string | undefined {
  const inTitles = new Set(wordsIn(`${title} ${documentTitle}`));
  const saysMore = wordsIn(description).some((word) => !inTitles.has(word));
  return saysMore && !NO_VALUE.test(description) ? description : undefined;
}

/** Gives a page's description, unless it is the site's, or that of many pages, or the page's first heading. */
export function ownDescriptions(
  pages: Page[],
  ofSite: string | undefined,
  store: PageStore,
): (page: Page) => string | undefined {
  const titles = new Map<string | undefined, string[]>();
  for (const { facts } of pages) addToList(titles, facts.description, facts.title);
  const shared = new Set([ofSite]);
  for (const [description, all] of titles) if (new Set(all).size >= TOO_MANY_TITLES) shared.add(description);
  return ({ file, facts }) => {
    const description = facts.description && statedDescription(facts);
    if (!description || (shared.has(description) && !isHome(file))) return undefined;
    const isShort = description.length <= MAX_HEADING_CHARS;
    return isShort && store.partOf(file, OUTLINE)[1]?.heading === description ? undefined : description;
  };
}
