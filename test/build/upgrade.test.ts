// A folder that release 0.1 built, with its old ledger. The fixture itself is never changed.
import { appendFileSync, cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { build, clean } from "../../src/index.ts";
import { readFiles, tempDir, writeFiles, writtenText } from "../support/site.ts";

const FIXTURE = fileURLToPath(new URL("../fixtures/format-1", import.meta.url));
const OPTIONS = { site: "https://example.com/docs/" };

/** The fixture's pages as their generator wrote them. */
const PAGES = Object.fromEntries(
  Object.entries(readFiles(FIXTURE, "utf8"))
    .filter(([path]) => path.endsWith(".html"))
    .map(([path, html]) => [path, html.replace(/<meta name="sitehand" .*data-sitehand>/, "")]),
);

function oldBuild() {
  const dir = tempDir();
  cpSync(FIXTURE, dir, { recursive: true });
  return dir;
}

test("clean leaves only the pages, as they were", async () => {
  const dir = oldBuild();
  expect((await clean({ dir })).kept).toEqual([]);
  expect(readFiles(dir, "utf8")).toEqual(PAGES);
  expect(readdirSync(dir).filter((name) => /^\.|^api$/.test(name))).toEqual([]);
});

test("a rebuild gives just what a first build gives, and can be cleaned", async () => {
  const [dir, fresh] = [oldBuild(), writeFiles(PAGES)];
  for (const each of [dir, fresh]) await build({ dir: each, ...OPTIONS });
  expect(readFiles(dir)).toEqual(readFiles(fresh));
  await clean({ dir });
  expect(readFiles(dir, "utf8")).toEqual(PAGES);
});

test("a page that is excluded now leaves no text behind", async () => {
  const dir = oldBuild();
  expect(writtenText(dir)).toMatch(/sweeper/i);
  await build({ dir, ...OPTIONS, exclude: "v1" });
  expect(writtenText(dir)).not.toMatch(/sweeper/i);
});

test.each([
  ["edited", (dir) => ["llms-full.txt", "v1/expiry.md"].map((file) => appendFileSync(join(dir, file), "\n"))],
  ["not in a ledger", (dir) => rmSync(join(dir, "sitehand"), { recursive: true })],
])("its files are named if they hold such text and are %s", async (_, damage) => {
  const dir = oldBuild();
  damage(dir);
  rmSync(join(dir, "guide/install.html"));
  const { message } = await build({ dir, ...OPTIONS, exclude: "v1" }).catch((error) => error);
  expect(message).toMatch(/llms-full\.txt holds text from \/guide\/install\.html/);
  expect(message).toContain("v1/expiry.md is no longer readable");
});
