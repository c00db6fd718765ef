// The cache of read pages is used only by the code that wrote it, also between two releases.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export function writeSourceHash() {
  const hash = createHash("sha256");
  const files = readdirSync("src", { recursive: true }).filter((file) => /\.(?:ts|json)$/.test(file));
  for (const file of files.sort()) hash.update(readFileSync(join("src", file)));
  writeFileSync("dist/source-hash.txt", hash.digest("hex"));
}
