// The type declarations of the package's exports, and no others.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";

const FOLDER = "dist/types";

export function writeDeclarations() {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], { stdio: "inherit" });
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const entries = Object.values(exports).flatMap((entry) => entry.types ?? entry.default?.types ?? []);
  const reached = new Set(entries.map((file) => join(file)));
  // A set's loop also visits what is added on the way.
  for (const file of reached) {
    for (const [, path] of readFileSync(file, "utf8").matchAll(/"(\.[^"]*)\.ts"/g))
      reached.add(join(dirname(file), `${path}.d.ts`));
  }
  prune(FOLDER, reached);
}

function prune(folder, kept) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) prune(path, kept);
    else if (!kept.has(path)) rmSync(path);
  }
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}
