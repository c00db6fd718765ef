import { decodePath, NOWHERE, pageKey, parseUrl } from "../../core/paths.ts";
import type { ListedPage } from "../../core/reader/page-list.ts";
import { fold } from "../../core/words/terms.ts";
import type { InspectedSite } from "./site.ts";

/** The page that a pasted address names or, for any other text, those whose title or path holds each of its words. */
export function filterPages({ pages, root }: InspectedSite, text: string): ListedPage[] {
  const matches = matcherOf(text);
  const found = pages.filter(({ title, path }) => matches(`${title} /${decodePath(path)}`));
  return found.length > 0 ? found : pageAt(pages, text.trim(), root);
}

/** Tests whether a text holds each word of `filter`, whatever their case, accents and kind of quotation marks. */
export function matcherOf(filter: string): (text: string) => boolean {
  const plain = (text: string): string => fold(text).replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const words = plain(filter).split(/\s+/);
  return (text) => {
    const searched = plain(text);
    return words.every((word) => searched.includes(word));
  };
}

/** The address may be on any host and below any base, so the page with the longest path that ends it is meant. */
function pageAt(pages: ListedPage[], address: string, root: string): ListedPage[] {
  const url = /[/.]/.test(address) ? parseUrl(address, NOWHERE) : undefined;
  if (!url) return [];
  const key = pageKey(url.pathname);
  const isHome = key === "" || key === pageKey(new URL(root).pathname);
  return pages
    .filter(({ path }) => (pageKey(path) ? key.endsWith(`/${pageKey(path)}`) : isHome))
    .sort((a, b) => b.path.length - a.path.length)
    .slice(0, 1);
}
