import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import type { SiteFolder } from "./site-folder.ts";

const UNPACKERS = { ".gz": gunzipSync, ".br": brotliDecompressSync };

/**
 * The compressed neighbours of `paths` that hold something else, and that a host would serve in their place.
 * `pending` are the paths that a dry run would have changed.
 */
export function staleCopies(paths: Set<string>, { dir, files }: SiteFolder, pending: Set<string>): string[] {
  return [...paths].flatMap((path) =>
    Object.entries(UNPACKERS).flatMap(([extension, unpack]) => {
      const copy = path + extension;
      if (!files.has(copy)) return [];
      try {
        const content = readFileSync(join(dir, path));
        const unpacked = unpack(readFileSync(join(dir, copy)), { maxOutputLength: content.length + 1 });
        return unpacked.equals(content) && !pending.has(path) ? [] : [copy];
      } catch {
        return [copy];
      }
    }),
  );
}
