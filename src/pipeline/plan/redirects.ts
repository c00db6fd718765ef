import type { RedirectRecord } from "../../core/format/records.ts";
import { publishedPathOf, type SiteAddress } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import type { PageFinder } from "../model/page-finder.ts";

/** Browsers give up after about this many redirects in a row, which also ends a loop. */
const MAX_STEPS = 20;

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
    let stub: Page | undefined = first;
    for (let step = 0; stub?.facts.redirect && step < MAX_STEPS; step++) {
      const file: string = finder.from(stub)(stub.facts.redirect) ?? "";
      fragment = /#(.+)/.exec(stub.facts.redirect)?.[1] ?? fragment;
      if (readableFiles.has(file))
        return {
          path: publishedPathOf(first.file, address),
          target: publishedPathOf(file, address),
          fragment,
        };
      stub = stubsByFile.get(file);
    }
    return [];
  });
}
