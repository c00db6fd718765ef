import type { Page } from "../../model/page.ts";
import type { PageFinder } from "../../model/page-finder.ts";
import type { PageStore } from "../../model/page-store.ts";
import type { BuildReport } from "../../model/report.ts";
import type { Settings } from "../../options/settings.ts";
import type { SiteFolder } from "../../plumbing/folder/site-folder.ts";
import { readFeeds } from "../../source/feeds.ts";
import { type DatedPage, dated, postsAmong } from "./find-posts.ts";
import { Listings } from "./listings.ts";
import { isFrontPage, isInDocsFolder, isNamedAsListing, isNamedAsPlainPage } from "./paths.ts";

/** What kind of site this is, and which of its readable pages are posts and listings. */
export interface Survey {
  preset: BuildReport["preset"];
  posts: DatedPage[];
  listings: Set<Page>;
}

interface Site {
  all: Page[];
  folder: SiteFolder;
  finder: PageFinder;
  store: PageStore;
  isVersioned(page: Page): boolean;
}

/** How many pages of its own make a site more than a blog: if its home page lists posts, and if not. */
const FEWEST_DOCS_BEHIND_A_BLOG = 10;
const FEWEST_DOCS = 3;

export function surveySite(readable: Page[], site: Site, asked: Settings["preset"]): Survey {
  const docs: Survey = { preset: "docs", posts: [], listings: new Set() };
  if (asked === "docs") return docs;
  const { all } = site;
  const feeds = readFeeds(site.folder);
  const datedPages = all.flatMap((page) => dated(page, feeds.get(page.file)) ?? []);
  const possible = datedPages
    .map(({ page }) => page)
    .filter(({ file, facts }) => facts.post?.declared || !(isFrontPage(file) || isNamedAsListing(file)));
  const provisional = new Listings(possible, site.finder, site.store);
  const listsPosts = (page: Page): boolean => provisional.listsPosts(page, feeds.has(page.file));
  const isReadable = new Set(readable);
  const candidates = datedPages.filter(
    ({ page }) =>
      isReadable.has(page) && !listsPosts(page) && (page.facts.post?.declared || !provisional.isBare(page)),
  );
  const posts = postsAmong(candidates, { all, listings: provisional, isBlog: asked === "blog" });
  if (posts.length === 0) return { ...docs, preset: asked === "blog" ? "blog" : "docs" };

  // Pages that were dated and turned out to be no posts, such as those of the docs, make no listing.
  const isPost = new Set(posts.map(({ page }) => page));
  const known = possible.filter((page) => isPost.has(page) || !isReadable.has(page));
  const confirmed = new Listings(known, site.finder, site.store);
  const others = readable.filter((page) => !isPost.has(page));
  const lists = new Set(others.filter((page) => confirmed.listsPosts(page, false)));
  const blogFiles = new Set([...isPost, ...lists].map(({ file }) => file));
  // A front page that leads to no post is the site's welcome, however short.
  const isWelcome = (page: Page): boolean =>
    isFrontPage(page.file) &&
    page.facts.hasText &&
    !confirmed.linkedFrom(page).some((file) => blogFiles.has(file));
  const bare = new Set(
    others.filter((page) => !lists.has(page) && confirmed.isBare(page) && !isWelcome(page)),
  );
  const rest = others.filter((page) => !lists.has(page) && !bare.has(page));
  const frontListsPosts = [...lists].some(({ file }) => isFrontPage(file));
  if (asked === "blog" || !hasDocs(rest, posts.length, frontListsPosts, site.isVersioned))
    return { preset: "blog", posts, listings: new Set([...lists, ...bare]) };

  const listFiles = new Set([...lists].map(({ file }) => file));
  const indexes = [...bare].filter((page) => confirmed.linkedFrom(page).some((file) => listFiles.has(file)));
  const listings = [...lists, ...indexes].filter(({ file }) => !isFrontPage(file) && !isInDocsFolder(file));
  return { preset: "both", posts, listings: new Set(listings) };
}

/** Whether the pages that are neither posts nor listings are more than the few that any blog has. */
function hasDocs(
  pages: Page[],
  postCount: number,
  frontListsPosts: boolean,
  isVersioned: (page: Page) => boolean,
): boolean {
  const own = pages.filter(({ file }) => !isFrontPage(file) && !isNamedAsPlainPage(file));
  const fewest = frontListsPosts
    ? Math.max(FEWEST_DOCS_BEHIND_A_BLOG, postCount / 4)
    : Math.min(FEWEST_DOCS, Math.max(2, postCount));
  return (
    own.length >= fewest ||
    own.some((page) => isInDocsFolder(page.file) || page.facts.version || isVersioned(page))
  );
}
