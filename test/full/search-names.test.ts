// A site's own index says where each name is defined. The site is built without it.
import { expect, test } from "vitest";
import { scoreNames } from "../../bench/names.ts";
import { tempDir } from "../support/site.ts";

test.each([
  ["python", 0.99],
  ["postgresql", 0.88],
])("on the %s docs, the place that the index gives comes first for %d of the names", async (site, floor) => {
  expect((await scoreNames(site, tempDir())).all.section1).toBeGreaterThanOrEqual(floor);
});
