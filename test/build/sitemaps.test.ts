import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { builtSite, page } from "../support/site.ts";

const ROOT = "https://example.com/r&d/";
const PAGES = { "index.html": page("Home", "<p>Hi.</p>"), "a/index.html": page("A", "<p>One.</p>") };
const urlset = (inner) =>
  `<?xml version="1.0"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${inner}</urlset>`;
const PLAIN = urlset("<url><loc>\n https://example.com/r&amp;d/a/\n</loc></url>");

test.each([
  ["with entities", { "sitemap.xml": PLAIN }],
  ["with CDATA", { "sitemap.xml": urlset(`<url><loc><![CDATA[${ROOT}a/]]></loc></url>`) }],
  ["with comments", { "sitemap.xml": `<!-- ${"<loc>https://old.example/a/</loc>".repeat(3)} -->${PLAIN}` }],
  ["in UTF-16", { "sitemap.xml": Buffer.from(`\ufeff${PLAIN}`, "utf16le") }],
  ["gzipped", { "sitemap.xml.gz": gzipSync(PLAIN), "sitemap-broken.xml.gz": "not gzip" }],
  ["as text", { "sitemap.txt": `\ufeff${ROOT}a/\r\n${ROOT}\r\n` }],
  [
    "that is an index",
    {
      "sitemap.xml":
        "<sitemapindex><sitemap><loc>https://example.com/r&amp;d/en/map.xml</loc></sitemap></sitemapindex>",
      "en/map.xml": PLAIN,
    },
  ],
])("a sitemap %s gives the site's address", async (_, files) => {
  const { call } = await builtSite({ ...PAGES, ...files });
  expect((await call("get_site_info")).url).toBe(ROOT);
});
