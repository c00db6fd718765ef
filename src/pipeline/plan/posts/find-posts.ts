/** Decides from the evidence which pages are posts and listings, and so what kind of site this is. */

import { dayInPath, dayOf } from "../../model/dates.ts";
import type { Page } from "../../model/page.ts";
import type { BuildReport } from "../../model/report.ts";
import type { Settings } from "../../options/settings.ts";
import { addToList } from "../../plumbing/collections.ts";
import { type BlogSources, type Evidence, gatherEvidence, hasIntroduction } from "./evidence.ts";
import { foldersAbove, isFrontPage, isInBlogFolder, isInDocsFolder, isNamedAsPlainPage } from "./paths.ts";

export interface Blog {
  preset: BuildReport["preset"];
  posts: Evidence[];
  listings: Set<Page>;
}

interface BlogCandidate extends BlogSources {
  all: Page[];
  readable: Set<Page>;
  preset: Settings["preset"];
  isVersioned(page: Page): boolean;
}

/** How many pages of its own make a site more than a blog: if its front page lists posts, and if it does not. */
const FEWEST_DOCS_BEHIND_A_BLOG = 10;
const FEWEST_DOCS = 3;

export function findBlog(site: BlogCandidate): Blog {
  const docs: Blog = { preset: "docs", posts: [], listings: new Set() };
  if (site.preset === "docs") return docs;
  const evidence = gatherEvidence(site.all, site);
  const readable = evidence.filter(({ page }) => site.readable.has(page));
  const posts = postsAmong(readable, site);
  if (posts.length === 0) return { ...docs, preset: site.preset === "blog" ? "blog" : "docs" };

  const listings = listingsOf(posts, evidence, site);
  const postPages = new Set(posts.map(({ page }) => page));
  const others = readable.filter(({ page }) => !postPages.has(page) && !listings.has(page));
  const isBlogFirst = [...listings].some(({ file }) => isFrontPage(file));
  if (site.preset === "blog" || !hasDocs(others, posts.length, isBlogFirst, site)) {
    // What is left on a blog that is nothing but links, such as an empty tag's page, is a listing too.
    const bare = others.filter(({ page, lists }) => lists && !(isFrontPage(page.file) && page.facts.hasText));
    for (const each of readable) if (introducesTheSite(each, evidence, site)) listings.delete(each.page);
    return { preset: "blog", posts, listings: new Set([...listings, ...bare.map(({ page }) => page)]) };
  }
  // One dated page among docs is a release note or an announcement, and no reason for seven more tools.
  if (posts.length === 1 && !site.isNamedPost && !posts.some(isInFeedOfPosts)) return docs;
  const ofTheBlog = [...listings].filter(({ file }) => !isFrontPage(file) && !isInDocsFolder(file));
  return { preset: "both", posts, listings: new Set(ofTheBlog) };
}

/** A front page with words of its own is a page, although it lists posts. It is not if it shows a private one. */
function introducesTheSite({ page, lists }: Evidence, all: Evidence[], site: BlogCandidate): boolean {
  if (!lists || !isFrontPage(page.file)) return false;
  const files = new Set(lists);
  const posts = all.filter((each) => each.date && files.has(each.page.file)).map((each) => each.page);
  return posts.every((post) => site.readable.has(post)) && hasIntroduction(page, posts, site.store);
}

/** Docs have dates too, so a date makes a post only with a second sign, or with the owner's word. */
function postsAmong(pages: Evidence[], { preset, isNamedPost }: BlogCandidate): Evidence[] {
  if (isNamedPost) return pages.filter(({ page, lists }) => !lists && isNamedPost(page.file));
  const hasArticles = pages.some(({ page, date }) => date && page.facts.post?.type === "article");
  const candidates = pages.filter((each) => each.date && !each.lists && !isPlainPage(each, hasArticles));
  if (preset === "blog") return candidates;
  const signs = [
    isInFeedOfPosts,
    isAtPostPath,
    metadataSign(candidates),
    listedSign(pages),
    bylineSign(pages),
  ];
  const sure = candidates.filter(
    (each) => !isInDocsFolder(each.page.file) && signs.some((sign) => sign(each)),
  );
  // A feed or a listing may hold only the newest posts. The older ones are in the same folder, or in another year's.
  const folderOf = ({ page }: Evidence): string => (foldersAbove(page.file)[0] ?? "").replace(/\d+/g, "0");
  const folders = new Set(sure.map(folderOf));
  return candidates.filter((each) => folders.has(folderOf(each)));
}

