/** Learns how a site spells its pages' addresses: `a.html` or `a`, and `a/` or `a`. */
import { decodePath, NOWHERE, parseUrl, withoutQuery } from "../../core/paths.ts";
import { fileAt, type SiteAddress, sitePathOf } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import { LINKS, type PageStore } from "../model/page-store.ts";

/** A site links to its pages in one way, so the links of a few pages tell it. */
const MAX_PAGES_READ = 40;

/**
 * Tells whether a page's address is written bare: `a` for `a.html`, or for `a/index.html`.
 * It goes by the site's links, canonical links and sitemap. A site may join the output of several generators, so each top
 * folder has its own say. Where they say nothing, or are evenly split, the address is the file's name.
 */
export function learnSpelling(
  pages: Page[],
  sitemap: string[],
  address: SiteAddress,
  store: PageStore,
): (file: string) => boolean {
  const leads = new Map<string, number>();
  for (const paths of statedPaths(pages, sitemap, address, store)) {
    for (const path of paths) {
      const file = fileAt(path, address.files);
      if (!file?.endsWith(".html") || file === "index.html") continue;
      const vote = /(?:\/|\.html)$/.test(path) ? -1 : 1;
      for (const key of keysOf(file)) leads.set(key, (leads.get(key) ?? 0) + vote);
    }
  }
  return (file) =>
    (keysOf(file)
      .map((key) => leads.get(key))
      .find(Boolean) ?? 0) > 0;
}

/** The kind of page in its top folder, and then in the whole site. */
function keysOf(file: string): string[] {
  const kind = file.endsWith("/index.html") ? "folder" : "file";
  const path = file.replace(/\/index\.html$/, "");
  return [`${kind} ${path.slice(0, path.indexOf("/") + 1)}`, kind];
}

/** The site paths in the links, in the canonical links and in the sitemap. Each of the three counts a path once. */
function statedPaths(
  pages: Page[],
  sitemap: string[],
  { root, mount }: SiteAddress,
  store: PageStore,
): Set<string>[] {
  const published = new URL(root ?? mount, NOWHERE);
  const top = new URL(mount, published);
  const pathOf = (href: string, base: URL): string[] => {
    const url = parseUrl(href, base);
    const prefix = [mount, published.pathname].find((each) => url?.pathname.startsWith(each));
    return url?.host === top.host && prefix ? [decodePath(url.pathname.slice(prefix.length))] : [];
  };
  const pathsIn = ({ file, facts }: Page, hrefs: string[]): string[] => {
    const own = new URL(`./${sitePathOf(file)}`, top);
    const base = parseUrl(facts.baseHref ?? "", own) ?? own;
    return [...new Set(hrefs.map(withoutQuery))].flatMap((href) => (href ? pathOf(href, base) : []));
  };
  const step = Math.ceil(pages.length / MAX_PAGES_READ);
  const linking = pages.filter(({ facts }, at) => at % step === 0 || facts.navigation.length > 0);
  const canonical = pages.filter(({ facts }) => facts.canonical);
  return [
    linking.flatMap((page) => pathsIn(page, [...page.facts.navigation, ...store.partOf(page.file, LINKS)])),
    canonical.flatMap((page) => pathsIn(page, [page.facts.canonical ?? ""])),
    sitemap.flatMap((url) => pathOf(url, top)),
  ].map((paths) => new Set(paths));
}
