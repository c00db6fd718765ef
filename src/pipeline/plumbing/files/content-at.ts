import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Why a path gives no bytes. `blocked`: a folder or a symbolic link is in the way, or the system does not take the
 * path. `closed`: we may not read it.
 */
export type NoContent = "absent" | "blocked" | "closed";

/** The bytes of a regular file. Every folder on the way must be a real one, as a link could lead out of the site. */
export function contentAt(dir: string, path: string): Buffer | NoContent {
  try {
    const kind = kindAt(dir, path);
    return kind === "file" ? readFileSync(join(dir, path)) : kind === "folder" ? "blocked" : kind;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EACCES" ? "closed" : "blocked";
  }
}

function kindAt(dir: string, path: string): "file" | "folder" | NoContent {
  let kind: "file" | "folder" = "folder";
  let reached = dir;
  for (const name of path.split("/")) {
    const next = join(reached, name);
    // A name that `join` changes, such as "..", does not lead one step down.
    if (kind !== "folder" || !next.endsWith(name) || next.length <= reached.length) return "blocked";
    reached = next;
    const stats = lstatSync(reached, { throwIfNoEntry: false });
    if (!stats) return "absent";
    if (!stats.isFile() && !stats.isDirectory()) return "blocked";
    kind = stats.isFile() ? "file" : "folder";
  }
  return kind;
}
