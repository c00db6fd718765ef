/** Decides which of the fetched addresses become files of the mirror, and under which names. */
import { escapeAttribute } from "entities/escape";
import { decodePath, pageKey, withoutQuery } from "../../core/paths.ts";
import { compareText } from "../../core/text.ts";
import type { FetchedSite } from "./crawl/fetch-site.ts";
import { isShell } from "./crawl/markdown-pages.ts";
import type { FetchRun } from "./fetch/fetch-run.ts";
import { FileNames } from "./folder/file-names.ts";
import { type FetchedFormat, isHtmlVisit, type MirroredFile, type Visit } from "./folder/state.ts";
import { keyOf } from "./folder/store.ts";
import { foldersOf, placeOf } from "./model/scope.ts";
import { isMarkdownUrl, twinKeyOf } from "./read/addresses.ts";

/** A build tells a file's format by its name. */
const ENDINGS: Record<FetchedFormat, string> = {
  html: ".html",
  markdown: ".md",
  mdx: ".mdx",
  llms: ".txt",
  "llms-full": ".txt",
  openapi: ".yaml",
  pdf: ".pdf",
  declarations: ".d.ts",
};

export interface Layout {
  /** The URL of the mirror's root. */
  site: string;
  files: Record<string, MirroredFile>;
  /** Each page's path below `site`, by its file. */
  pageUrls: Record<string, string>;
}

/** A content, and the address that it is to have. */
interface Placed {
  url: string;
  body: string;
  format?: FetchedFormat;
}

export function layoutOf(run: FetchRun, { first, loaded }: FetchedSite): Layout {
  const visits = run.pages.sort((a, b) => plainestFirst(a.url, b.url));
  const leadsTo = new Map(
    visits.flatMap(({ url, redirect }) => (redirect ? [[url, run.endOf("page", url)]] : [])),
  );
  const pages = withoutRepeats(documentsAmong(visits, run, loaded), leadsTo);
  const site = rootOf(first, run, [...pages.keys(), ...loaded.keys()]);
  const layout: Layout = { site, files: {}, pageUrls: {} };
  const names = new FileNames();
  const add = ({ url, body, format = "html" }: Placed, page?: string): void => {
    const file = names.forPage(url.slice(site.length), ENDINGS[format]);
    layout.files[file] = { body, page };
    layout.pageUrls[file] = url.slice(site.length);
  };
  for (const page of pages.values()) add(page, page.url);
  const queried = new Set([...pages.keys()].filter((url) => url.includes("?")).map(placeOf));
  for (const [url, target] of leadsTo) {
    const end = target && (pages.has(target) ? target : leadsTo.get(target));
    // The tools find `/a/` by `/a` on their own, and also by `/a?b` unless a query tells pages apart there.
    const asFound = pageKey(queried.has(placeOf(url)) ? url : withoutQuery(url));
    if (end && pages.has(end) && url.startsWith(site) && asFound !== pageKey(end))
      add({ url, body: run.store.put(Buffer.from(redirectStub(end))) });
  }
  for (const [url, body] of [...loaded].sort(([a], [b]) => compareText(a, b))) {
    const file = decodePath(url.slice(site.length));
    if (names.takeExactly(file)) layout.files[file] = { body, loadedFrom: url };
  }
  return layout;
}

/** What is to be read. A Markdown twin gives way to its page, or takes its place if that has no text. */
function documentsAmong(visits: Visit[], run: FetchRun, loaded: Map<string, string>): Placed[] {
  const isDocument = (visit: Visit): visit is Visit & Placed =>
    visit.body !== undefined &&
    !visit.noindex &&
    !loaded.has(visit.url) &&
    !run.readings.lookOf(visit)?.isFileList;
  const all = visits.filter(isDocument);
  const isTwin = (visit: Visit): boolean => !isHtmlVisit(visit) && isMarkdownUrl(visit.url);
  const twinKeys = new Set(all.filter(isTwin).map(({ url }) => twinKeyOf(url)));
  const pages = all.filter((visit) => isHtmlVisit(visit) && twinKeys.has(placeOf(visit.url)));
  const shells = new Set<Visit>(pages.filter((page) => isShell(page, run)));
  const withText = new Set(pages.filter((page) => !shells.has(page)).map(({ url }) => placeOf(url)));
  // From another folder, the Markdown's relative links would lead astray.
  const spotOf = (url: string): string => `${foldersOf(url)[0]} ${twinKeyOf(url)}`;
  const shellUrls = new Map([...shells].toReversed().map(({ url }) => [spotOf(url), url]));
  const placed = all.flatMap((visit): Placed[] => {
    if (!isTwin(visit)) return shells.has(visit) ? [] : [visit];
    if (withText.has(twinKeyOf(visit.url))) return [];
    return [{ ...visit, url: shellUrls.get(spotOf(visit.url)) ?? visit.url }];
  });
  return placed.some(({ format }) => format === "markdown" || format === "mdx")
    ? [...placed, ...listsOf(run)]
    : placed;
}

/** Markdown has no menu, so the `llms.txt` that lists it gives the pages their order. */
function listsOf({ visits, scope }: FetchRun): Placed[] {
  const url = `${scope.folder}llms.txt`;
  const body = visits.get(keyOf({ role: "list", url }))?.body;
  return body ? [{ url, body, format: "llms" }] : [];
}

/** The nearest folder that holds every address. `/docs` is a page of the folder above it. */
function rootOf(first: Visit, { scope }: FetchRun, urls: string[]): string {
  // The pages in a full text may be anywhere on the origin.
  const nearest = isHtmlVisit(first) || first.format === "llms-full" ? scope.folder : first.url;
  return foldersOf(nearest).find((folder) => urls.every((url) => url.startsWith(folder))) as string;
}

/**
 * Each page by its address. Hosts give the same bytes for `/a/`, `/a/index.html` and `/a/?from=b`. The first such
 * address is the page's, and the others are added to `leadsTo`.
 */
function withoutRepeats(documents: Placed[], leadsTo: Map<string, string | undefined>): Map<string, Placed> {
  const pages = new Map<string, Placed>();
  const firstUrls = new Map<string, string>();
  for (const page of documents) {
    const key = `${page.body} ${placeOf(page.url)}`;
    const first = firstUrls.get(key);
    if (first) leadsTo.set(page.url, first);
    else {
      firstUrls.set(key, page.url);
      pages.set(page.url, page);
    }
  }
  return pages;
}

/** The order does not depend on which answer came first, so the same site always gives the same folder. */
function plainestFirst(a: string, b: string): number {
  const rankOf = (url: string): number =>
    url.includes("?") ? 3 : url.endsWith("/") ? 0 : /\.html?$/i.test(url) ? 1 : 2;
  return rankOf(a) - rankOf(b) || a.length - b.length || compareText(a, b);
}

/** With this, `get_page` takes a moved page's old address too. */
function redirectStub(target: string): string {
  return `<!doctype html>\n<html><head><meta http-equiv="refresh" content="0; url=${escapeAttribute(target)}"><title>Redirect</title></head><body></body></html>\n`;
}
