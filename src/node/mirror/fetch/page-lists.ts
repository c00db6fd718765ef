/** Sitemaps and llms.txt: the files in which a site lists its pages. */
import { Readable, type Transform } from "node:stream";
import { gunzipSync } from "node:zlib";
import { decodeXML } from "entities/decode";
import { escapeUTF8 } from "entities/escape";
import { ErrorLevel, XMLToSitemapIndexStream, XMLToSitemapItemStream } from "sitemap";
import { MAX_FILE_BYTES } from "../model/limits.ts";
import { resolveLink } from "./scope.ts";

export interface Listed {
  pages: string[];
  /** More sitemaps, or more llms.txt files. */
  lists: string[];
}

const LINK_OR_BARE_URL = /\]\(\s*(?:<([^>\n]+)>|((?:[^\s()]|\([^\s()]*\))+))|^[\s*-]*(https?:\/\/\S+)/gm;
const LOCATION = /<loc>(?:\s*<!\[CDATA\[([^<]*)\]\]>\s*|([^<]*))<\/loc>/g;

/** Throws if the file is damaged. */
export async function listedIn(bytes: Buffer, url: string): Promise<Listed> {
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const plain = isGzip ? gunzipSync(bytes, { maxOutputLength: MAX_FILE_BYTES }) : bytes;
  const text = new TextDecoder().decode(plain).trim();
  const resolved = (hrefs: string[]): string[] => hrefs.flatMap((href) => resolveLink(href, url) ?? []);
  const quiet = (): { level: ErrorLevel } => ({ level: ErrorLevel.SILENT });
  if (/<sitemapindex[\s>]/.test(text))
    return { pages: [], lists: await urlsIn(text, url, new XMLToSitemapIndexStream(quiet())) };
  if (/<urlset[\s>]/.test(text))
    return { pages: await urlsIn(text, url, new XMLToSitemapItemStream(quiet())), lists: [] };
  // An llms.txt is a list of Markdown links, and a text sitemap has a URL on each line.
  const links = resolved([...text.matchAll(LINK_OR_BARE_URL)].map(([, a, b, c]) => a ?? b ?? c ?? ""));
  const isList = (link: string): boolean => /\/llms(?!-full|-small|-ctx)[^/]*\.txt$/.test(link);
  return { pages: links.filter((link) => !isList(link)), lists: links.filter(isList) };
}

async function urlsIn(xml: string, base: string, parser: Transform): Promise<string[]> {
  // The parser drops a location that has spaces around it, is in CDATA, or is relative. Real sitemaps have all three.
  const tidy = xml.replace(LOCATION, (_, cdata: string | undefined, text: string) => {
    const href = (cdata ?? decodeXML(text)).trim();
    return `<loc>${escapeUTF8((href && resolveLink(href, base)) ?? "")}</loc>`;
  });
  const items: { url: string }[] = await Readable.from([tidy]).pipe(parser).toArray();
  return items.flatMap(({ url }) => (url && resolveLink(url, base)) || []);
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
