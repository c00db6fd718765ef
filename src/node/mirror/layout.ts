/** Decides which of the fetched addresses become files of the mirror, and under which names. */
import { escapeAttribute } from "entities/escape";
import { pageKey, withoutQuery } from "../../core/paths.ts";
import { endOfRedirects } from "../../core/redirects.ts";
import { compareText } from "../../core/text.ts";
import type { Scope } from "./fetch/scope.ts";
import { FileNames } from "./folder/file-names.ts";
import type { MirroredFile, Visit } from "./folder/state.ts";
import type { FetchedBodies } from "./folder/store.ts";
import type { MirrorReport } from "./model/report.ts";

export interface Layout {
  /** The URL of the mirror's root. */
  site: string;
  files: Record<string, MirroredFile>;
  /** Each page's path below `site`, by its file. */
  pageUrls: Record<string, string>;
  names: FileNames;
  addPage(url: string, entry: MirroredFile): void;
  /** Redirects that lead outside the mirror, or never end. */
  failed: MirrorReport["failed"];
}

export function layoutOf(allVisits: Visit[], scope: Scope, store: FetchedBodies): Layout {
  const visits = allVisits.filter(({ role }) => role === "page").sort((a, b) => plainestFirst(a.url, b.url));
  const leadsTo = new Map(visits.flatMap(({ url, redirect }) => (redirect ? [[url, redirect]] : [])));
  const pages = withoutRepeats(visits, leadsTo);
  // `/docs` is a page of the folder above it, unless `/docs/` gives the same page.
  const hasOuterPage = [...pages.keys()].some((url) => !url.startsWith(scope.folder));
  const site = hasOuterPage ? new URL("..", scope.folder).href : scope.folder;
  const layout: Layout = { site, files: {}, pageUrls: {}, names: new FileNames(), failed: [], addPage };
  function addPage(url: string, entry: MirroredFile): void {
    const file = layout.names.forPage(url.slice(site.length));
    layout.files[file] = entry;
    layout.pageUrls[file] = url.slice(site.length);
  }
  for (const [url, body] of pages) addPage(url, { body, page: url });
  for (const url of leadsTo.keys()) {
    const end = endOfRedirects(url, (step) => leadsTo.get(step));
    const reason = !end
      ? "too many redirects"
      : scope.has(end)
        ? undefined
        : `it redirects to ${withoutQuery(end)}, outside the mirror`;
    if (reason) layout.failed.push({ url, reason, kept: false });
    // The tools find `/a/` by `/a` and by `/a?b` on their own.
    else if (end && pages.has(end) && url.startsWith(site) && pageKey(withoutQuery(url)) !== pageKey(end))
      addPage(url, { body: store.put(Buffer.from(redirectStub(end))) });
  }
  return layout;
}

/**
 * The content of each page by its address. Hosts give the same bytes for `/a/`, `/a/index.html` and `/a/?from=b`.
 * The first such address is the page's, and the others are added to `leadsTo`.
 */
function withoutRepeats(visits: Visit[], leadsTo: Map<string, string>): Map<string, string> {
  const pages = new Map<string, string>();
  const firstUrls = new Map<string, string>();
  for (const { url, body } of visits) {
    if (!body) continue;
    const key = `${body} ${pageKey(withoutQuery(url))}`;
    const first = firstUrls.get(key);
    if (first) leadsTo.set(url, first);
    else {
      firstUrls.set(key, url);
      pages.set(url, body);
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
