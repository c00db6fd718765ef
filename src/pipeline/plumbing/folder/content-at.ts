import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The bytes of a regular file. Every folder on the way must be a real one: a link could lead out of the site. */
export function contentAt(dir: string, path: string): Buffer | "absent" | "blocked" {
  const segments = path.split("/");
  try {
    for (let depth = 1; depth <= segments.length; depth++) {
      const stats = lstatSync(join(dir, ...segments.slice(0, depth)), { throwIfNoEntry: false });
      if (!stats) return "absent";
      if (depth < segments.length ? !stats.isDirectory() : !stats.isFile()) return "blocked";
    }
    return readFileSync(join(dir, path));
  } catch {
    return "blocked";
  }
}
