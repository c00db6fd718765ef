import { contentAt } from "../plumbing/folder/content-at.ts";
import type { SiteFolder } from "../plumbing/folder/site-folder.ts";

const MAX_SITEMAPS = 3;

/** The first `limit` addresses in each of the sitemaps at the top of a site. */
export function readSitemaps({ dir, files }: SiteFolder, limit: number): string[] {
  return [...files]
    .filter((file) => /^sitemap[^/]*\.xml$/.test(file))
    .slice(0, MAX_SITEMAPS)
    .flatMap((file) => [...String(contentAt(dir, file)).matchAll(/<loc>\s*([^<\s]+)/g)].slice(0, limit))
    .map(([, location = ""]) => location);
}
