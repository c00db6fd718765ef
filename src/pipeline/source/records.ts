/** The `records` option as a source: text that is in no file, each piece with its URL. */
import { splitFilter } from "../../core/format/filters.ts";
import { decodePath, hasOrigin, NOWHERE, parseUrl, withoutQuery } from "../../core/paths.ts";
import type { PageRecords } from "../extract/formats/records/draw.ts";
import { fileFor, linkResolver, publishedFileAt, type SiteAddress } from "../model/links.ts";
import { OptionError } from "../options/check-keys.ts";
import type { SiteRecord } from "../options/types.ts";
import { cleanLine } from "../plumbing/text.ts";

/**
 * The records by page. Those at one address make one page, and a fragment names a section of it. An address that a
 * file of the site has goes by that file, so the records follow its text and are as private as it is.
 */
export function recordsByPage(records: SiteRecord[], address: SiteAddress): PageRecords[] {
  const resolve = linkResolver("index.html", undefined, { ...address, root: address.root ?? address.mount });
  const pages = new Map<string, PageRecords>();
  for (const { url, filters = [], ...record } of records) {
    // A fragment that starts with a slash is a route, and so a part of the address.
    const [, front = "", route = "", anchor] = /^([^#]*)(#\/[^#]*)?(?:#(.+))?/s.exec(url.trim()) ?? [];
    const target = resolve(front);
    if (!target.own) throw new OptionError(whyOutside(url, address));
    const path = target.url.replaceAll("&amp;", "&") + (route && parseUrl(route, NOWHERE)?.hash);
    const served = /[?#]/.test(path)
      ? address.fileByPath.get(decodePath(path))
      : publishedFileAt(path, address);
    const file = served ?? fileFor(path);
    const shownBy = served ?? publishedFileAt(withoutQuery(path), address) ?? file;
    const page = pages.get(file) ?? { file, path, shownBy, records: [] };
    page.records.push({ ...record, filters: filterListOf(filters), anchor: anchor && decodePath(anchor) });
    pages.set(file, page);
  }
  return [...pages.values()];
}

function filterListOf(filters: NonNullable<SiteRecord["filters"]>): string[] {
  const pairs = Array.isArray(filters)
    ? filters.map(splitFilter)
    : Object.entries(filters).flatMap(([key, values]) => [values].flat().map((value) => [key, value]));
  return pairs.map((pair) => pair.map(cleanLine).join(":"));
}

function whyOutside(url: string, { root, mount }: SiteAddress): string {
  const advice =
    hasOrigin(url) && !hasOrigin(root ?? "")
      ? `set "site", or write it as a path`
      : `give it a URL below ${root ?? mount}`;
  return `The record for ${JSON.stringify(url)} is not on this site; ${advice}.`;
}
