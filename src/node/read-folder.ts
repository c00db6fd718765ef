import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { decodePath } from "../core/paths.ts";
import type { Read } from "../core/reader/read.ts";

/** Reads a site from its folder. */
export function readFolder(dir: string): Read {
  return async (path, { signal }) => {
    const name = decodePath(path);
    const segments = name.split(/[/\\]/);
    try {
      if (!segments.includes("..")) return new Response(await readFile(join(dir, name), { signal }));
    } catch (error) {
      if (!/^(?:ENOENT|ENOTDIR|EISDIR)$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
    return new Response(null, { status: 404 });
  };
}
