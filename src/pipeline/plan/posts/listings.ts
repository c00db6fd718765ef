import { looseName } from "../../../core/format/posts.ts";
import type { Page } from "../../model/page.ts";
import type { PageFinder } from "../../model/page-finder.ts";
import { LINKS, MARKDOWN, OUTLINE, type PageStore } from "../../model/page-store.ts";
import {
  foldersAbove,
  isFrontPage,
  isNamedAsListing,
  isNamedAsPlainPage,
  isNumbered,
  keyOf,
} from "./paths.ts";

/** The most text that comes before the first post: where a listing is expected, and anywhere else. */
const MAX_INTRODUCTION = 1000;
const MAX_UNEXPECTED_INTRODUCTION = 300;
const FEWEST_UNEXPECTED_POSTS = 3;
/** A bare list has at most this much text for each entry. */
const CHARS_PER_ENTRY = 120;

const LINK_TEXT = /(?<=\[)[^[\]\n]+(?=\]\()/g;

/** Tells the pages that only lead to posts, or repeat them, from those with something of their own to say. */
export class Listings {
  readonly #finder: PageFinder;
  readonly #store: PageStore;
  readonly #titles: Map<string, string>;
  readonly #allTitles: Set<string>;
  readonly #folders: Set<string>;

  /** `posts` are all the pages that may be posts, private ones too: a tag's page may list no other. */
  constructor(posts: Page[], finder: PageFinder, store: PageStore) {
    this.#finder = finder;
    this.#store = store;
    this.#titles = new Map(posts.map(({ file, facts }) => [file, looseName(facts.title)]));
    this.#allTitles = new Set(this.#titles.values());
    this.#folders = new Set(posts.flatMap(({ file }) => foldersAbove(file)));
  }

  /** Whether a page is a list of posts. One that a feed has as a post needs its place to say so too. */
  listsPosts(page: Page, isInFeed: boolean): boolean {
    const { file, facts } = page;
    if (
      (facts.post?.declared && facts.post.type !== "website" && !isFrontPage(file)) ||
      isNamedAsPlainPage(file)
    )
      return false;
    const hasManyDays = (facts.post?.days.length ?? 0) > 1;
    const isLaterPage = isNumbered(file) && (hasManyDays || !facts.post?.shown);
    const isExpected =
      isLaterPage || isFrontPage(file) || isNamedAsListing(file) || this.#folders.has(keyOf(file));
    if (!isExpected && isInFeed) return false;
    const { count, before, length } = this.#teasers(page);
    if (isExpected) return count > 0 && before <= MAX_INTRODUCTION;
    const isList = hasManyDays || length <= count * CHARS_PER_ENTRY;
    return count >= FEWEST_UNEXPECTED_POSTS && before <= MAX_UNEXPECTED_INTRODUCTION && isList;
  }

  /** Whether a page is named as a listing and holds next to nothing but links, as an index of tags does. */
  isBare(page: Page): boolean {
    if (!isNamedAsListing(page.file) && !this.#folders.has(keyOf(page.file))) return false;
    const markdown = this.#store.partOf(page.file, MARKDOWN);
    const prose = markdown.replace(/\[[^\]\n]*\]\([^)\n]*\)|^#.*|\P{L}/gmu, "");
    return prose.length <= CHARS_PER_ENTRY / 2;
  }

  /** The files that a page's content links to. */
  linkedFrom(page: Page): string[] {
    const fileOf = this.#finder.from(page);
    return this.#store.partOf(page.file, LINKS).flatMap((href) => fileOf(href) ?? []);
  }

  /** How many posts a page names, in links to them or in headings, and how much text comes before the first. */
  #teasers(page: Page): { count: number; before: number; length: number } {
    const passages = this.#store.partOf(page.file, OUTLINE).slice(1);
    const own = looseName(page.facts.title);
    const text = looseName(this.#store.partOf(page.file, MARKDOWN));
    const linked = this.linkedFrom(page).map((file) => (file === page.file ? "" : this.#titles.get(file)));
    // A link's text counts too: where the site's address is unknown, its absolute links lead to no file.
    const linkTexts = this.#store.partOf(page.file, MARKDOWN).match(LINK_TEXT) ?? [];
    const named = [...passages.map(({ heading }) => heading), ...linkTexts]
      .map(looseName)
      .filter((name) => this.#allTitles.has(name));
    const places = [...new Set([...linked, ...named])]
      // A listing of one post may have been given that post's title.
      .map((title) => (!title ? -1 : title === own && linked.includes(own) ? 0 : text.indexOf(title)))
      .filter((place) => place >= 0);
    const before = places.reduce((least, place) => Math.min(least, place), text.length);
    return { count: places.length, before, length: text.length };
  }
}
