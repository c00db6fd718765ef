import { posix } from "node:path";
import type { Page } from "../model/page.ts";
import { OUTLINE, type PageStore } from "../model/page-store.ts";
import { mostCommon } from "../plumbing/collections.ts";

const FEWEST_ALIKE = 3;

/**
 * In a folder of Markdown, most files may open with the project's name as a banner. That is then the site's name, and
 * each of them goes by the one heading that holds all of its text, or else by its file. (A banner in HTML is found
 * with the site's template.) Gives the pages whose title changes.
 */
export function retitledPages(pages: Page[], store: PageStore): Page[] {
  const banner = mostCommon(pages.map(({ facts }) => facts.title));
  if (!banner || banner.count < FEWEST_ALIKE || 2 * banner.count <= pages.length) return [];
  return pages
    .filter(({ facts }) => facts.title === banner.value)
    .map((page) => {
      const [first, second] = store.partOf(page.file, OUTLINE).filter(({ parent }) => parent === 0);
      const title = first && !second ? first.heading : posix.parse(page.file).name;
      return { ...page, facts: { ...page.facts, title, siteName: banner.value } };
    });
}
