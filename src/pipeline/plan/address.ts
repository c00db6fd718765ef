import { posix } from "node:path";
import {
  encodePath,
  FOLDER_PAGE,
  hasOrigin,
  NOWHERE,
  pageKey,
  parseUrl,
  withoutQuery,
} from "../../core/paths.ts";
import type { SiteFolder } from "../folder/site-folder.ts";
import { fileMeantBy, isHome, type PagePaths, type SiteAddress, sitePathOf } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import { LINKS, type PageStore } from "../model/page-store.ts";
import { isVersionName } from "../model/version-names.ts";
import type { Settings } from "../options/settings.ts";
import { mostCommon } from "../plumbing/collections.ts";
import { readSitemaps } from "../source/sitemaps.ts";
import { pagePathsOf } from "./page-paths.ts";
import { learnSpelling } from "./spelling.ts";

/** How many pages or URLs are enough to tell where a site lives. */
const SAMPLE_SIZE = 200;

/** No site is mounted deeper, and trying every folder of a very long link would take quadratic time. */
const MAX_MOUNT_DEPTH = 12;

/** Where the site is published: from the options, else its canonical links, else its sitemap. And at which paths its pages are. */
export function addressOf(
  pages: Page[],
  folder: SiteFolder,
  settings: Settings,
  store: PageStore,
): SiteAddress {
  const places = pagePathsOf(pages, folder, settings);
  // A redirect stub's canonical link is another page's.
  const content = pages.filter(({ facts }) => facts.role === "content");
  const step = Math.ceil(content.length / SAMPLE_SIZE);
  const sample = content.filter(({ file }, index) => index % step === 0 || isHome(file));
  const sitemap = readSitemaps(folder, SAMPLE_SIZE);
  const site = settings.site ?? rootOfCanonicals(sample) ?? rootOfSitemap(sitemap, places);
  const url = site === undefined ? undefined : new URL(settings.base ?? (settings.site ? "/" : site), site);
  const paths = new Set(sample.flatMap((page) => rootedPathsOf(page, store)));
  const mount = likeliestMount([...paths], places) ?? url?.pathname ?? settings.base ?? "/";
  const root = url ? url.origin + url.pathname : settings.base;
  const { cleanUrls } = settings;
  const isBare =
    cleanUrls === undefined
      ? learnSpelling(sample, sitemap, { root, mount, ...places }, store)
      : () => cleanUrls;
  // Without a root, a twin's links are relative to its page's address, which must then be in the twin's folder.
  const keepsSlash = cleanUrls || root === undefined;
  const isWrittenBare = (file: string): boolean => isBare(file) && !(keepsSlash && FOLDER_PAGE.test(file));
  return { root, mount, ...pagePathsOf(pages, folder, settings, isWrittenBare) };
}

/** The paths from the origin's root that a page shows. Its `<base>` is either the site's root or its own folder. */
function rootedPathsOf({ file, facts }: Page, store: PageStore): string[] {
  const hrefs = [...facts.navigation, ...store.partOf(file, LINKS)];
  const paths = hrefs.filter((href) => /^\/(?!\/)/.test(href)).map((href) => withoutQuery(href));
  const { baseHref = "" } = facts;
  const base = (baseHref.startsWith("/") || hasOrigin(baseHref)) && parseUrl(baseHref, NOWHERE);
  if (!base) return paths;
  const own = [file, posix.basename(file)].map(
    (path) => parseUrl(`./${encodePath(path)}`, base)?.pathname ?? "/",
  );
  return [...paths, ...own];
}

/**
 * A canonical link tells the root if it ends in its own page's path. A few such links without the home page's
 * are no evidence: they are how an article that first appeared elsewhere says so.
 */
function rootOfCanonicals(pages: Page[]): string | undefined {
  const roots = pages.map(({ file, facts }) => {
    const url = webUrl(facts.canonical ?? "");
    const key = keyInAnyVersion(sitePathOf(file));
    const isOwnPath = (path: string): boolean => keyInAnyVersion(path) === key;
    const mount = url && mountsOf(url.pathname).find((mount) => isOwnPath(url.pathname.slice(mount.length)));
    return mount && url.origin + mount;
  });
  const best = mostCommon(roots);
  const ofHome = roots[pages.findIndex(({ file }) => isHome(file))];
  return best && (3 * best.count >= pages.length || best.value === ofHome) ? best.value : undefined;
}

/** The canonical link of an old version's page leads to that page in `stable/` or the like. */
function keyInAnyVersion(path: string): string {
  return pageKey(path)
    .split("/")
    .map((name) => (isVersionName(name) ? "*" : name))
    .join("/");
}

function rootOfSitemap(sitemap: string[], places: PagePaths): string | undefined {
  const urls = sitemap.flatMap((location) => webUrl(location) ?? []);
  const mount = likeliestMount(
    urls.map((url) => url.pathname),
    places,
  );
  return mount && mostCommon(urls.map((url) => url.origin))?.value + mount;
}

/** The mount under which most of the paths lead to files, or `undefined` if under no mount any does. */
function likeliestMount(paths: string[], places: PagePaths): string | undefined {
  // Any path leads to the home page if all of it is taken as the mount. So such a mount needs a second path too.
  const mountsFor = (path: string): string[] =>
    mountsOf(path).filter((mount) => fileMeantBy(path.slice(mount.length), places));
  const evident = new Set(
    paths.flatMap((path) => mountsFor(path).filter((mount) => mount === "/" || mount.length < path.length)),
  );
  const votes = paths.flatMap(mountsFor).filter((mount) => evident.has(mount));
  return mostCommon(votes.sort((a, b) => a.length - b.length))?.value;
}

/** Every folder on the way to a path, from "/" down, the path itself included. */
function mountsOf(path: string): string[] {
  const folder = path.endsWith("/") ? path : `${path}/`;
  return [...folder.matchAll(/\//g)].slice(0, MAX_MOUNT_DEPTH).map(({ index }) => folder.slice(0, index + 1));
}

/** A URL that the public can reach; generators write `localhost` when they are not told one. */
function webUrl(text: string): URL | undefined {
  const url = parseUrl(text);
  return url && /^https?:$/.test(url.protocol) && !/^(?:localhost|127\.|0\.0\.0\.0|\[::1\])/.test(url.host)
    ? url
    : undefined;
}
