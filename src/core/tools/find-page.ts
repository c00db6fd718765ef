import { Failure } from "../failure.ts";
import {
  ENTRIES_PER_LIST,
  type ListEntry,
  listFile,
  type PageRecord,
  pageShardFile,
  pageShardOf,
  queryNamesOf,
  type RedirectRecord,
} from "../format/records.ts";
import { nearest } from "../nearest.ts";
import { decodePath, hasOrigin, NOWHERE, pageKey, parseUrl } from "../paths.ts";
import { loadRuns } from "../reader/page-list.ts";
import type { ToolContext } from "./context.ts";
import { quote } from "./input.ts";
import { offeredUrls } from "./paging.ts";

export interface FoundPage {
  page: PageRecord;
  /** The URL's fragment, as it was given. For a viewer that takes the place from a query, the page's anchor for it. */
  fragment: string;
}

/** How many chunks of the page list are searched for near misses. */
const MAX_LISTS_TO_SUGGEST_FROM = 10;

/** The readable page at a URL or path, in any of its spellings. Nothing is ever requested from the URL itself. */
export async function findPage(address: string, context: ToolContext): Promise<FoundPage | undefined> {
  const fragment = /#(.*)/s.exec(address)?.[1]?.trim() ?? "";
  const query = parseUrl(address.trim(), NOWHERE)?.search ?? "";
  // A fragment such as `/a/b?id=c` is a viewer's route to a page of its own, or else only an anchor.
  const [, route, ending = ""] = /^(\/[^?#]*)(.*)/s.exec(fragment) ?? [];
  for (const path of sitePathsOf(address, context)) {
    const routed =
      route && (await pagesAt(`${path}#${route.replace(/\/README(?:\.md)?$/, "/")}`, context)).find(hasRoute);
    if (routed)
      return {
        page: routed,
        fragment: anchorIn(routed, ending) ?? ending.replace(/^#|^\?(?!(?:.*&)?id=).*/s, ""),
      };
    const pageAt = async (spelling: string): Promise<FoundPage | undefined> => {
      const page = (await pagesAt(spelling, context)).find((each) => !route || !hasRoute(each));
      if (!page) return followRedirect(spelling, fragment, context);
      return { page, fragment: anchorIn(page, query + (fragment && `#${fragment}`)) ?? fragment };
    };
    // On a site that a server renders, the query can be what tells pages apart.
    const exact = query && (await pageAt(path + query));
    if (exact) return exact;
    const bare = await pageAt(path);
    const names = bare?.page.queryNames ?? queryNamesOf(bare?.page.path ?? "");
    const telling = query.split(/[?&]/).filter((pair) => names.includes(pair.replace(/=.*/s, "")));
    const found = telling.length > 0 ? await pageAt(`${path}?${telling.join("&")}`) : bare;
    if (found) return found;
  }
  return undefined;
}

/** The pages that a site path may mean. `a.html` and `a/index.html` share a key, so the closest spelling is first. */
async function pagesAt(path: string, context: ToolContext): Promise<PageRecord[]> {
  const pages = (await recordsAt(path, context)).filter((record) => "twin" in record);
  const exact = decodePath(path).replace(/(^|\/)index\.html?$/i, "$1");
  return [
    ...pages.filter((page) => decodePath(page.path) === decodePath(path)),
    ...pages.filter((page) => [page.path, `${page.twin}`].map(decodePath).includes(exact)),
    ...pages,
  ];
}

async function recordsAt(path: string, { snapshot }: ToolContext): Promise<(PageRecord | RedirectRecord)[]> {
  const key = pageKey(path);
  const file = pageShardFile(pageShardOf(key, snapshot.manifest.pageShards));
  const shard = await snapshot.json<(PageRecord | RedirectRecord)[]>(file);
  return shard.filter((record) => pageKey(record.path) === key);
}

/** The page that a redirect stub leads to. The stub's own fragment counts only if the page still has that id. */
async function followRedirect(
  path: string,
  fragment: string,
  context: ToolContext,
): Promise<FoundPage | undefined> {
  const stub = (await recordsAt(path, context)).find((record) => "target" in record);
  const [page] = stub ? await pagesAt(stub.target, context) : [];
  if (!stub || !page) return undefined;
  const hasId = page.sections.some((section) => section.includes(decodePath(stub.fragment), 1));
  return { page, fragment: fragment || (hasId ? stub.fragment : "") };
}

function hasRoute({ path }: PageRecord): boolean {
  return path.includes("#");
}

/** The page's anchor that is such a URL ending as `?id=setup`. That one can also be asked for as `#setup`. */
function anchorIn({ ids = [], sections }: PageRecord, ending: string): string | undefined {
  const wanted = [ending, `?id=${/(?:[?&]id=|^#)([^&#]*)/.exec(ending)?.[1]}`].map(decodePath);
  const anchors = [...ids, ...sections.flatMap(([, anchor, , , , ...others]) => [anchor, ...others])];
  return anchors.find((anchor) => anchor.startsWith("?") && wanted.includes(decodePath(anchor)));
}

/** As `findPage`, but a miss fails with the nearest pages. */
export async function requirePage(address: string, context: ToolContext): Promise<FoundPage> {
  const found = await findPage(address, context);
  if (found) return found;
  // Of a URL on another host, such as the site's mirror, only the path says which page was meant.
  const asked = sitePathsOf(address, context)[0] ?? parseUrl(address)?.pathname.slice(1) ?? address;
  const wanted = pageKey(asked + (/#\/[^?]*/.exec(address)?.[0] ?? ""));
  const pages = nearest(wanted, await pagesNear(wanted, context), ({ path }) => pageKey(path), 3);
  const urls = pages.map(({ path }) => context.root + path);
  throw new Failure("notFound", "noPage", { url: quote(address), nearest: offeredUrls(urls) || "-" });
}

/** The site paths that an address may mean: below where the site is served or published, or with no base. */
export function sitePathsOf(address: string, { root, snapshot }: ToolContext): string[] {
  const trimmed = address.trim();
  const url = parseUrl(trimmed, NOWHERE);
  if (!url) return [];
  const roots = [root, snapshot.manifest.site.root ?? root].map((each) => new URL(each, NOWHERE));
  const bases = roots
    .filter(({ host }) => !hasOrigin(trimmed) || host === url.host)
    .map(({ pathname }) => pathname);
  if (trimmed.startsWith("/") && !hasOrigin(trimmed)) bases.push("/");
  else if (!hasOrigin(trimmed)) bases.unshift("/");
  const below = bases.filter((base) => `${url.pathname}/`.startsWith(base));
  return [...new Set(below.map((base) => url.pathname.slice(base.length)))];
}

/** The page list or, on a large site, as much of it as is cheap, starting with the sections that the key names. */
async function pagesNear(key: string, { snapshot }: ToolContext): Promise<ListEntry[]> {
  const segments = key.split("/");
  const named: number[] = [];
  const others: number[] = [];
  for (const { section, start, count } of await loadRuns(snapshot)) {
    const chunks = segments.includes(section) ? named : others;
    for (
      let chunk = Math.floor(start / ENTRIES_PER_LIST);
      chunk * ENTRIES_PER_LIST < start + count;
      chunk++
    ) {
      chunks.push(chunk);
    }
  }
  const chunks = [...new Set([...named, ...others])].slice(0, MAX_LISTS_TO_SUGGEST_FROM);
  return (await Promise.all(chunks.map((chunk) => snapshot.json<ListEntry[]>(listFile(chunk))))).flat();
}
