/** Finds the sibling folders that are versions of the same docs. */
import { posix } from "node:path";
import { encodePath } from "../../../core/paths.ts";
import { foldersApartFromLanguage } from "../../model/language-folder.ts";
import type { Page } from "../../model/page.ts";
import { MARKDOWN } from "../../model/page-store.ts";
import { isNumberedVersion, isVersionName, newestFirst } from "../../model/version-names.ts";
import { addToList } from "../../plumbing/collections.ts";
import { areSameDocs, type PagesByPlace, placeOf } from "./same-docs.ts";
import type { Family, VersionSources } from "./types.ts";
import { versionListIn } from "./version-lists.ts";

/** A page, and the rest of its path below the folder that is being looked at. */
interface PageBelow {
  page: Page;
  path: string;
}

/** A folder that may be a version. */
interface Sibling {
  name: string;
  places: PagesByPlace;
}

/** A bare number is more often a year, a chapter or a page of a list, so this many texts must agree. */
const FEWEST_TEXTS_OF_A_NUMBER = 3;
/** Each folder is compared with this many of the next older ones. */
const NEIGHBOURS = 3;
/** Folders with the same pages in another layout, whose canonical links lead to the usual ones. */
const LAYOUT = /^_?(?:amp|embed|lite|m|mobile|print|raw|text)$/i;

export function folderFamilies(site: VersionSources): Family[] {
  const pages = site.pages.map((page) => ({
    page,
    path: [...foldersApartFromLanguage(page, site.lang), posix.basename(page.file)].join("/"),
  }));
  return familiesIn("", pages, site);
}

/** The outermost versions count: `v2/api/v1/` is a part of `v2`. */
function familiesIn(parent: string, pages: PageBelow[], site: VersionSources): Family[] {
  const children = new Map<string, PageBelow[]>();
  for (const { page, path } of pages) {
    const slash = path.indexOf("/");
    if (slash >= 0) addToList(children, path.slice(0, slash), { page, path: path.slice(slash + 1) });
  }
  const named = [...children.keys()].filter((name) => isVersionName(name) || /^\d+$/.test(name));
  const stated = statedVersions(parent, children, site);
  const siblings = [...new Set([...named, ...stated])]
    .sort(newestFirst)
    .map((name) => ({ name, places: byPlace(children.get(name) ?? []) }));
  const family = siblings.length > 0 ? familyOf(parent, pages, siblings, stated, site) : undefined;
  const taken = new Set(family?.editions.flatMap((edition) => edition.pages));
  const deeper = [...children].flatMap(([name, below]) => {
    const free = below.filter(({ page }) => !taken.has(page));
    return familiesIn(`${parent}${name}/`, free, site);
  });
  return family ? [family, ...deeper] : deeper;
}

function familyOf(
  parent: string,
  pages: PageBelow[],
  siblings: Sibling[],
  stated: string[],
  { store }: VersionSources,
): Family | undefined {
  const fewestTexts = (...folders: Sibling[]): number =>
    folders.some(({ name }) => /^\d+$/.test(name)) ? FEWEST_TEXTS_OF_A_NUMBER : 0;
  const names = new Set(stated);
  for (const [at, one] of siblings.entries()) {
    for (const other of siblings.slice(at + 1, at + 1 + NEIGHBOURS))
      if (areSameDocs(one.places, other.places, store, fewestTexts(one, other)))
        names.add(one.name).add(other.name);
  }
  // The release often lies in the parent folder itself, with only the other versions in folders.
  const isInSibling = ({ path }: PageBelow): boolean => siblingNames.has(topOf(path));
  const siblingNames = new Set(siblings.map(({ name }) => name));
  const own = byPlace(pages.filter((each) => !isInSibling(each)));
  const likeParent = siblings.filter(
    (each) => own.size > 0 && areSameDocs(own, each.places, store, fewestTexts(each) || 1),
  );
  for (const { name } of likeParent) names.add(name);
  if (names.size < 2 && likeParent.length === 0) return undefined;
  // Beside versions, a folder with a version's number is one too, even if its docs were written anew.
  for (const { name } of siblings) if (isNumberedVersion(name)) names.add(name);

  const bySegment = new Map<string | undefined, Page[]>();
  for (const { page, path } of pages) {
    if (names.has(topOf(path))) addToList(bySegment, topOf(path), page);
    else if (likeParent.length > 0) addToList(bySegment, undefined, page);
  }
  const editions = [...bySegment].map(([segment, pages]) => ({ name: segment ?? "", segment, pages }));
  return { parent, editions };
}

/** The first folder of a path. Without trailing slashes, a version's front page is `1.0.html` beside `1.0/`. */
function topOf(path: string): string {
  return path.replace(/\/.*|\.html$/s, "");
}

function byPlace(pages: PageBelow[]): PagesByPlace {
  return new Map(pages.map(({ page, path }) => [placeOf(page, path), page]));
}

/** The folders that the site itself calls versions, whatever their names: in a list, or by its canonical links. */
function statedVersions(parent: string, children: Map<string, PageBelow[]>, site: VersionSources): string[] {
  if (children.size < 2) return [];
  const listed = versionListIn(parent, site.folder).flatMap(({ names, aliases }) => [...names, ...aliases]);
  const linked = [...children.keys()].flatMap((name) => {
    const other = LAYOUT.test(name) ? undefined : canonicalSibling(name, children, site);
    return other === undefined ? [] : [name, other];
  });
  return [...listed, ...linked].filter((name) => children.has(name));
}

/** The sibling to whose pages a folder's canonical links lead, page for page, although their texts are not the same. */
function canonicalSibling(
  name: string,
  children: Map<string, PageBelow[]>,
  { finder, store }: VersionSources,
): string | undefined {
  const pages = children.get(name) ?? [];
  const ownFolder = `/${encodePath(name)}/`;
  const pairs = pages.flatMap(({ page, path }) => {
    const { canonical = "", hasCanonicalLink } = page.facts;
    const isElsewhere = hasCanonicalLink && !canonical.includes(ownFolder);
    const target = (isElsewhere && finder.from(page)(canonical)) || "";
    const other = target.endsWith(`/${path}`) && posix.basename(target.slice(0, -path.length));
    return other && other !== name && children.has(other) ? [{ page, target, other }] : [];
  });
  if (pairs.length < 2 || 2 * pairs.length < pages.length) return undefined;
  const readable = new Set(children.get(pairs[0]?.other ?? "")?.map(({ page }) => page.file));
  const differs = ({ page, target }: (typeof pairs)[number]): boolean =>
    readable.has(target) && store.partOf(page.file, MARKDOWN) !== store.partOf(target, MARKDOWN);
  return pairs.find(differs)?.other;
}
