import type { RedirectRecord } from "../../core/format/records.ts";
import { encodePath, pageKey } from "../../core/paths.ts";
import { endOfRedirects } from "../../core/redirects.ts";
import { publishedPathOf, type SiteAddress } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import type { PageFinder } from "../model/page-finder.ts";
import type { PlannedPage } from "../model/plan.ts";

/** Every other address at which a readable page can be asked for. */
export function redirectsOf(
  stubs: Page[],
  readable: PlannedPage[],
  finder: PageFinder,
  address: SiteAddress,
): RedirectRecord[] {
  const ofStubs = stubRedirects(stubs, readable, finder, address);
  const own = readable.map(({ path }) => ({ path, target: path, fragment: "" }));
  const ofTwins = readable.flatMap(({ path: target, ownTwin }) => {
    const path = ownTwin && encodePath(ownTwin.file);
    return path && pageKey(path) !== pageKey(target) ? [{ path, target, fragment: "" }] : [];
  });
  return [...ofStubs, ...ofTwins, ...linkedAddresses([...own, ...ofStubs], address)];
}

/** The redirect stubs that lead to a readable page, directly or through other stubs. */
function stubRedirects(
  stubs: Page[],
  readable: Page[],
  finder: PageFinder,
  address: SiteAddress,
): RedirectRecord[] {
  const stubsByFile = new Map(stubs.map((stub) => [stub.file, stub]));
  const readableFiles = new Set(readable.map(({ file }) => file));
  return stubs.flatMap((first) => {
    let fragment = "";
    const end = endOfRedirects(first.file, (file) => {
      const stub = stubsByFile.get(file);
      if (!stub?.facts.redirect) return undefined;
      fragment = /#(.+)/.exec(stub.facts.redirect)?.[1] ?? fragment;
      return finder.from(stub)(stub.facts.redirect);
    });
    if (!end || !readableFiles.has(end)) return [];
    return { path: publishedPathOf(first.file, address), target: publishedPathOf(end, address), fragment };
  });
}

/** The addresses that pages have through symbolic links to their folders, such as `stable/` for `v2.0/`. */
function linkedAddresses(known: RedirectRecord[], { linkedFolders }: SiteAddress): RedirectRecord[] {
  return [...linkedFolders].flatMap(([link, folder]) => {
    const [from, to] = [`${encodePath(link)}/`, folder && `${encodePath(folder)}/`];
    return known
      .filter(({ path }) => `${path}/`.startsWith(to))
      .map((record) => ({ ...record, path: from + record.path.slice(to.length) }));
  });
}
