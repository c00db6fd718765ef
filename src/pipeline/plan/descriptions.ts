import { isHome } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import { addToList } from "../plumbing/collections.ts";

/** Two pages may be about one thing. */
const TOO_MANY_TITLES = 3;

/**
 * Gives a page's own description. One that is the site's, or that pages with several titles share, comes from the
 * theme and says nothing about this page.
 */
export function ownDescriptions(
  pages: Page[],
  ofSite: string | undefined,
): (page: Page) => string | undefined {
  const titles = new Map<string | undefined, string[]>();
  for (const { facts } of pages) addToList(titles, facts.description, facts.title);
  const shared = new Set([ofSite]);
  for (const [description, all] of titles) if (new Set(all).size >= TOO_MANY_TITLES) shared.add(description);
  return ({ file, facts: { description } }) =>
    shared.has(description) && !isHome(file) ? undefined : description;
}
