import type { Page } from "../../model/page.ts";
import type { FeedEntry } from "../../model/post.ts";
import { dayInPath, dayOf } from "../../plumbing/dates.ts";
import type { Listings } from "./listings.ts";
import {
  foldersAbove,
  isFrontPage,
  isInBlogFolder,
  isInDocsFolder,
  isNamedAsListing,
  isNamedAsPlainPage,
} from "./paths.ts";

/** A page with a date, which may be a post. */
export interface DatedPage {
  page: Page;
  /** The best witness's date of publishing. */
  stamp: string;
  entry?: FeedEntry;
}

/** Dates a page. A day of change counts only from a feed that has no other, as some Atom feeds do not. */
export function dated(page: Page, entry: FeedEntry | undefined): DatedPage | undefined {
  const { declared, stated, shown } = page.facts.post ?? {};
  const stamp = declared ?? stated ?? entry?.published ?? shown ?? dayInPath(page.file) ?? entry?.updated;
  return stamp === undefined ? undefined : { page, stamp, entry };
}

/**
 * The posts among dated pages that are no listings. Docs have dates too, so a date needs a second sign, unless
 * the owner says that the site is a blog.
 */
export function postsAmong(
  pages: DatedPage[],
  site: { all: Page[]; listings: Listings; isBlog: boolean },
): DatedPage[] {
  const typesPosts = pages.some(({ page }) => page.facts.post?.type === "article");
  const candidates = pages.filter((each) => !isPlainPage(each, typesPosts));
  if (site.isBlog) return candidates;
  const declared = candidates.flatMap(({ page }) => page.facts.post?.declared ?? []);
  // Some generators stamp every page with the time of the build, and some date docs as they do posts.
  const trustsHeads =
    (declared.length < 3 || new Set(declared).size > 1) && !pages.some(({ entry }) => entry?.ofEveryPage);
  const listed = new Set([
    ...listedWithTheirDays(candidates, site.all, site.listings),
    ...bylinedArticles(candidates, site.all, site.listings),
  ]);
  const sure = new Set(
    candidates.filter(
      (each) => !isInDocsFolder(each.page.file) && (listed.has(each) || hasSecondSign(each, trustsHeads)),
    ),
  );
  // A feed or a listing may hold only the newest posts. The older ones lie beside them.
  const folders = new Set([...sure].map(({ page }) => folderShape(page.file)));
  return candidates.filter((each) => sure.has(each) || folders.has(folderShape(each.page.file)));
}

/** Themes that mark up About as they do a post still tell Open Graph, or the feed, that it is none. */
function isPlainPage({ page: { file, facts }, entry }: DatedPage, typesPosts: boolean): boolean {
  if (isFrontPage(file)) return true;
  if ((entry && !entry.ofEveryPage) || dayInPath(file)) return false;
  const { type = "article", tags = [] } = facts.post ?? {};
  return (
    isNamedAsPlainPage(file) ||
    (typesPosts && type !== "article" && tags.length === 0 && !isInBlogFolder(file))
  );
}

/** `trustsHeads` is whether a date that no reader sees says anything on this site. */
function hasSecondSign({ page: { file, facts }, entry }: DatedPage, trustsHeads: boolean): boolean {
  const { declared, stated, shown, tags = [], categories = [] } = facts.post ?? {};
  if (isInBlogFolder(file) || (entry && !entry.ofEveryPage)) return true;
  if (!shown) return trustsHeads && Boolean(declared ?? stated ?? tags[0]);
  return Boolean(declared ?? stated ?? entry ?? dayInPath(file) ?? tags[0] ?? categories[0]);
}

/** The pages that another page links to while it shows their days, as a blog's front page does. */
function listedWithTheirDays(candidates: DatedPage[], all: Page[], listings: Listings): Set<DatedPage> {
  const byFile = new Map(candidates.map((each) => [each.page.file, each]));
  const listed = all.flatMap((page) => {
    const days = page.facts.post?.days ?? [];
    if (days.length === 0 || byFile.has(page.file)) return [];
    return listings
      .linkedFrom(page)
      .flatMap((file) => byFile.get(file) ?? [])
      .filter(({ stamp }) => days.includes(dayOf(stamp)));
  });
  return new Set(listed);
}

/**
 * The posts of a hand-written blog, which have only a `<time>` by the title. They must be most of the site, of
 * several days, and either be articles or be what the front page lists.
 */
function bylinedArticles(candidates: DatedPage[], all: Page[], listings: Listings): DatedPage[] {
  const front = all.filter((page) => isFrontPage(page.file) && listings.listsPosts(page, false));
  const onFront = new Set(front.flatMap((page) => listings.linkedFrom(page)));
  const articles = candidates.filter(({ page: { file, facts } }) => {
    const byline = facts.post?.byline;
    return byline === "article" || (byline && onFront.has(file));
  });
  const own = all.filter(
    ({ file, facts }) =>
      facts.role === "content" && !isFrontPage(file) && !isNamedAsPlainPage(file) && !isNamedAsListing(file),
  );
  const days = new Set(articles.map(({ stamp }) => dayOf(stamp)));
  return 2 * articles.length > own.length && days.size > 1 ? articles : [];
}

/** A page's folder, with the numbers of years and months left out. */
function folderShape(file: string): string {
  return (foldersAbove(file)[0] ?? "").replace(/\d+/g, "0");
}
