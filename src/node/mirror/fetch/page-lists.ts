/** Sitemaps and llms.txt: the files in which a site lists its pages. */
import { decodeText, parseSitemap } from "../../../pipeline/entry.ts";
import { resolveLink } from "./scope.ts";

export interface Listed {
  pages: string[];
  /** More sitemaps, or more llms.txt files. */
  lists: string[];
}

const LINK_OR_BARE_URL = /\]\(\s*(?:<([^>\n]+)>|((?:[^\s()]|\([^\s()]*\))+))|^[\s*-]*(https?:\/\/\S+)/gm;

/** Gives `undefined` if the file is damaged. */
export function listedIn(bytes: Buffer, url: string): Listed | undefined {
  const resolved = (hrefs: string[]): string[] => hrefs.flatMap((href) => resolveLink(href, url) ?? []);
  if (!isLlmsTxt(url)) {
    const sitemap = parseSitemap(bytes);
    return sitemap && { pages: resolved(sitemap.pages), lists: resolved(sitemap.sitemaps) };
  }
  const matches = [...decodeText(bytes).matchAll(LINK_OR_BARE_URL)];
  const links = resolved(matches.map(([, a, b, c]) => a ?? b ?? c ?? ""));
  return { pages: links.filter((link) => !isLlmsTxt(link)), lists: links.filter(isLlmsTxt) };
}

function isLlmsTxt(url: string): boolean {
  return /\/llms(?!-full|-small|-ctx)[^/]*\.txt$/.test(url);
}

export function isMarkdownUrl(address: string): boolean {
  return /^[^?]*\.md$/i.test(address);
}

/** Where the page of a Markdown twin may be, likeliest first. An llms.txt lists twins, not pages. */
export function pagesOfTwin(twin: string): string[] {
  const bare = twin.slice(0, -".md".length);
  const folder = bare.replace(/\/index(?:\.html)?$/, "/");
  if (folder !== bare) return [folder, `${folder}index.html`, folder.slice(0, -1)];
  return /\.html?$/.test(bare) ? [bare] : [bare, `${bare}.html`, `${bare}/`];
}
