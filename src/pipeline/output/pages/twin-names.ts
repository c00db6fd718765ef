import { decodePath, plainPath } from "../../../core/paths.ts";
import { isFreePath, type Ledger } from "../../folder/ledger.ts";
import type { Page } from "../../model/page.ts";
import type { PlannedPage } from "../../model/plan.ts";

/** The names that a page's twin may have, the usual one first. */
export function twinNamesOf({ file, facts }: Page): [string, ...string[]] {
  if (facts.isSource) {
    // The twin lies at the page's address. It never takes `a.md`, which a viewer would load as the source of `a`.
    const route = facts.drawnAt && decodePath(plainPath(facts.drawnAt)).replace(/\/$/, "/index");
    return [route ? `${route}.html.md` : `${file}.md`];
  }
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
    const name = twinNamesOf(page).find(
      (name) => !given.has(name) && isFreePath(dir, name, ledger, () => render(page)),
    );
    if (name === undefined) continue;
    names.set(page.file, name);
    given.add(name);
  }
  return names;
}
