import { isFreePath, type Ledger } from "../../folder/ledger.ts";
import { fileFor } from "../../model/links.ts";
import type { Page } from "../../model/page.ts";
import type { PlannedPage } from "../../model/plan.ts";

/** The names that a page's twin may have, the usual one first. A Markdown file at its own address needs none. */
export function twinNamesOf({ file, address }: Page): string[] {
  if (/\.html?$/i.test(file)) return [file.replace(/\.html?$/i, ".md"), `${file}.md`];
  // The twin lies at the page's address. It never takes `a.md`, which a viewer would load as the source of `a`.
  if (address !== undefined) return [`${fileFor(address)}.md`];
  return /\.md$/i.test(file) ? [] : [`${file}.md`];
}

/** Each page's twin, by the page's file. A page gets none if its site has one for it, or if its names are both taken. */
export function nameTwins(
  pages: PlannedPage[],
  dir: string,
  ledger: Ledger,
  render: (page: PlannedPage) => string,
): Map<string, string> {
  const names = new Map<string, string>();
  const given = new Set<string>();
  for (const page of pages.filter(({ ownTwin }) => !ownTwin)) {
    const name = twinNamesOf(page).find(
      (name) => !given.has(name) && isFreePath(dir, name, ledger, () => render(page)),
    );
    if (name === undefined) continue;
    names.set(page.file, name);
    given.add(name);
  }
  return names;
}
