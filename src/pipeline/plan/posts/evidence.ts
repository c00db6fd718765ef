/** What is known of each page that bears on blogs. It is gathered here once, and `find-posts.ts` only weighs it. */
import { looseName } from "../../../core/format/posts.ts";
import { dayInPath } from "../../model/dates.ts";
import type { Page } from "../../model/page.ts";
import type { PageFinder } from "../../model/page-finder.ts";
import { LINKS, MARKDOWN, type PageStore } from "../../model/page-store.ts";
import type { FeedEntry } from "../../model/post.ts";
import {
  foldersAbove,
  isFrontPage,
  isNamedAsListing,
  isNamedAsPlainPage,
  isNumbered,
  pathKeyOf,
} from "./paths.ts";

export interface Evidence {
  page: Page;
  entry?: FeedEntry;
  /** When it was published, from the best source that says so. */
  date?: string;
  /** Set if the page only leads to dated pages, or repeats them: the files that it links to or names. */
  lists?: string[];
}

export interface BlogSources {
  feeds: Map<string, FeedEntry>;
  finder: PageFinder;
  store: PageStore;
  /** Whether the owner says that a file is a post. Absent if the owner does not say. */
  isNamedPost?: (file: string) => boolean;
  /** Whether the owner names this very file as a post, and not a folder or a glob that may hold listings too. */
  isSurelyPost: (file: string) => boolean;
}

/** The most text before a listing's first post: at a path where listings usually are, and at any other. */
const MAX_INTRODUCTION = { usual: 1000, other: 300 };
/** At any other path, a listing must also name this many posts. */
const FEWEST_POSTS_ELSEWHERE = 3;
/** A list with no summaries has at most this much Markdown for each entry. */
const BYTES_PER_ENTRY = 160;
/** An index of tags has at most this many letters outside its links and headings. */
const MAX_INDEX_LETTERS = 60;

/** The text of a heading or of a link, in Markdown. */
const HEADING_OR_LINK = /(?<=^#+ ).+|(?<=\[)[^[\]\n]+(?=\]\()/gm;

/** The evidence for every page. Private pages count too, as a tag's page may list no other. */
export function gatherEvidence(pages: Page[], sources: BlogSources): Evidence[] {
  const evidence = pages.map((page): Evidence => {
    const entry = sources.feeds.get(page.file);
    const { declared, stated, shown } = page.facts.post ?? {};
    // The day of a change counts only from a feed that has no other date, as some Atom feeds do not.
    const date = declared ?? stated ?? entry?.published ?? shown ?? dayInPath(page.file) ?? entry?.updated;
    return { page, entry, date };
  });
  const possiblePosts = evidence
    .filter(({ page, date }) => date ?? sources.isNamedPost?.(page.file))
    .map(({ page }) => page)
    .filter(
      ({ file, facts }) =>
        facts.post?.declared || sources.isSurelyPost(file) || !(isFrontPage(file) || isNamedAsListing(file)),
    );
  if (possiblePosts.length === 0) return evidence;
  const listsOf = listingFinder(possiblePosts, sources);
  for (const each of evidence) if (!sources.isSurelyPost(each.page.file)) each.lists = listsOf(each);
  return evidence;
}

/** A listing is a page that says little before it names posts by their titles, or that is nothing but links. */
function listingFinder(
  posts: Page[],
  { finder, store, isNamedPost }: BlogSources,
): (evidence: Evidence) => string[] | undefined {
  const titles = new Map(posts.map(({ file, facts }) => [file, looseName(facts.title)]));
  const byTitle = new Map([...titles].map(([file, title]) => [title, file]));
  const postFolders = new Set(posts.flatMap(({ file }) => foldersAbove(file)));
  return ({ page, entry }) => {
    const { file } = page;
    const { declared, type, shown, days = [] } = page.facts.post ?? {};
    if ((declared && type !== "website" && !isFrontPage(file)) || isNamedAsPlainPage(file)) return undefined;
    const isIndex = isNamedAsListing(file) || postFolders.has(pathKeyOf(file));
    const isUsualPath = isIndex || isFrontPage(file) || (isNumbered(file) && (days.length > 1 || !shown));
    // Elsewhere, a list of posts shows several days, or has little text for each post.
    const couldList = (count: number): boolean =>
      days.length > 1 || store.sizeOf(file, MARKDOWN) <= count * BYTES_PER_ENTRY;
    if (!isUsualPath && (entry || !couldList(posts.length))) return undefined;

    const markdown = store.partOf(file, MARKDOWN);
    const linked = store.partOf(file, LINKS).map(finder.from(page));
    // Where the site's address is unknown its absolute links lead to no file, so titles count without a link too.
    const named = (markdown.match(HEADING_OR_LINK) ?? []).map((text) => byTitle.get(looseName(text)));
    const targets = [...new Set([...linked, ...named])].flatMap((each) =>
      each && each !== file ? each : [],
    );
    if (isIndex && hasNoProse(markdown) && (targets.length > 0 || !isNamedPost?.(file))) return targets;

    const postTitles = targets.flatMap((each) => titles.get(each) || []);
    if (postTitles.length === 0) return undefined;
    const text = looseName(markdown);
    const places = postTitles.map((title) => text.indexOf(title)).filter((place) => place >= 0);
    const introduction = places.reduce((least, place) => Math.min(least, place), Infinity);
    if (isUsualPath) return introduction <= MAX_INTRODUCTION.usual ? targets : undefined;
    const isList =
      places.length >= FEWEST_POSTS_ELSEWHERE &&
      introduction <= MAX_INTRODUCTION.other &&
      couldList(places.length);
    return isList ? targets : undefined;
  };
}

/** Whether a listing says something of its own before it names the first of these posts. */
export function hasIntroduction({ file }: Page, posts: Page[], store: PageStore): boolean {
  const markdown = store.partOf(file, MARKDOWN);
  const titles = posts.flatMap(({ facts }) => looseName(facts.title) || []);
  const namesAPost = ([text]: RegExpExecArray): boolean =>
    titles.some((title) => looseName(text).includes(title));
  const first = [...markdown.matchAll(HEADING_OR_LINK)].find(namesAPost);
  return first !== undefined && !hasNoProse(markdown.slice(0, first.index));
}

function hasNoProse(markdown: string): boolean {
  return markdown.replace(/\[[^\]\n]*\]\([^)\n]*\)|^#.*|\P{L}/gmu, "").length <= MAX_INDEX_LETTERS;
}
