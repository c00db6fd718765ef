import { NOWHERE, parseUrl } from "../../core/paths.ts";
import type { SiteFolder } from "../folder/site-folder.ts";
import { publishedFileAt, type SiteAddress } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import { PageFinder } from "../model/page-finder.ts";
import { LINKS, type PageStore } from "../model/page-store.ts";
import { readSitemaps } from "../source/sitemaps.ts";

/** At the top of the site, or of a translation. Deeper down, such a folder is more often about a product's drafts. */
const IN_DRAFTS_FOLDER = /^(?:[a-z]{2}(?:-[a-z]+)?\/)?_?drafts\/.*\.html?$/i;
/** The protocol's own limit. */
const MAX_SITEMAP_URLS = 50_000;

/**
 * Generators such as Pelican write drafts into the site with no mark, and keep them private by not linking to them.
 * Gives the pages in such a folder that no sitemap lists, and that no link from the rest of `readable` leads to.
 */
export function unlinkedDrafts(
  readable: Page[],
  folder: SiteFolder,
  address: SiteAddress,
  store: PageStore,
): Set<Page> {
  const drafts = new Map(
    readable.flatMap((page) => (IN_DRAFTS_FOLDER.test(page.file) ? [[page.file, page] as const] : [])),
  );
  if (drafts.size === 0 || drafts.size === readable.length) return new Set();
  const published = readable.filter(({ file }) => !drafts.has(file));
  const publish = (file = ""): void => {
    const page = drafts.get(file);
    if (page && drafts.delete(file)) published.push(page);
  };
  const mount = new URL(address.root ?? address.mount, NOWHERE).pathname;
  for (const url of readSitemaps(folder, MAX_SITEMAP_URLS))
    publish(publishedFileAt(parseUrl(url)?.pathname.slice(mount.length) ?? "", address));
  const finder = new PageFinder(address);
  // The loop also reaches the pages that are found on the way.
  for (const page of published) {
    const { navigation, next = [] } = page.facts;
    const hrefs = navigation.concat(next, store.partOf(page.file, LINKS));
    for (const file of hrefs.map(finder.from(page))) publish(file);
  }
  return new Set(drafts.values());
}
