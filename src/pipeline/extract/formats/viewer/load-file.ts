import { decodePath, encodePath, hasOrigin, NOWHERE, parseUrl } from "../../../../core/paths.ts";
import { decodeText } from "../../../plumbing/text.ts";
import type { LoadedFile, SiteFiles } from "./types.ts";

/** The file that a script would get for `href`, relative to the file `from`. Only the site's own files are read. */
export async function loadFile(href: string, from: string, site: SiteFiles): Promise<LoadedFile | undefined> {
  for (const file of filesAt(href, from, site.root)) {
    const bytes = await site.read(file);
    if (bytes) return { file, text: decodeText(bytes) };
  }
  return undefined;
}

/**
 * The files that a URL may mean; none if it leaves the site. Where the site's root is unknown, a path from the
 * origin's root may start with the folders that the site is mounted under, so it is also tried without each.
 */
export function filesAt(href: string, from: string, root: string | undefined): string[] {
  const rootUrl = new URL(root ?? "/", NOWHERE);
  const url = parseUrl(href, new URL(encodePath(from), rootUrl));
  if (url?.host !== rootUrl.host || !url.pathname.startsWith(rootUrl.pathname)) return [];
  const segments = decodePath(url.pathname.slice(rootUrl.pathname.length)).split("/").filter(Boolean);
  // An encoded slash can hide a ".." from the URL parser.
  if (segments.some((segment) => segment === ".." || /[\\\0]/.test(segment))) return [];
  const mayHaveMount = !root && href.startsWith("/") && !hasOrigin(href);
  return segments.map((_, start) => segments.slice(start).join("/")).slice(0, mayHaveMount ? undefined : 1);
}

/** Why `loadFile` found nothing, as the end of a sentence about the URL. */
export function whyMissing(href: string, from: string, { root }: SiteFiles): string {
  if (filesAt(href, from, root).length > 0) return "is not in the site's folder";
  return `is outside the site, and sitehand fetches nothing${root ? "" : ' (if that is this site\'s address, set "site")'}`;
}
