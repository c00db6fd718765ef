/** Sitemaps and llms.txt: the files in which a site lists its pages. */
import { decodeText, parseSitemap } from "../../../pipeline/entry.ts";
import { resolveLink } from "../model/scope.ts";
import { isLlmsTxt } from "./addresses.ts";

export interface Listed {
  pages: string[];
  /** More sitemaps, or more llms.txt files. */
  lists: string[];
}

const LINK_OR_BARE_URL = /\]\(\s*(?:<([^>\n]+)>|((?:[^\s()]|\([^\s()]*\))+))|^[\s*-]*(https?:\/\/\S+)/gm;

/** Gives `undefined` if the file is damaged. */
export function listedIn(bytes: Buffer, url: string): Listed | undefined {
  if (isLlmsTxt(url)) {
    const links = markdownLinksOf(bytes, url);
    return { pages: links.filter((link) => !isLlmsTxt(link)), lists: links.filter(isLlmsTxt) };
  }
  const sitemap = parseSitemap(bytes);
  return sitemap && { pages: resolved(sitemap.pages, url), lists: resolved(sitemap.sitemaps, url) };
}

export function markdownLinksOf(bytes: Buffer, url: string): string[] {
  const hrefs = [...decodeText(bytes).matchAll(LINK_OR_BARE_URL)].map(([, a, b, c]) => a ?? b ?? c ?? "");
  return resolved(hrefs, url).filter((link) => link !== url);
}

function resolved(hrefs: string[], base: string): string[] {
  return hrefs.flatMap((href) => resolveLink(href, base) ?? []);
}
