import { SitehandError } from "../../core/failure.ts";
import type { Plan, PlannedPage } from "../model/plan.ts";
import { contentAt } from "../plumbing/folder/content-at.ts";
import { isFreePath, type Ledger, ownershipOf } from "../plumbing/folder/ledger.ts";
import type { SiteFolder } from "../plumbing/folder/site-folder.ts";
import { TWIN_HEADER } from "./twin.ts";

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

/** The files among `paths` that start as our twins do, though the ledger does not have them. */
export function unrecordedTwins(paths: string[], { dir, files }: SiteFolder, ledger: Ledger): string[] {
  const isUnrecorded = (path: string): boolean => files.has(path) && !ledger.has(path);
  return paths.filter((path) => isUnrecorded(path) && TWIN_HEADER.test(String(contentAt(dir, path))));
}

/** An edited twin is not ours to delete, and leaving it would publish a page that its owner has withdrawn. */
export function assertNoEditedTwinLeaks(plan: Plan, folder: SiteFolder, ledger: Ledger): void {
  const ofReadablePages = new Set(plan.pages.flatMap(({ file }) => twinNamesOf(file)));
  const isOrphan = (path: string): boolean =>
    path.endsWith(".md") && !path.startsWith(".") && !ofReadablePages.has(path);
  const orphans = [
    ...[...ledger.keys()].filter(
      (path) => isOrphan(path) && ownershipOf(folder.dir, path, ledger) === "edited",
    ),
    ...unrecordedTwins(
      plan.leftOut.flatMap(({ file }) => twinNamesOf(file)).filter(isOrphan),
      folder,
      ledger,
    ),
  ];
  if (orphans.length === 0) return;
  throw new SitehandError(
    `The page of ${orphans.join(", ")} is no longer readable, and the twin may hold edits of yours; delete it or move it out of the site, and run again.`,
  );
}
