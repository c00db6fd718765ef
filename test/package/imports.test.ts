// The linter refuses cycles between files, and imports against the order of the stages. It cannot see cycles between folders.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const SOURCE = new URL("../../src/", import.meta.url);

/** For each folder, the other folders that its own files import from, type imports included. */
function importsByFolder() {
  const imports = new Map();
  const files = readdirSync(SOURCE, { recursive: true }).map((file) => file.replaceAll("\\", "/"));
  for (const file of files.filter((name) => name.endsWith(".ts"))) {
    const folder = posix.dirname(file);
    const paths = readFileSync(new URL(file, SOURCE), "utf8").matchAll(
      /(?:from |import\(|import )"(\.[^"]+)"/g,
    );
    const targets = [...paths].map(([, path]) => posix.dirname(posix.join(folder, path)));
    imports.set(
      folder,
      new Set([...(imports.get(folder) ?? []), ...targets.filter((each) => each !== folder)]),
    );
  }
  return imports;
}

/** The first cycle that can be reached along `path`, as text. */
function cycleFrom(path, imports, cleared) {
  const folder = path.at(-1);
  if (path.indexOf(folder) < path.length - 1) return path.slice(path.indexOf(folder)).join(" → ");
  if (cleared.has(folder)) return undefined;
  for (const next of imports.get(folder) ?? []) {
    const cycle = cycleFrom([...path, next], imports, cleared);
    if (cycle) return cycle;
  }
  cleared.add(folder);
  return undefined;
}

test("no folders import each other, directly or through others", () => {
  const imports = importsByFolder();
  expect(imports.get("pipeline/plan")).toContain("pipeline/model");
  const cleared = new Set();
  const cycles = [...imports.keys()].flatMap((folder) => cycleFrom([folder], imports, cleared) ?? []);
  expect([...new Set(cycles)]).toEqual([]);
});
