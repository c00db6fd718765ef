import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pageKey, parseUrl } from "../../core/paths.ts";
import type { Listing } from "../folder/scan.ts";
import { decodePage } from "../html/text.ts";
import type { Settings } from "../options/settings.ts";
import type { ReadPage } from "../work/read-page.ts";
import type { Spool } from "../work/spool.ts";
import { fileAt, type SiteAddress, sitePathOf } from "./links.ts";
import { mostCommon } from "./most-common.ts";

/** How many pages or URLs are enough to tell where a site lives. */
const SAMPLE_SIZE = 200;

/** Where the site is published: from the options, else its canonical links, else its sitemap. */
export function addressOf(
  pages: ReadPage[],
  listing: Listing,
  settings: Settings,
  spool: Spool,
): SiteAddress {
  const { files } = listing;
  const sample = pages.filter((_, index) => index % Math.ceil(pages.length / SAMPLE_SIZE) === 0);
  const site = settings.site ?? rootOfCanonicals(sample) ?? rootOfSitemap(listing);
  const url = site === undefined ? undefined : new URL(settings.base ?? (settings.site ? "/" : site), site);
  const hrefs = sample.flatMap(({ facts, links }) => [
    ...facts.navigation,
    ...spool.get(links).map(({ href }) => href),
  ]);
  const paths = hrefs.filter((href) => /^\/(?!\/)/.test(href)).map((href) => href.replace(/[?#].*/s, ""));
  const mount = likeliestMount([...new Set(paths)], files) ?? url?.pathname ?? settings.base ?? "/";
  return { root: url ? url.origin + url.pathname : settings.base, mount, files };
}

/** A canonical link tells the root if it ends in its own page's path. */
function rootOfCanonicals(pages: ReadPage[]): string | undefined {
  const roots = pages.map(({ file, facts }) => {
    const url = webUrl(facts.canonical ?? "");
    const key = pageKey(sitePathOf(file));
    const mount =
      url && mountsOf(url.pathname).find((mount) => pageKey(url.pathname.slice(mount.length)) === key);
    return mount && url.origin + mount;
  });
  return mostCommon(roots)?.value;
}

function rootOfSitemap({ dir, files }: Listing): string | undefined {
  const sitemaps = [...files].filter((file) => /^sitemap[^/]*\.xml$/.test(file)).slice(0, 3);
  const urls = sitemaps
    .flatMap((file) =>
      [...decodePage(readFileSync(join(dir, file))).matchAll(/<loc>\s*([^<\s]+)/g)].slice(0, SAMPLE_SIZE),
    )
    .flatMap(([, location = ""]) => webUrl(location) ?? []);
  const mount = likeliestMount(
    urls.map((url) => url.pathname),
    files,
  );
  return mount && mostCommon(urls.map((url) => url.origin))?.value + mount;
}

/** The mount under which most of the paths lead to files, or `undefined` if under any mount few do. */
function likeliestMount(paths: string[], files: Set<string>): string | undefined {
  // Any path leads to the home page if all of it is taken as the mount, so that counts only beside other evidence.
  const mountsFor = (path: string): string[] =>
    mountsOf(path).filter((mount) => fileAt(path.slice(mount.length), files));
  const evident = new Set(
    paths.flatMap((path) => mountsFor(path).filter((mount) => mount === "/" || mount.length < path.length)),
  );
  const votes = paths.flatMap(mountsFor).filter((mount) => evident.has(mount));
  return mostCommon(votes.sort((a, b) => a.length - b.length))?.value;
}

/** Every folder on the way to a path, from "/" down, the path itself included. */
function mountsOf(path: string): string[] {
  const folder = path.endsWith("/") ? path : `${path}/`;
  return [...folder.matchAll(/\//g)].map(({ index }) => folder.slice(0, index + 1));
}

/** A URL that the public can reach; generators write `localhost` when they are not told one. */
function webUrl(text: string): URL | undefined {
  const url = parseUrl(text);
  return url && /^https?:$/.test(url.protocol) && !/^(?:localhost|127\.|0\.0\.0\.0|\[::1\])/.test(url.host)
    ? url
    : undefined;
}
