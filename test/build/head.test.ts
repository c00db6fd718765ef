import { parse } from "parse5";
import { describe, expect, test } from "vitest";
import { build, clean } from "../../src/index.ts";
import { spliceTags } from "../../src/pipeline/source/head-splice.ts";
import { assertSplices } from "../support/build-properties.ts";
import { builtSite, page, readFiles } from "../support/site.ts";

const urlsIn = (html) =>
  [...html.matchAll(/(?:src|href)="([^"?]*)[^"]*" data-sitehand/g)].map(([, url]) => url);
const loaderOf = (html) => urlsIn(html)[0];

describe("where the tags go", () => {
  test.each([
    "<head><title>T</title>\n|</head><p>x",
    "<HEAD><TITLE></head></TITLE>|</HEAD >",
    "<!doctype html><title>T</title>|<p>x",
    "<!doctype html>\n<html>|<body>x",
    "|<p>A fragment",
    '<?xml version="1.0"?>\n<html><head>|</head></html>',
    "<head><!-- </head> --><script>'</head>'</script>|</head>",
    "<head><script><!-- document.write('<script src=a></script>') --></script>|</head>",
    "<head><noscript><img src=x><!--</noscript>|</head>",
    "<head><template><p>x</p><template></template></template>|</head>",
    '<head><title>T</title a=">">|</head>',
    "<![CDATA[<x><!doctype html>|<p>]]>",
    "<head><meta name=a>|<div>stray</div></head>",
    "<head>|<script>never closed",
  ])("%j", (marked) => {
    const original = Buffer.from(marked.replace("|", ""));
    expect(String(spliceTags(original, () => "|"))).toBe(marked);
    assertSplices(original);
  });

  test("Jekyll's front matter stays first", () => {
    const source = "---\r\nlayout: page\r\n---\r\n<p>x</p>\n---\n";
    expect(String(spliceTags(Buffer.from(source), () => "|"))).toBe(source.replace("<p>", "|<p>"));
  });

  test("a charset that is declared late stays in force", async () => {
    const late = Buffer.from(
      '<title>T</title><div></div><meta charset="windows-1252"><h1>Café</h1>',
      "latin1",
    );
    const { dir, read } = await builtSite({ "index.html": late }, { originTrial: "A".repeat(900) });
    expect(read("index.html").slice(0, 1024)).toContain('charset="windows-1252"');
    expect(await build({ dir, originTrial: "A".repeat(900) })).toMatchObject({ written: [], edited: [] });
    await clean({ dir });
    expect(readFiles(dir)).toEqual({ "index.html": late.toString("latin1") });
  });

  test("tags that a minifier has rewritten are still ours", async () => {
    const { dir, read } = await builtSite({ "index.html": page("Home", "") });
    const minified = read("index.html")
      .replace('name="sitehand"', "name=sitehand")
      .replaceAll("data-sitehand", 'data-sitehand=""');
    expect(String(spliceTags(Buffer.from(minified), () => ""))).toBe(page("Home", ""));
    expect(readFiles(dir)["index.html"]).not.toBe(page("Home", ""));
  });
});

describe("what they hold", () => {
  const SITE = {
    "index.html": page("Home", ""),
    "a/b/index.html": page("Deep", ""),
    "404.html": page("Page not found", ""),
    "old.html": '<meta http-equiv="refresh" content="0; url=/a/b/">',
  };

  test("links are relative, and stubs and the 404 page are left alone", async () => {
    const { read } = await builtSite(SITE, { site: "https://example.com/" });
    expect(urlsIn(read("a/b/index.html"))).toEqual(
      expect.arrayContaining(["../../sitehand/loader.js", "../../llms.txt", "index.md"]),
    );
    for (const file of ["404.html", "old.html"]) expect(read(file)).toBe(SITE[file]);
  });

  test.each([{ base: "docs" }, { site: "https://example.com/docs" }])(
    "with %j they start at the base",
    async (options) => {
      const { read } = await builtSite(SITE, options);
      expect(urlsIn(read("a/b/index.html"))).toContain("/docs/a/b/index.md");
      expect(loaderOf(read("404.html"))).toBe("/docs/sitehand/loader.js");
      expect(read("old.html")).toBe(SITE["old.html"]);
    },
  );

  test("the site's name stays text, in ASCII", async () => {
    const title = `"></script><b>&amp; 世界 '`;
    const html = (await builtSite(SITE, { title })).read("index.html");
    const head = parse(html).childNodes[1].childNodes[0];
    const meta = head.childNodes.find(({ attrs }) => attrs?.[0]?.value === "sitehand");
    expect(JSON.parse(meta.attrs[1].value).title).toBe(title);
    expect(html).toMatch(/^[\n -~]*$/);
  });

  test("an origin-trial token is on every page", async () => {
    const { read } = await builtSite(SITE, { originTrial: "dG9rZW4=" });
    expect(read("a/b/index.html")).toContain('<meta http-equiv="origin-trial" content="dG9rZW4="');
  });

  test.each([
    ["/", "https://host.test/"],
    ["/docs/", "https://host.test/docs/"],
    ["/docs/guide/", "https://host.test/docs/"],
    ["../", "https://host.test/any/where/"],
    ["./", "https://host.test/any/where/"],
    ["https://host.test/docs/", "https://host.test/docs/"],
    ["https://cdn.test/assets/", "https://host.test/", { site: "https://host.test/" }],
  ])("under <base href=%j> the loader is found at %s", async (href, root, options = {}) => {
    const head = `<base href="${href}">`;
    const { read } = await builtSite(
      { "guide.html": page("Guide", ""), "guide/a.html": page("A", "", { head }) },
      options,
    );
    const base = new URL(href, `${root}guide/a.html`);
    expect(new URL(loaderOf(read("guide/a.html")), base).href).toBe(`${root}sitehand/loader.js`);
  });
});
