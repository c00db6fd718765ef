import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { DomUtils, parseDocument } from "htmlparser2";
import { NOWHERE, parseUrl } from "../../core/paths.ts";
import { fileAt } from "../model/links.ts";
import { type FeedEntry, LABEL_FOLDER } from "../model/post.ts";
import { mostCommon } from "../plumbing/collections.ts";
import { parseDate } from "../plumbing/dates.ts";
import type { SiteFolder } from "../plumbing/folder/site-folder.ts";
import { cleanLine, decodePage } from "../plumbing/text.ts";

const FEED_FILE =
  /(?:feed|atom|rss)[^/]*(?:\/[^/]+)?\.xml$|(?:^|\/)(?:index|blog|posts)\.xml$|\.(?:rss|atom)$/i;
const LISTS_EVERY_PAGE = /hugo|mkdocs/i;

/** The main feeds are the shallowest; a site may have another for each of its folders. */
const MAX_FEEDS = 12;
const MAX_FEED_BYTES = 32 * 1024 * 1024;

type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

/** What the site's RSS and Atom feeds say of its pages, by file. */
export function readFeeds({ dir, files }: SiteFolder): Map<string, FeedEntry> {
  const feeds = [...files]
    .filter((file) => FEED_FILE.test(file) && !LABEL_FOLDER.test(file))
    .sort((a, b) => a.split("/").length - b.split("/").length)
    .slice(0, MAX_FEEDS);
  const entries = new Map<string, FeedEntry>();
  for (const feed of feeds) {
    const items = parseFeed(textOf(join(dir, feed))).flatMap(({ link, entry }) => {
      const url = link ? parseUrl(link, `${NOWHERE}/${feed}`) : undefined;
      return url ? [{ url, entry, file: fileBelowAnyBase(url.pathname, files) }] : [];
    });
    // A link blog's entries lead to other sites.
    const host = mostCommon(items.map(({ url, file }) => file && url.host))?.value;
    for (const { url, file, entry } of items)
      if (file && url.host === host && !entries.has(file)) entries.set(file, entry);
  }
  return entries;
}

/** The items of an RSS or Atom feed. Any other text has none. */
export function parseFeed(xml: string): { link?: string; entry: FeedEntry }[] {
  const [root] = childrenOf(parseDocument(xml, { xmlMode: true }), "rss", "feed", "rdf:RDF");
  const holders = root ? [root, ...childrenOf(root, "channel")] : [];
  const ofEveryPage = holders.some((holder) => LISTS_EVERY_PAGE.test(textIn(holder, "generator") ?? ""));
  return holders
    .flatMap((holder) => childrenOf(holder, "item", "entry"))
    .map((item) => {
      const link = childrenOf(item, "link").find(
        ({ attribs }) => (attribs.rel ?? "alternate") === "alternate",
      );
      const categories = childrenOf(item, "category", "dc:subject").map((category) =>
        cleanLine(category.attribs.label ?? category.attribs.term ?? ownText(category)),
      );
      return {
        link: link?.attribs.href ?? textIn(item, "link", "guid"),
        entry: {
          published: parseDate(textIn(item, "published", "pubDate", "dc:date")),
          updated: parseDate(textIn(item, "updated", "atom:updated")),
          categories,
          ofEveryPage,
        },
      };
    });
}

/** A feed is one witness among several, so one that cannot be read is passed over. */
function textOf(path: string): string {
  try {
    return statSync(path).size > MAX_FEED_BYTES ? "" : decodePage(readFileSync(path));
  } catch {
    return "";
  }
}

/** A feed's links start with the site's base, which need not be known. */
function fileBelowAnyBase(pathname: string, files: Set<string>): string | undefined {
  const segments = pathname.split("/").filter(Boolean);
  return segments.map((_, base) => fileAt(segments.slice(base).join("/"), files)).find(Boolean);
}

function childrenOf(parent: Pick<Element, "children">, ...names: string[]): Element[] {
  return names.flatMap((name) => DomUtils.getElementsByTagName(name, parent.children, false));
}

function textIn(parent: Element, ...names: string[]): string | undefined {
  return childrenOf(parent, ...names)
    .map(ownText)
    .find(Boolean);
}

/** An element's text and CDATA, without that of the elements in it. */
function ownText({ children }: Element): string {
  return cleanLine(DomUtils.textContent(children.filter((child) => !("attribs" in child))));
}
