/** The two folders of the user's cache that hold sites: one for mirrors, and one for what was read of packages. */
import { existsSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../../pipeline/entry.ts";

export type Shelf = "mirrors" | "packages";

/** The file in a package's entry that holds its name and version. */
export const PACKAGE_NOTE = ".sitehand-package";

/** The entries that this process answers from. It never deletes those to make room. */
export const IN_USE = new Set<string>();

export function shelfOf(shelf: Shelf): string {
  return join(cacheFolder(), shelf);
}

export function entriesIn(shelf: Shelf): string[] {
  const dir = shelfOf(shelf);
  return existsSync(dir) ? readdirSync(dir).map((name) => join(dir, name)) : [];
}

/** An entry's folder has the time of its last use, by which the cache is trimmed. */
export function markUsed(entry: string): void {
  IN_USE.add(entry);
  try {
    utimesSync(entry, new Date(), new Date());
  } catch {
    // A cache that is read-only is never trimmed either.
  }
}
