import type { PostFacts } from "../../../core/format/posts.ts";
import { compareText, hashText } from "../../../core/text.ts";
import { fitting } from "../../../core/tools/paging.ts";
import { distinct } from "../../extract/posts/labels.ts";
import { dayInPath, dayOf, instantOf, onAuthorsDay } from "../../model/dates.ts";
import { DESTINATION, type Page } from "../../model/page.ts";
import { MARKDOWN, type PageStore } from "../../model/page-store.ts";
import type { Evidence } from "./evidence.ts";
import { isFrontPage, pathKeyOf } from "./paths.ts";
import { countWords } from "./word-count.ts";

export interface Post {
  facts: PostFacts;
  description?: string;
}

/** In characters of JSON. A post is stored again for each of its tags and categories, so they need a limit. */
const MAX_TAG_CHARS = 500;
const MAX_CATEGORY_CHARS = 200;

/** How much two texts must share for one to be taken as cut from the other. */
const SHARED_CHARS = 16;

/** The facts of each post, newest first, and last those with no date. */
export function describePosts(
  posts: Evidence[],
  siteDescription: string | undefined,
  store: PageStore,
): Map<Page, Post> {
  const ordered = posts
    .map((post) => ({ ...post, stamp: post.date ?? "", date: authorsDateOf(post) }))
    .sort(
      (a, b) =>
        compareText(dayOf(b.date ?? ""), dayOf(a.date ?? "")) ||
        instantOf(b.stamp) - instantOf(a.stamp) ||
        compareText(a.page.file, b.page.file),
    );
  const ids = idsOf(ordered.map(({ page }) => page.file).reverse());
  return new Map(
    ordered.map(({ page, entry, stamp, date }) => {
      const {
        tags = [],
        categories: linked = [],
        sections = [],
        updated = entry?.updated,
      } = page.facts.post ?? {};
      const folders = page.file.split("/");
      const categories =
        linked.length > 0
          ? linked
          : distinct(
              sections.filter((name) => !folders.includes(name)),
              tags,
            );
      const markdown = store.partOf(page.file, MARKDOWN);
      const facts: PostFacts = {
        abbrlink: ids.get(page.file) ?? "",
        tags: fitting(tags.length > 0 ? tags : distinct(entry?.categories ?? [], categories), MAX_TAG_CHARS),
        categories: fitting(categories, MAX_CATEGORY_CHARS),
        wordCount: countWords(markdown),
        date,
        updated:
          updated && instantOf(updated) > instantOf(stamp) && updated !== entry?.published
            ? updated
            : undefined,
      };
      return [page, { facts, description: descriptionOf(page, markdown, siteDescription) }];
    }),
  );
}

/** A post that the owner names may have no date. */
function authorsDateOf({ page, entry, date: stamp }: Evidence): string | undefined {
  if (!stamp) return undefined;
  const inFeed = /(?:Z|\+00:00)$/.test(stamp) ? entry?.published : undefined;
  return onAuthorsDay(stamp, [dayInPath(page.file), page.facts.post?.days[0], inFeed && dayOf(inFeed)]);
}

/** The last part of each path. Of posts that share one the oldest keeps it, so that a new post changes no id. */
function idsOf(oldestFirst: string[]): Map<string, string> {
  const slugOf = (file: string): string => pathKeyOf(file).split("/").at(-1)?.trim() || "post";
  const slugs = new Set(oldestFirst.map(slugOf));
  const taken = new Set<string>();
  return new Map(
    oldestFirst.map((file) => {
      const slug = slugOf(file);
      let id = slug;
      while (taken.has(id) || (id !== slug && slugs.has(id)))
        id += `-${hashText(file).toString(36).slice(-4)}`;
      taken.add(id);
      return [file, id];
    }),
  );
}

/** The author's own description, else the first paragraph. One that a generator cut from the text mixes in code. */
function descriptionOf(
  { facts }: Page,
  markdown: string,
  siteDescription: string | undefined,
): string | undefined {
  const { description, summary } = facts;
  if (!description || description === siteDescription) return summary;
  const holdsStart = (text: string, of: string): boolean =>
    lettersOf(text).includes(lettersOf(of).slice(0, SHARED_CHARS));
  const isCut =
    summary && (holdsStart(description, summary) || holdsStart(markdown.slice(0, 500), description));
  return isCut ? summary : description;
}

/**
 * Whether a site's description is a piece of its front page's list of posts, as some generators make it. It might
 * quote a private post. The site's own motto is shown above the first post, and does not count.
 */
export function isCutFromListing(
  description: string | undefined,
  listings: Set<Page>,
  store: PageStore,
): boolean {
  const ending = lettersOf(description ?? "").slice(-SHARED_CHARS);
  return [...listings].some(({ file }) => {
    if (!ending || !isFrontPage(file)) return false;
    const markdown = store.partOf(file, MARKDOWN);
    return lettersOf(markdown.slice(markdown.indexOf(DESTINATION) + 1)).includes(ending);
  });
}

function lettersOf(text: string): string {
  return text.replace(/\P{L}/gu, "");
}
