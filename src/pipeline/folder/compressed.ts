/** The compressed copies that owners put beside files, and that hosts serve in their place. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { brotliDecompressSync, constants, gunzipSync } from "node:zlib";
import type { SiteFolder } from "./site-folder.ts";

const require = createRequire(import.meta.url);

/** More than any file that sitehand writes or edits. */
const maxOutputLength = 256 * 1024 * 1024;

/** A copy that was cut short still gives the text that it has. */
const UNPACKERS: Record<string, (packed: Buffer) => Buffer> = {
  ".gz": (packed) => gunzipSync(packed, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH }),
  ".br": (packed) =>
    brotliDecompressSync(packed, { maxOutputLength, finishFlush: constants.BROTLI_OPERATION_FLUSH }),
  // Node 20 has no Zstandard. Few sites do, so the library is loaded only here.
  ".zst": (packed) => Buffer.from(require("fzstd").decompress(packed)),
};

const EXTENSIONS = Object.keys(UNPACKERS);

/** The file that a path is a compressed copy of. Any other path is given back. */
export function originalOf(path: string): string {
  return EXTENSIONS.some((extension) => path.endsWith(extension))
    ? path.slice(0, path.lastIndexOf("."))
    : path;
}

/** What a copy holds. Bytes that are not in the format of its name are given back. */
export function unpack(copy: string, packed: Buffer): Buffer {
  try {
    return UNPACKERS[copy.slice(copy.lastIndexOf("."))]?.(packed) ?? packed;
  } catch {
    return packed;
  }
}

/** The copies of `paths` that hold something else. `pending` are the paths that a dry run would have changed. */
export function staleCopies(paths: Set<string>, { dir, files }: SiteFolder, pending: Set<string>): string[] {
  const isStale = (copy: string): boolean => {
    const path = originalOf(copy);
    try {
      return (
        pending.has(path) ||
        !unpack(copy, readFileSync(join(dir, copy))).equals(readFileSync(join(dir, path)))
      );
    } catch {
      return true;
    }
  };
  const originals = new Set(
    [...files].flatMap((file) => (originalOf(file) === file ? [] : originalOf(file))),
  );
  return [...originals]
    .filter((path) => paths.has(path))
    .flatMap((path) => EXTENSIONS.map((extension) => path + extension))
    .filter((copy) => files.has(copy) && isStale(copy));
}
