import type { parseFeed as parseWithFeedsmith } from "feedsmith";
import { NOWHERE, parseUrl } from "../../core/paths.ts";
import type { SiteFolder } from "../folder/site-folder.ts";
import { parseDate } from "../model/dates.ts";
import { fileAt } from "../model/links.ts";
import { type FeedEntry, LABEL_FOLDER } from "../model/post.ts";
import { mostCommon } from "../plumbing/collections.ts";
import { contentAt } from "../plumbing/files/content-at.ts";
import { cleanLine, decodePage } from "../plumbing/text.ts";

const FEED_FILE =
  /(?:feed|atom|rss)[^/]*(?:\/[^/]+)?\.xml$|(?:^|\/)(?:(?:index|blog|posts)\.xml|feed(?:\/[^/]+)?\.json)$|\.(?:rss|atom)$/i;

/** These generators put every page in the feed, and not only the posts. */
const LISTS_EVERY_PAGE = /hugo|mkdocs/i;

/** The main feeds are those nearest the top; a site may have another for each of its folders. */
const MAX_FEEDS = 12;
const MAX_FEED_BYTES = 32 * 1024 * 1024;

type Feed = ReturnType<typeof parseWithFeedsmith<string>>;

/** An item of a feed, as it is written there. */
interface FeedItem {
  link?: string;
  published?: string;
  updated?: string;
  categories?: (string | undefined)[];
}

/** What the site's feeds say of its pages, by file. */
export async function readFeeds({ dir, files }: SiteFolder): Promise<Map<string, FeedEntry>> {
  const feeds = [...files]
    .filter((file) => FEED_FILE.test(file) && !LABEL_FOLDER.test(file))
    .sort((a, b) => a.split("/").length - b.split("/").length)
    .slice(0, MAX_FEEDS);
  const entries = new Map<string, FeedEntry>();
  for (const feed of feeds) {
    const bytes = contentAt(dir, feed);
    if (typeof bytes === "string" || bytes.length > MAX_FEED_BYTES) continue;
    const items = (await parseFeed(decodePage(bytes))).flatMap(({ link, entry }) => {
      const url = link ? parseUrl(link, `${NOWHERE}/${feed}`) : undefined;
      return url ? [{ url, entry, file: fileBelowAnyBase(url.pathname, files) }] : [];
    });
    // Some entries of a link blog lead to other sites.
    const host = mostCommon(items.map(({ url, file }) => file && url.host))?.value;
    for (const { url, file, entry } of items)
      if (file && url.host === host && !entries.has(file)) entries.set(file, entry);
  }
  return entries;
}

/** The items of an RSS, Atom or JSON feed. Any other text has none: pages have other signs of being posts. */
export async function parseFeed(text: string): Promise<{ link?: string; entry: FeedEntry }[]> {
  const feedsmith = await import("feedsmith");
  try {
    const { generator = "", items = [] } = inOneShape(feedsmith.parseFeed(text));
    return items.map(({ link, published, updated, categories = [] }) => ({
      link,
      entry: {
        published: parseDate(published),
        updated: parseDate(updated),
        categories: categories.flatMap((name) => cleanLine(name ?? "") || []),
        ofEveryPage: LISTS_EVERY_PAGE.test(generator),
      },
    }));
  } catch {
    return [];
  }
}

function inOneShape({ format, feed }: Feed): {
  generator?: string;
  items?: FeedItem[];
} {
  if (format === "atom") {
    const items = feed.entries?.map(({ links, published, updated, categories }) => ({
      link: links?.find(({ rel = "alternate" }) => rel === "alternate")?.href,
      published,
      updated,
      categories: categories?.map(({ label, term }) => label ?? term),
    }));
    return { generator: feed.generator?.text, items };
  }
  if (format === "json") {
    const items = feed.items?.map(({ url, id, date_published, date_modified, tags }) => ({
      link: url ?? id,
      published: date_published,
      updated: date_modified,
      categories: tags,
    }));
    return { items };
  }
  // RSS 1.0 has only the fields that RSS 2.0 takes from other vocabularies.
  const { generator, items } = feed as Extract<Feed, { format: "rss" }>["feed"];
  return {
    generator,
    items: items?.map(({ link, guid, pubDate, categories = [], atom, dc }) => ({
      link: link ?? guid?.value,
      published: pubDate ?? dc?.dates?.[0],
      updated: atom?.updated,
      categories: [...categories.map(({ name }) => name), ...(dc?.subjects ?? [])],
    })),
  };
}

/** A feed's links start with the site's base, which need not be known. */
function fileBelowAnyBase(pathname: string, files: Set<string>): string | undefined {
  const segments = pathname.split("/").filter(Boolean);
  return segments.map((_, base) => fileAt(segments.slice(base).join("/"), files)).find(Boolean);
}
