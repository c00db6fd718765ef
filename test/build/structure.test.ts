import { describe, expect, test } from "vitest";
import { builtSite, NOINDEX, page } from "../support/site.ts";

const pagesAt = (files, options = () => ({})) =>
  Object.fromEntries(files.map((file) => [file, page("Setup", "<p>Install the widget.</p>", options(file))]));
const listed = async ({ call }, field, input = {}) =>
  Object.fromEntries((await call("list_pages", input)).pages.map((entry) => [entry.url, entry[field]]));

describe("versions", () => {
  test("the match that reaches deepest owns a page", async () => {
    const site = await builtSite(
      pagesAt(["manual/a.html", "manual/v1/a.html", "manual/v10/a.html", "about.html"]),
      {
        versions: [
          { name: "2", path: "/manual/" },
          { name: "1", path: "/*/v1/**", status: "supported" },
        ],
      },
    );
    expect(await listed(site, "version")).toEqual({
      "/about.html": undefined,
      "/manual/a.html": "2",
      "/manual/v10/a.html": "2",
      "/manual/v1/a.html": "1",
    });
  });

  test("a hidden version's path may include the base", async () => {
    const options = { base: "/docs/", versions: [{ name: "3", path: "/docs/next/", status: "hidden" }] };
    const { report } = await builtSite(pagesAt(["a.html", "next/a.html"]), options);
    expect(report.leftOut).toEqual([{ file: "next/a.html", reason: "hidden-version" }]);
  });

  test("marked versions are told apart unasked, and the one without its name in the path is current", async () => {
    const names = { "docs/a.html": "2.0", "docs/1.0/a.html": "1.0", "docs/next/a.html": "current" };
    const head = (file) => ({ head: `<meta name="docusaurus_version" content="${names[file]}">` });
    const { call, search } = await builtSite(pagesAt(Object.keys(names), head));
    expect((await call("get_site_info")).versions).toEqual([
      { name: "2.0", status: "current" },
      { name: "1.0", status: "supported" },
      { name: "unreleased", status: "unreleased" },
    ]);
    expect((await search("widget"))[0]).toBe("/docs/a.html");
    expect(await search("widget", { version: "1.0" })).toEqual(["/docs/1.0/a.html"]);
  });

  test("one marked version is no versioned site", async () => {
    const { call } = await builtSite(
      pagesAt(["a.html"], () => ({ head: '<meta name="docusaurus_version" content="1">' })),
    );
    expect((await call("list_pages", { version: "1" })).error.code).toBe("invalid_input");
  });
});

describe("sections", () => {
  test("come after the base, language, version and shared prefix", async () => {
    const files = [
      "en/v1/docs/api/a.html",
      "en/v2/docs/guide/a.html",
      "de/v2/docs/guide/b/c.html",
      "en/v2/docs/top.html",
    ];
    const site = await builtSite(
      pagesAt(files, (file) => ({ lang: file.slice(0, 2) })),
      {
        base: "/site/",
        versions: [
          { name: "1", path: "/*/v1/docs/" },
          { name: "2", path: "/*/v2/docs/" },
        ],
      },
    );
    expect(await listed(site, "section")).toEqual(
      Object.fromEntries(
        ["api", "guide", "guide", ""].map((section, index) => [`/site/${files[index]}`, section]),
      ),
    );
  });

  test("a folder that only looks like a language is a section", async () => {
    const { call } = await builtSite(pagesAt(["go/a.html", "js/a.html"]));
    expect((await call("get_site_info")).sections).toEqual(["go", "js"]);
  });
});

