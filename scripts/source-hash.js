// The cache of read pages is used only by the code that wrote it, also between two releases.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";

/** Writes a hash of the files that an esbuild run made. */
export function writeSourceHash({ metafile }) {
  const hash = createHash("sha256");
  for (const file of Object.keys(metafile.outputs).sort()) hash.update(readFileSync(file));
  writeFileSync("dist/source-hash.txt", hash.digest("hex"));
}
