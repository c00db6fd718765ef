import { compareText } from "../../core/text.ts";
import { isHome, sitePathOf } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import type { PageFinder } from "../model/page-finder.ts";
import { newestFirst, versionFolderOf } from "../model/version-names.ts";
import type { PageVersion, Versioning } from "./versions/types.ts";

const MAX_NAVIGATION_SAMPLES = 24;

/** The pages whose menus are read: the shallowest ones, and first of those one from each top folder. */
export function navigationSamples(files: string[]): Set<string> {
  const depthOf = (file: string): number =>
    sitePathOf(file).replace(/\/$/, "").split("/").filter(Boolean).length;
  const shallowFirst = files
    .map((file) => ({ file, depth: depthOf(file), version: versionFolderOf(file) }))
    .sort((a, b) => a.depth - b.depth || (a.version === b.version ? 0 : newestFirst(a.version, b.version)))
    .map(({ file }) => file);
  const firstOfFolder = new Map<string, string>();
  for (const file of shallowFirst) {
    const folder = file.split("/").slice(0, -1).slice(0, 1).join();
    if (!firstOfFolder.has(folder)) firstOfFolder.set(folder, file);
  }
  return new Set([...new Set([...firstOfFolder.values(), ...shallowFirst])].slice(0, MAX_NAVIGATION_SAMPLES));
}

/**
 * Puts pages in reading order. "Next" links chain them; the chains follow the menus, and those that no menu
 * shows follow by path. `all` has the unreadable pages too, as a chain may run through them. The current
 * version and the pages without one come first, and the other versions follow one by one.
 */
export function inReadingOrder(
  pages: Page[],
  all: Page[],
  finder: PageFinder,
  versioning: Versioning,
): Page[] {
  const versions = new Map(pages.map((page) => [page.file, versioning.of(page)]));
  const menuPlaces = new Map(mergedMenus(all, finder, versions).map((file, place) => [file, place]));
  const home = all.find(({ file }) => isHome(file));
  const landing = home?.facts.redirect && finder.from(home)(home.facts.redirect);
  const isFront = (file: string): boolean =>
    isHome(file) || file === landing || `/${file}`.endsWith(`/${versions.get(file)?.segment}/index.html`);
  const placeOf = (file: string): number => (isFront(file) ? -1 : (menuPlaces.get(file) ?? menuPlaces.size));
  const names = versioning.all.map(({ name }) => name);
  const rankOf = ({ file }: Page): number => {
    const version = versions.get(file);
    return !version || version.status === "current" ? -1 : names.indexOf(version.name);
  };
  const byFile = new Map(pages.map((page) => [page.file, page]));
  return chainsOf(all, finder)
    .map((files) => ({
      files,
      place: files.reduce((least, file) => Math.min(least, placeOf(file)), Infinity),
    }))
    .sort((a, b) => a.place - b.place)
    .flatMap(({ files }) => files.flatMap((file) => byFile.get(file) ?? []))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** Runs of pages that "next" links join, in the path order of their first pages. */
function chainsOf(pages: Page[], finder: PageFinder): string[][] {
  const next = new Map(
    pages.map((page) => [page.file, page.facts.next && finder.from(page)(page.facts.next)]),
  );
  const followers = new Set(next.values());
  const files = pages
    .map(({ file }) => ({ file, path: sitePathOf(file) }))
    .sort((a, b) => compareText(a.path, b.path))
    .map(({ file }) => file);
  // A ring of links has no first page, so every page gets its turn in the end.
  return [...files.filter((file) => !followers.has(file)), ...files].flatMap((first) => {
    const chain: string[] = [];
    for (let file: string | undefined = first; file && next.has(file); ) {
      chain.push(file);
      const following: string | undefined = next.get(file);
      next.delete(file);
      file = following;
    }
    return chain.length > 0 ? [chain] : [];
  });
}

/** One order from menus that each unfold another part: a new entry goes after the entry that it followed. */
function mergedMenus(
  pages: Page[],
  finder: PageFinder,
  versions: Map<string, PageVersion | undefined>,
): string[] {
  const menus = pages
    .filter(({ facts }) => facts.navigation.length > 0)
    .map((page) => {
      const files = [...new Set(page.facts.navigation.map(finder.from(page)))].filter(
        (file) => file !== undefined,
      );
      // A switcher's link to another version says nothing of the order there.
      const own = versions.get(page.file)?.name;
      return files.filter((file) => !own || (versions.get(file)?.name ?? own) === own);
    })
    .sort((a, b) => b.length - a.length);
  const after = new Map<string, string | undefined>([["", undefined]]);
  let last = "";
  for (const menu of menus) {
    let previous = last;
    for (const file of menu) {
      if (!after.has(file)) {
        after.set(file, after.get(previous));
        after.set(previous, file);
        if (previous === last) last = file;
      }
      previous = file;
    }
  }
  const merged: string[] = [];
  for (let file = after.get(""); file !== undefined; file = after.get(file)) merged.push(file);
  return merged;
}
