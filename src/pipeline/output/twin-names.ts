import type { PlannedPage } from "../model/plan.ts";
import { isFreePath, type Ledger } from "../plumbing/folder/ledger.ts";

/** The names that a page's twin may have, the usual one first. */
export function twinNamesOf(file: string): [string, string] {
  return [file.replace(/\.html?$/i, ".md"), `${file}.md`];
}

/** Each page's twin, by the page's file. A page whose names are both taken gets none. */
export function nameTwins(
  pages: PlannedPage[],
  dir: string,
  ledger: Ledger,
  render: (page: PlannedPage) => string,
): Map<string, string> {
  const names = new Map<string, string>();
  const given = new Set<string>();
  for (const page of pages) {
    const name = twinNamesOf(page.file).find(
      (name) => !given.has(name) && isFreePath(dir, name, ledger, () => render(page)),
    );
    if (name === undefined) continue;
    names.set(page.file, name);
    given.add(name);
  }
  return names;
}