describe("reading order", () => {
  const orderOf = async (files) => {
    const { report, read } = await builtSite(files);
    const order = report.pages.map(({ file }) => file.replace(/\.html?$/, ""));
    expect([...read("llms.txt").matchAll(/\((\w+)\.md\)/g)].map(([, name]) => name)).toEqual(order);
    return order.join(" ");
  };

  test("is by path, after the home page", async () => {
    expect(await orderOf(pagesAt(["b.htm", "index.htm", "a.htm"]))).toBe("index a b");
  });

  test("follows the menu, and then paths", async () => {
    const nav = '<body><nav><a href="z.html">Z</a><a href="/m">M</a><a href="a.html#x">A</a></nav>';
    const files = pagesAt(["a.html", "b.html", "index.html", "m.html", "z.html"]);
    expect(await orderOf({ ...files, "index.html": files["index.html"].replace("<body>", nav) })).toBe(
      "index z m a b",
    );
  });

  test("follows next links through unreadable pages, and round a ring", async () => {
    const next = { "index.html": "z", "z.html": "x", "x.html": "a", "a.html": "index" };
    const head = (file) => ({
      head: `<link rel="next" href="${next[file]}.html">${file === "x.html" ? NOINDEX : ""}`,
    });
    expect(await orderOf(pagesAt(Object.keys(next), head))).toBe("index z a");
  });
});

describe("where the site lives", () => {
  const FILES = ["index.html", "a/index.html", "b.html", "c.html", "d.html"];
  const canonical = (href) => ({ head: href ? `<link rel="canonical" href="${href}">` : "" });
  const under = (root) => pagesAt(FILES, (file) => canonical(root + file.replace(/index\.html|\.html/, "")));
  const stub = (to) => `<link rel="canonical" href="${to}"><meta http-equiv="refresh" content="0;url=${to}">`;

  test.each([
    ["canonical links", under("https://example.com/docs/"), "https://example.com/docs/"],
    [
      "a sitemap",
      {
        ...pagesAt(FILES),
        "sitemap.xml": "<loc>https://example.com/p/a/</loc><loc>https://example.com/p/</loc>",
      },
      "https://example.com/p/",
    ],
    ["no file: link", under("file:///build/"), undefined],
    ["no local address", under("http://localhost:1313/"), undefined],
    [
      "no article from elsewhere",
      pagesAt(FILES, (file) => canonical(file === "b.html" && "https://paper.test/b")),
      undefined,
    ],
    [
      "no redirect stub",
      { "en/a.html": page("A", ""), "a.html": stub("https://example.com/en/a.html") },
      undefined,
    ],
  ])("is read from %s", async (_, files, site) => {
    expect((await builtSite(files)).report.site).toBe(site);
  });

  test("a detected path makes results absolute, and leaves the tags relative", async () => {
    const { read, call } = await builtSite(under("https://example.com/docs/"));
    expect((await call("get_page", { url: "b" })).url).toBe("https://example.com/docs/b");
    expect(read("b.html")).toContain('src="sitehand/loader.js');
  });

  test("the options win", async () => {
    const { report } = await builtSite(under("https://example.com/docs/"), { site: "https://other.test" });
    expect(report.site).toBe("https://other.test/");
  });

  test("parentheses in the base do not end a link", async () => {
    const { call } = await builtSite(
      { "a.html": page("A", '<p>See <a href="a.html#x">this</a>.</p>') },
      { base: "/v(1)/" },
    );
    expect((await call("get_page", { url: "/v(1)/a.html" })).content).toContain("[this](/v(1)/a.html#x).");
  });
});

test("the site's name is what the titles share, and its language the home page's", async () => {
  const titled = (title) => page(title, "", { lang: "de-AT" }).replace("</title>", " | Werkbank</title>");
  const { call } = await builtSite({ "index.html": titled("Start"), "a.html": titled("Säge") });
  expect(await call("get_site_info")).toMatchObject({ title: "Werkbank", lang: "de-AT" });
});

test("a site whose name is translated goes by the name in its main language", async () => {
  const names = { en: "Workbench", de: "Werkbank", fr: "Établi" };
  const titled = (title, lang) => page(title, "", { lang }).replace("</title>", ` | ${names[lang]}</title>`);
  const files = Object.keys(names).map((lang) => [`${lang}/saw.html`, titled("Saw", lang)]);
  const { report } = await builtSite(Object.fromEntries(files), { lang: "en" });
  expect(report.title).toBe("Workbench");
});

test("a site with no name is pointed out, until it is given one", async () => {
  const files = { "a.html": page("Saw", ""), "b.html": page("Drill", "") };
  const codes = async (options) => (await builtSite(files, options)).report.notices.map(({ code }) => code);
  expect(await codes({})).toContain("title-unknown");
  expect(await codes({ title: "Workbench" })).not.toContain("title-unknown");
});
