import { decodePath, NOWHERE, pageKey, parseUrl } from "../../core/paths.ts";
import type { ListedPage } from "../../core/reader/page-list.ts";

/** The page that a pasted address names or, for any other text, those whose title or path holds each of its words. */
export function filterPages(pages: ListedPage[], text: string): ListedPage[] {
  const words = text.toLowerCase().split(/\s+/);
  const found = pages.filter(({ title, path }) => {
    const searched = `${title} /${decodePath(path)}`.toLowerCase();
    return words.every((word) => searched.includes(word));
  });
  return found.length > 0 ? found : pageAt(pages, text.trim());
}

/** The address may be on any host and below any base, so the page with the longest path that ends it is meant. */
function pageAt(pages: ListedPage[], address: string): ListedPage[] {
  const url = /[/.]/.test(address) ? parseUrl(address, NOWHERE) : undefined;
  if (!url) return [];
  const key = pageKey(url.pathname);
  return pages
    .filter(({ path }) => (pageKey(path) ? key.endsWith(`/${pageKey(path)}`) : key === ""))
    .sort((a, b) => b.path.length - a.path.length)
    .slice(0, 1);
}
