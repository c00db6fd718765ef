import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { copyRealSite } from "../../../scripts/real-sites.js";
import { build } from "../../../src/index.ts";
import { checked } from "../../support/check.ts";
import { tempDir } from "../../support/site.ts";

const GENERATORS = "docusaurus eleventy hexo hugo jekyll mkdocs-material sphinx starlight vitepress";

async function expectToPass(dir, pages) {
  const built = await build({ dir });
  const report = await checked(dir, pages);
  expect(report.errors).toEqual({});
  expect(report.advice["title-not-found"]?.length ?? 0).toBeLessThanOrEqual(report.checked.pages / 10);
  expect(report.tools).toEqual(expect.arrayContaining(built.tools));
  expect(report.checked.pages).toBe(Math.min(pages, built.pages.length));
}

test.each(GENERATORS.split(" "))("check passes on every page of the %s site", async (generator) => {
  const dir = tempDir();
  cpSync(`../shared/sites/${generator}/site`, dir, { recursive: true });
  await expectToPass(dir, 100);
});

test("check passes on the Django docs", () => expectToPass(copyRealSite("django", tempDir()), 20));
