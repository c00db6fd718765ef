/** Finds the pages that agents can read by their URL, but need not meet in a search or a list. */
import { createHash } from "node:crypto";
import { languageOf } from "../../core/language.ts";
import { compareText } from "../../core/text.ts";
import { isHome } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import type { PageFinder } from "../model/page-finder.ts";
import { LINKS, MARKDOWN, type PageStore } from "../model/page-store.ts";
import type { PlannedPage } from "../model/plan.ts";
import { versionFolderOf } from "../model/version-names.ts";
import { globMatcher } from "../options/globs.ts";
import type { Settings } from "../options/settings.ts";
import { addToList } from "../plumbing/collections.ts";
import { joiningPages, sizeOf } from "./joined-pages.ts";
import type { Versioning } from "./versions/types.ts";

type Unlisted = Map<Page, NonNullable<PlannedPage["unlisted"]>>;

interface CopyContext {
  lang: string;
  finder: PageFinder;
  store: PageStore;
  versioning: Versioning;
  previews: Set<Page>;
}

const IMAGE = /\.(?:a?png|avif|gif|jpe?g|svg|webp)$/i;
/** Pages that only say "Coming soon" are not copies of each other. */
const FEWEST_BYTES = 25;
/** A canonical link that this many different pages share is a theme's mistake. */
const TOO_MANY_TITLES = 3;

/** `pages` are the readable ones. Each step sees only the pages that are still listed, so an original always is. */
export function findUnlisted(pages: Page[], site: CopyContext, settings: Settings): Unlisted {
  const unlisted: Unlisted = new Map();
  const isNamed = globMatcher(settings.unlisted ?? [], settings.base);
  const isKept = globMatcher(settings.listed ?? [], settings.base);
  const unlist = (page: Page, why: NonNullable<PlannedPage["unlisted"]>): void => {
    if (!isKept(page.file)) unlisted.set(page, why);
  };
  // Versions and translations are not copies.
  const editions = new Map<string, Page[]>();
  for (const page of pages) {
    const { file, facts } = page;
    const reason =
      settings.unlisted && isNamed(file) ? "unlisted" : site.previews.has(page) ? "preview" : facts.byProduct;
    if (reason) unlist(page, { reason });
    const version = site.versioning.of(page)?.name ?? versionFolderOf(file);
    if (!unlisted.has(page)) addToList(editions, `${languageOf(facts.lang ?? site.lang)} ${version}`, page);
  }
  for (const edition of editions.values()) {
    const left = (): Page[] => edition.filter((page) => !unlisted.has(page));
    for (const [page, { file }] of canonicalCopies(left(), site))
      unlist(page, { reason: "canonical", original: file });
    for (const [page, { file }] of sameTexts(left(), site))
      unlist(page, { reason: "same-text", original: file });
    for (const page of joiningPages(left(), site.store)) unlist(page, { reason: "joins-pages" });
  }
  return unlisted;
}

/** Each page whose canonical link names another, with the page at the end of those links. */
function canonicalCopies(pages: Page[], { finder }: CopyContext): [Page, Page][] {
  const byFile = new Map(pages.map((page) => [page.file, page]));
  const naming = new Map<Page, Page[]>();
  for (const page of pages) {
    const { canonical, hasCanonicalLink } = page.facts;
    const target = hasCanonicalLink && canonical ? byFile.get(finder.from(page)(canonical) ?? "") : undefined;
    if (target && target !== page) addToList(naming, target, page);
  }
  const targets = new Map<Page, Page>();
  for (const [target, copies] of naming) {
    const titles = new Set(copies.map(({ facts }) => facts.title));
    const isDoubtful = isHome(target.file) || titles.size >= TOO_MANY_TITLES;
    for (const copy of copies)
      if (!isDoubtful || copy.facts.title === target.facts.title) targets.set(copy, target);
  }
  return [...targets].flatMap(([copy, target]): [Page, Page][] => {
    const original = targets.get(target) ?? target;
    // Links that go on, or in a circle, name no original.
    return targets.has(original) ? [] : [[copy, original]];
  });
}

/** Each page that has the title, the text and the pictures of a better placed one, with that one. */
function sameTexts(pages: Page[], { store }: CopyContext): [Page, Page][] {
  const alike = new Map<string, Page[]>();
  for (const page of pages) {
    if (sizeOf(page, store) >= FEWEST_BYTES)
      addToList(alike, `${sizeOf(page, store)} ${page.facts.title}`, page);
  }
  return [...alike.values()].flatMap((group) => {
    if (group.length < 2) return [];
    const originals = new Map<string, Page>();
    return group.sort(byStanding).flatMap((page): [Page, Page][] => {
      const pictures = store.partOf(page.file, LINKS).filter((href) => IMAGE.test(href));
      const key = createHash("sha256")
        .update(store.partOf(page.file, MARKDOWN))
        .update(pictures.map((href) => href.replace(/^[./]+/, "")).join())
        .digest("base64");
      const original = originals.get(key);
      if (!original) originals.set(key, page);
      return original ? [[page, original]] : [];
    });
  });
}

/** The likelier original first: not a front page that repeats the first chapter, in its language's folder, and near the top. */
function byStanding(a: Page, b: Page): number {
  const rank = ({ file, facts }: Page): number => {
    const folders = file.split("/").slice(0, -1);
    const isInLanguage = folders.some((folder) => folder.toLowerCase() === facts.lang?.toLowerCase());
    return (isHome(file) ? 1000 : 0) + (isInLanguage ? 0 : 100) + folders.length;
  };
  return rank(a) - rank(b) || a.file.length - b.file.length || compareText(a.file, b.file);
}
