/** Small sites that were once misjudged as a whole. */
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { build, openSite } from "../../src/index.ts";
import { tempDir } from "../support/site.ts";

async function built(name) {
  const dir = tempDir();
  cpSync(join("../shared/cases", name), dir, { recursive: true, verbatimSymlinks: true });
  const report = await build({ dir });
  const { call } = await openSite(dir);
  const search = async (query) => (await call("search_documentation", { query, limit: 20 })).results;
  return { dir, report, call, search, read: (file) => readFileSync(join(dir, file), "utf8") };
}

test("version-folders", async () => {
  const results = await (await built("version-folders")).search("timer alarms");
  expect(results[0].url).toContain("/v1.10/");
  expect(new Set(results.map(({ version }) => version))).toEqual(new Set(["v1.10", "v1.2"]));
});

test("stable-symlink", async () => {
  const { call } = await built("stable-symlink");
  expect((await call("get_page", { url: "/stable/" })).url).toBe("/v2.0/");
  expect((await call("get_site_info", {})).versions).toEqual([
    { name: "v2.0", status: "current" },
    { name: "dev", status: "unreleased" },
  ]);
});

test("extensionless-links", async () => {
  expect((await (await built("extensionless-links")).search("vinegar"))[0].url).toBe("/docs/descale");
});

test("own-markdown-doubled", async () => {
  const { dir, read } = await built("own-markdown-doubled");
  expect(read("index.html").match(/text\/markdown[^>]*/g)).toEqual(['text/markdown" href="index.md"']);
  expect(existsSync(join(dir, "index.html.md"))).toBe(false);
});

test("same-description-everywhere", async () => {
  const notes = (await built("same-description-everywhere")).read("llms.txt").match(/(?<=\.md\): ).*/g);
  expect(new Set(notes).size).toBe(5);
});

test("language-switcher-as-group", async () => {
  const llms = (await built("language-switcher-as-group")).read("llms.txt");
  expect(llms).not.toMatch(/^## (?:English|Deutsch|Français|Español)/m);
});

test("redirect-page-warns", async () => {
  const { report } = await built("redirect-page-warns");
  expect(report).toMatchObject({ warnings: [], leftOut: [{ file: "care.html", reason: "redirect" }] });
});

test("spinner-for-code", async () => {
  const { report, search } = await built("spinner-for-code");
  expect((await search("boil --quietly"))[0].excerpt).toContain("kettle boil --quietly");
  expect(report.warnings).toEqual([]);
});

test("dated-notes-lose-home", async () => {
  const { call } = await built("dated-notes-lose-home");
  expect((await call("read_post", { id: "/" })).markdown).toContain("I mend appliances in Dundee");
});

test("empty-accordion-panels", async () => {
  const { report } = await built("empty-accordion-panels");
  expect(report.warnings).toMatchObject([{ code: "text-not-rendered", files: ["index.html"] }]);
});