type PostTest = (evidence: Evidence) => boolean;

function isInFeedOfPosts({ entry }: Evidence): boolean {
  return entry !== undefined && !entry.ofEveryPage;
}

function isAtPostPath({ page: { file, facts } }: Evidence): boolean {
  return isInBlogFolder(file) || Boolean(facts.post?.shown && dayInPath(file));
}

/**
 * The page's markup gives a day of publishing, or tags. Some generators write those on every page, so there they
 * count only if a reader sees the date too.
 */
function metadataSign(candidates: Evidence[]): PostTest {
  const dates = candidates.flatMap(({ page }) => page.facts.post?.declared ?? []);
  const isOnEveryPage =
    (dates.length > 2 && new Set(dates).size === 1) || candidates.some(({ entry }) => entry?.ofEveryPage);
  return ({ page, entry }) => {
    const { declared, stated, shown, tags = [], categories = [] } = page.facts.post ?? {};
    const isMarked = Boolean(declared ?? stated ?? tags[0]);
    return shown ? isMarked || Boolean(entry ?? categories[0]) : isMarked && !isOnEveryPage;
  };
}

/** A listing names the page and shows its day. */
function listedSign(pages: Evidence[]): PostTest {
  const daysByFile = new Map<string, string[][]>();
  for (const { page, lists = [] } of pages)
    for (const file of lists) addToList(daysByFile, file, page.facts.post?.days ?? []);
  return ({ page, date = "" }) =>
    daysByFile.get(page.file)?.some((days) => days.includes(dayOf(date))) ?? false;
}

/** A hand-written blog: most pages have a `<time>` by the title, and are `<article>`s or are on the front page. */
function bylineSign(pages: Evidence[]): PostTest {
  const onFront = new Set(pages.flatMap(({ page, lists = [] }) => (isFrontPage(page.file) ? lists : [])));
  const hasByline: PostTest = ({ page: { file, facts } }) =>
    facts.post?.byline === "article" || (facts.post?.byline === "page" && onFront.has(file));
  const own = pages.filter(({ page, lists }) => !lists && !isFrontOrPlain(page));
  const bylined = own.filter(hasByline);
  const isBlog =
    2 * bylined.length > own.length && new Set(bylined.map(({ date = "" }) => dayOf(date))).size > 1;
  return (each) => isBlog && hasByline(each);
}

/** Some themes mark up About as they do a post. Its name, or its `og:type` where posts have one, gives it away. */
function isPlainPage(evidence: Evidence, hasArticles: boolean): boolean {
  const { file, facts } = evidence.page;
  if (isFrontPage(file)) return true;
  if (isInFeedOfPosts(evidence) || dayInPath(file)) return false;
  const { type = "article", tags = [] } = facts.post ?? {};
  return (
    isNamedAsPlainPage(file) ||
    (hasArticles && type !== "article" && tags.length === 0 && !isInBlogFolder(file))
  );
}

/** The readable lists that lead to a post, public or not, and those that lead to such lists. */
function listingsOf(posts: Evidence[], evidence: Evidence[], { readable }: BlogCandidate): Set<Page> {
  const leadingTo = (targets: Evidence[]): Evidence[] => {
    const files = new Set(targets.map(({ page }) => page.file));
    return evidence.filter(({ page, lists }) => readable.has(page) && lists?.some((file) => files.has(file)));
  };
  const direct = leadingTo([...posts, ...evidence.filter(({ page, date }) => date && !readable.has(page))]);
  return new Set([...direct, ...leadingTo(direct)].map(({ page }) => page));
}

/** Whether the pages that are neither posts nor listings are more than the few that any blog has. */
function hasDocs(
  others: Evidence[],
  postCount: number,
  isBlogFirst: boolean,
  { isVersioned }: BlogCandidate,
): boolean {
  const own = others.filter(({ page, lists }) => !lists && !isFrontOrPlain(page)).map(({ page }) => page);
  const fewest = isBlogFirst
    ? Math.max(FEWEST_DOCS_BEHIND_A_BLOG, postCount / 4)
    : Math.min(FEWEST_DOCS, Math.max(2, postCount));
  return own.length >= fewest || own.some((page) => isInDocsFolder(page.file) || isVersioned(page));
}

function isFrontOrPlain({ file }: Page): boolean {
  return isFrontPage(file) || isNamedAsPlainPage(file);
}
