import { afterAll, beforeAll, expect, test } from "vitest";
import { post } from "../support/blog.ts";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { builtSite, page } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

const MIXED = {
  "a.html": page("Alpha", "<p>A lantern in the hall.</p>", { lang: "en-US" }),
  "b.html": page("Beta", "<p>A lantern on the stairs.</p>", { lang: "en" }),
  "c.html": page("Gamma", "<p>Eine lantern im Keller.</p>", { lang: "de" }),
  "d.html": page("Delta", "<p>A lantern in the attic.</p>", { lang: "" }),
};

test("mixed language tags lose no page, and a limit takes any spelling", async () => {
  const { search, call } = await builtSite(MIXED);
  const all = await search("lantern");
  expect(all.toSorted()).toEqual(["/a.html", "/b.html", "/c.html", "/d.html"]);
  expect(all.at(-1)).toBe("/c.html");
  for (const lang of ["en", "EN-us", "en_GB"])
    expect((await search("lantern", { lang })).sort()).toEqual(["/a.html", "/b.html", "/d.html"]);
  expect(await search("Keller")).toEqual(["/c.html"]);
  expect((await call("list_pages", { lang: "de" })).pages.map(({ url }) => url)).toEqual(["/c.html"]);
  expect((await call("get_site_info")).languages).toEqual(["de", "en"]);
  expect((await call("list_pages", { lang: "fr" })).error).toMatchObject({
    code: "invalid_input",
    message: expect.stringContaining('"de"'),
  });
});

test("a site in one language has no lang input, and speaks its language outside a browser", async () => {
  const { site, call } = await builtSite({
    "index.html": page("灯籠", "<p>灯りの話。</p>", { lang: "ja-JP" }),
  });
  expect(site.tools[0].title).toBe("ドキュメントを検索");
  expect(site.tools[0].inputSchema.properties.lang).toBeUndefined();
  expect((await call("get_page", { url: "/nowhere" })).error.message).toContain("読めるページはありません");
});

test("posts are listed and searched by language", async () => {
  const { call } = await builtSite({
    "posts/lamp/index.html": post("The lantern", "2022-03-01", { tags: ["light"] }),
    "de/posts/lamp/index.html": post("Die lantern", "2022-03-02", { tags: ["light"], lang: "de-DE" }),
  });
  const titles = async (name, input) => (await call(name, input)).posts.map(({ title }) => title);
  expect((await call("list_posts")).posts.map(({ lang }) => lang)).toEqual(["de", "en"]);
  expect(await titles("list_posts", { lang: "en-US", tag: "light" })).toEqual(["The lantern"]);
  expect(await titles("search_posts", { lang: "de", keyword: "light" })).toEqual(["Die lantern"]);
  expect((await call("list_posts", { lang: "ko" })).code).toBe("BAD_INPUT");
});

describeInBrowser("in a browser", () => {
  let browser;
  let host;
  beforeAll(async () => {
    [host, browser] = await Promise.all([staticHost((await builtSite(MIXED)).dir), launch()]);
  });
  afterAll(() => Promise.all([browser.close(), host.close()]));

  test("a page loads only its own language, which comes first in a search", async () => {
    const tab = await openTab(browser, `${host.url}c.html`);
    const { results } = await tab.call("search_documentation", { query: "lantern" });
    expect(results[0].url).toBe(`${host.url}c.html`);
    expect((await tab.call("get_page", {})).error.message).toContain("Zeichenkette");
    const catalogues = host.requests.flatMap(({ path }) => /(?:register|errors)\..*/.exec(path) ?? []);
    expect(catalogues.sort()).toEqual(["errors.de.js", "register.de.js"]);
  });
});

test("a site whose root only redirects is named by its language's front page, and no language is a section", async () => {
  const pagesIn = (lang) => ({
    [`${lang}/index.html`]: page(`Lanterns ${lang}`, "<p>Light.</p>", {
      lang,
      head: `<meta name="description" content="About ${lang}">`,
    }),
    [`${lang}/guide/wick.html`]: page("Wick", "<p>Trim it.</p>", { lang }),
  });
  const { call } = await builtSite({
    "index.html": '<meta http-equiv="refresh" content="0; url=en/">',
    ...pagesIn("en"),
    ...pagesIn("es-419"),
    ...pagesIn("fil"),
  });
  expect(await call("get_site_info")).toMatchObject({
    title: "Lanterns en",
    description: "About en",
    sections: ["guide"],
  });
});
