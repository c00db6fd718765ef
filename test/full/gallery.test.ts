// Real sites of 27 generators, held against their model-labelled expectations.
import { readdirSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { score, unpack } from "../../../shared/gallery/score.mjs";
import { build, openSite } from "../../src/index.ts";
import { GENERATORS } from "../../src/pipeline/extract/themes/generators/all.ts";
import { useGenerators } from "../../src/pipeline/extract/themes/traits.ts";
import { tempDir } from "../support/site.ts";

const SITES = readdirSync("../shared/gallery").filter((name) => !name.includes("."));

/** On one thread, as the others would load the generators' files anew. */
async function scoreGallery(search) {
  const total = { pages: 0, right: 0, faults: [] };
  for (const name of SITES) {
    const dir = tempDir();
    const expected = unpack(name, dir);
    await build({ dir, preset: "docs", site: expected.site, threads: 1, cache: false, search });
    const finds = search ? expected.finds : [];
    const { pages, right, faults } = await score(await openSite(dir), dir, { ...expected, finds });
    total.pages += pages;
    total.right += right;
    total.faults.push(...faults.map((fault) => ({ site: name, ...fault })));
  }
  console.log(`${total.right} of ${total.pages} pages are right.`);
  return { share: total.right / total.pages, faults: total.faults };
}

afterEach(() => useGenerators(GENERATORS));

test("nearly every page is right, and no site has a fault as a whole", async () => {
  const { share, faults } = await scoreGallery("builtin");
  expect(faults.filter(({ file }) => !file)).toEqual([]);
  expect(share, JSON.stringify(faults)).toBeGreaterThanOrEqual(0.98);
});

test("the general rules alone get nearly every page right", async () => {
  useGenerators([]);
  const { share, faults } = await scoreGallery(false);
  expect(share, JSON.stringify(faults)).toBeGreaterThanOrEqual(0.95);
});
