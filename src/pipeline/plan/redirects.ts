import type { RedirectRecord } from "../../core/format/records.ts";
import { endOfRedirects } from "../../core/redirects.ts";
import { publishedPathOf, type SiteAddress } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import type { PageFinder } from "../model/page-finder.ts";

/** The redirect stubs that lead to a readable page, directly or through other stubs. */
export function redirectsOf(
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
