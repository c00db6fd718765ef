import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { type Ledger, ownershipOf } from "../folder/ledger.ts";
import type { Plan, PlannedPage } from "../plan/types.ts";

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
  const isFree = (name: string, page: PlannedPage): boolean => {
    if (given.has(name)) return false;
    const ownership = ownershipOf(dir, name, ledger);
    if (ownership !== "unknown") return ownership === "absent" || ownership === "ours";
    // If our own folder was deleted, and the ledger with it, a twin is still known by being what we would write.
    return readFileSync(join(dir, name), "utf8") === render(page);
  };
  for (const page of pages) {
    const name = twinNamesOf(page.file).find((name) => isFree(name, page));
    if (name === undefined) continue;
    names.set(page.file, name);
    given.add(name);
  }
  return names;
}

/** An edited twin is not ours to delete, and leaving it would publish a page that its owner has withdrawn. */
export function assertNoEditedTwinLeaks(plan: Plan, dir: string, ledger: Ledger): void {
  const ofReadablePages = new Set(plan.pages.flatMap(({ file }) => twinNamesOf(file)));
  const orphans = [...ledger.keys()].filter(
    (path) =>
      path.endsWith(".md") &&
      !path.startsWith(".") &&
      !ofReadablePages.has(path) &&
      ownershipOf(dir, path, ledger) === "edited",
  );
  if (orphans.length === 0) return;
  throw new SitehandError(
    `The twin ${orphans.join(", ")} was edited, but its page is no longer readable; delete it or move it out of the site, and run again.`,
  );
}
