// Small sites that each stand for a kind of fault in reading a page.
import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { build, openSite } from "../../src/index.ts";
import { tempDir } from "../support/site.ts";

async function open(name) {
  const dir = tempDir();
  cpSync(`../shared/cases/${name}`, dir, { recursive: true });
  await build({ dir, cache: false });
  return openSite(dir);
}

test.each([
  ["streamed-page", "/weft.html", /carries the weft.*## Beat it down.*loom beat --firm/s, /Loading/],
  ["prop-rows-in-buttons", "/", /`litres` number.*`whistle` boolean/s],
  ["footnote-in-popover", "/", /degrees\^1 \(Lower on a mountain, where the air is thin\.\) in/],
  ["cloudflare-version-pin/site", "/docs/", /npm install loomkit@4\.2\.1\n/],
  ["tabs-without-roles", "/", /Gas\W+Turn the knob to three\W+Electric\W+Press/],
  ["callout-unmarked", "/", /^> Never switch.*^> The spout.*^Otherwise/ms],
  ["screen-reader-text-glued", "/", /safety sheet.*Soft water/s, /sheetopens|TipSoft/],
  ["meta-line-noise", "/", /2026 2 min read\s+Takes a minute/, /icon/],
  ["unlabelled-pager", "/boil.html", /lift the jug\.\s*$/],
  ["unlabelled-pager", "/fill.html", /until it clicks\.\s*$/],
  ["unlabelled-breadcrumb", "/docs/care/store/", /Wind the cord/, /Manual|\[Care\]|^Storing/m],
])("%s at %s", async (name, url, right, wrong) => {
  const { content } = await (await open(name)).call("get_page", { url });
  expect(content).toMatch(right);
  if (wrong) expect(content).not.toMatch(wrong);
});

test.each([
  ["api-entry-in-summary", "whistle", "/#Kettle.whistle"],
  ["heading-id-also-in-theme", "gauges", "/#sidebar"],
])("%s: a search for %s gives %s", async (name, query, url) => {
  const { results } = await (await open(name)).call("search_documentation", { query });
  expect(results[0].url).toBe(url);
});
