/** How many files a deploy must upload after a small edit to the Python docs. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { copyRealSite } from "../scripts/real-sites.js";
import { runPagefind, runSitehand, WORK } from "./programs.ts";
import { type Comparison, printTable } from "./table.ts";

const TEXT =
  "<p>A shelf keeps its entries in one file. Close it when you are done, so that all changes reach the disk.</p>";

function replaceIn(dir: string, from: string, to: string): void {
  const file = join(dir, "library/shelve.html");
  const html = readFileSync(file, "utf8");
  if (!html.includes(from)) throw new Error(`${file} no longer has ${from}.`);
  writeFileSync(file, html.replace(from, to));
}

/** Each is made on top of the one before. */
const EDITS: Record<string, (dir: string) => void> = {
  "One word": (dir) => replaceIn(dir, "can be essentially", "can be basically"),
  "A new section": (dir) => {
    const next = '<section id="restrictions">';
    replaceIn(dir, next, `<section id="closing"><h2>Closing</h2>${TEXT}</section>${next}`);
  },
  "A new page": (dir) =>
    writeFileSync(
      join(dir, "library/closing.html"),
      `<!doctype html><html lang="en"><head><title>Closing</title></head><body><main><h1>Closing</h1>${TEXT}</main></body></html>`,
    ),
};

export async function changedFiles(): Promise<Comparison[]> {
  const rows = Object.keys(EDITS).map((edit): (string | number)[] => [edit]);
  for (const run of [runSitehand, runPagefind]) {
    const dir = copyRealSite("python", join(WORK, "python"));
    await run(dir);
    for (const [at, edit] of Object.values(EDITS).entries()) {
      edit(dir);
      const before = new Set(filesOf(dir));
      await run(dir);
      rows[at]?.push(filesOf(dir).filter((file) => !before.has(file)).length);
    }
  }
  printTable("Files that are new or changed", ["Edit", "sitehand", "Pagefind"], rows);
  return [];
}

/** Each file's path with a hash of its content. */
function filesOf(dir: string): string[] {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => `${path} ${createHash("sha256").update(readFileSync(path)).digest("hex")}`);
}
