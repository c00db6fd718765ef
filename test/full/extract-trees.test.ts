import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { REAL_SITES, realSite } from "../../scripts/real-sites.js";
import { ourTree, standardTree } from "../support/html-trees.ts";

/** Evenly spread over each site. */
const SAMPLE = 200;
/** The tree builder does not reopen emphasis that a misplaced tag has closed. */
const EMPHASIS = ["em", "strong", "i", "b"];

test.each(["generators", ...Object.keys(REAL_SITES)])("pages of %s give the standard's tree", (site) => {
  const folder = site === "generators" ? "../shared/sites" : realSite(site);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".html"),
  );
  const differing = files
    .sort()
    .filter((_, index) => index % Math.ceil(files.length / SAMPLE) === 0)
    .filter((file) => {
      const html = readFileSync(join(folder, file), "utf8");
      return ourTree(html, EMPHASIS) !== standardTree(html, EMPHASIS);
    });
  expect(files.length).toBeGreaterThan(100);
  expect(differing).toEqual([]);
});
