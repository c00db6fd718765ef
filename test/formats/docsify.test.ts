import { expect, test } from "vitest";
import { build, clean, openSite } from "../../src/index.ts";
import { filesLoadedBy } from "../../src/pipeline/extract/formats/loaded-files.ts";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { docsifyPage, shell, swaggerPage } from "../support/formats.ts";
import { builtSite, NOINDEX, page, readFiles, writeFiles, writtenText } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

const SITE = {
  "index.html": docsifyPage({ loadSidebar: true }),
  "README.md":
    "# Larder\n\nKeeps things cool. See [jars](guide/jars.md#sealing-a-jar).\n\n## Why\n\nBecause of mould.\n",
  "_sidebar.md":
    "- [Home](/)\n- Storing\n  - [Shelves](guide/)\n  - [Jars](guide/jars.md)\n- Help\n  - [Questions](faq)\n",
  "guide/README.md": '# Shelves\n\nMade of oak. <a href="#/guide/my notes">Notes</a>\n',
  "guide/jars.md":
    "# Jars\n\n![A jar](img/jar.png) Back to [questions](faq.md), [home](README.md) or [down](#sealing-a-jar).\n\n## Sealing a jar\n\n!> Boil the gasket.\n\n[code](seal.py ':include')\n",
  "guide/seal.py": "seal(jar)\n",
  "guide/my notes.md": "# Notes\n\nOn quince.\n",
  "faq.md": "Ask about pectin.\n",
  "private.md": "# Private\n\nThe marmot.\n",
};

test("the pages are those that a visitor can reach, in the sidebar's order", async () => {
  const { call, report, search, read } = await builtSite(SITE);
  const { pages } = await call("list_pages", {});
  expect(pages.map(({ title, url, markdownUrl }) => [title, url, markdownUrl])).toEqual([
    ["Larder", "/#/", "/index.md"],
    ["Shelves", "/#/guide/", "/guide/index.html.md"],
    ["Jars", "/#/guide/jars", "/guide/jars.html.md"],
    ["Questions", "/#/faq", "/faq.html.md"],
    ["Notes", "/#/guide/my%20notes", "/guide/my%20notes.html.md"],
  ]);
  expect(report.warnings).toEqual([]);
  expect(await search("gasket")).toEqual(["/#/guide/jars?id=sealing-a-jar"]);
  expect(await search("mould")).toEqual(["/#/?id=why"]);
  expect(await search("marmot")).toEqual([]);
  expect(read("llms.txt")).toMatch(
    /## Storing\n\n- \[Shelves\]\(guide\/index\.html\.md\): Made of oak\.\n[\s\S]*## Help/,
  );
});

test("links, images, callouts and included files mean what Docsify shows", async () => {
  const { call, read } = await builtSite(SITE);
  expect(read("guide/jars.html.md")).toBe(`# Jars

> [Source](../#/guide/jars) · Index of all pages: [llms.txt](../llms.txt)

![A jar](img/jar.png) Back to [questions](../#/faq), [home](../#/) or [down](../#/guide/jars?id=sealing-a-jar).

## Sealing a jar

> **Important:** Boil the gasket.

\`\`\`py
seal(jar)
\`\`\`
`);
  const { content } = await call("get_page", { url: "/#/guide/jars" });
  expect(content).toContain("![A jar](/guide/img/jar.png) Back to [questions](/#/faq)");
});

test("get_page takes every spelling of a route, and offers the nearest for a wrong one", async () => {
  const { call } = await builtSite(SITE);
  const urlOf = async (url) => {
    const reply = await call("get_page", { url });
    return reply.url ?? reply.error.message;
  };
  for (const url of [
    "#/guide/jars",
    "/index.html#/guide/jars.md",
    "/?utm=1#/guide/jars?x=1",
    "/guide/jars.md",
    "guide/jars.html.md",
    "/#/guide/jars?id=jars",
  ])
    expect(await urlOf(url)).toBe("/#/guide/jars");
  for (const url of [
    "/#/guide/jars?id=sealing-a-jar",
    "/#/guide/jars#sealing-a-jar",
    "/guide/jars.html.md#sealing-a-jar",
  ])
    expect(await urlOf(url)).toBe("/#/guide/jars?id=sealing-a-jar");
  for (const url of ["/", "/#/", "/#/README", "/index.md"]) expect(await urlOf(url)).toBe("/#/");
  expect(await urlOf("/#/guide/jar")).toMatch(/\/#\/guide\/jars/);
  expect(await urlOf("/#/guide/jars?id=sealing")).toMatch(/ .*\/#\/guide\/jars\?id=sealing-a-jar/);
  expect((await call("get_page", { url: "/#/private" })).error.code).toBe("not_found");
});

test("the sources are never changed, a second build changes nothing, an edit shows, and clean restores all", async () => {
  const files = { ...SITE, "faq.md": "See [more](index.md) and [this](faq.html.md).\n" };
  const { dir } = await builtSite(files);
  const built = readFiles(dir);
  for (const path of Object.keys(files).filter((path) => path !== "index.html"))
    expect(built[path]).toBe(files[path]);
  await build({ dir });
  expect(readFiles(dir)).toEqual(built);
  writeFiles({ "guide/seal.py": "vacuum(jar)\n" }, dir);
  await build({ dir });
  expect(readFiles(dir)["guide/jars.html.md"]).toContain("vacuum(jar)");
  await clean({ dir });
  expect(readFiles(dir)).toEqual({ ...files, "guide/seal.py": "vacuum(jar)\n" });
});

test("when the page becomes unreadable, all that it loads is withdrawn", async () => {
  const { dir } = await builtSite({ ...SITE, "about.html": page("About", "<p>Us.</p>") });
  writeFiles({ "index.html": docsifyPage({ loadSidebar: true }, { head: NOINDEX }) }, dir);
  await build({ dir });
  expect((await (await openSite(dir)).call("list_pages", {})).total).toBe(1);
  expect(writtenText(dir).split("pectin")).toHaveLength(2);
});

test("an excluded file is left out, with the pages that only it links to", async () => {
  const { dir, report } = await builtSite(SITE, { exclude: "guide/README.md" });
  expect(report.leftOut).toMatchObject([{ file: "guide/README.md", reason: "excluded" }]);
  for (const word of ["oak", "quince"]) expect(writtenText(dir).split(word)).toHaveLength(2);
});

test.each([
  [
    "basePath and homepage",
    { basePath: "md/", homepage: "home.md" },
    { "docs/md/home.md": "[a](x/a.md)", "docs/md/x/a.md": "Quince." },
    "/docs/#/x/a",
  ],
  [
    "relativePath",
    { relativePath: true },
    { "docs/README.md": "[a](x/a.md)", "docs/x/a.md": "[b](./b.md)", "docs/x/b.md": "Quince." },
    "/docs/#/x/b",
  ],
  [
    "alias",
    { alias: { "/news/(.*)": "/log/$1" } },
    { "docs/README.md": "[a](news/1)", "docs/log/1.md": "Quince." },
    "/docs/#/news/1",
  ],
  [
    "a navbar",
    { loadNavbar: "top.md" },
    { "docs/README.md": "Hi.", "docs/top.md": "[a](a)", "docs/a.md": "Quince." },
    "/docs/#/a",
  ],
  [
    "a cover",
    { coverpage: true },
    { "docs/README.md": "Hi.", "docs/_coverpage.md": "# Big\n[a](a)", "docs/a.md": "Quince." },
    "/docs/#/a",
  ],
  [
    "history mode",
    { routerMode: "history" },
    { "docs/README.md": "[a](x/a)", "docs/x/a.md": "# A\n## B\nQuince." },
    "/docs/x/a?id=b",
  ],
])("the setting for %s is followed", async (_, settings, files, url) => {
  const { search, call, report } = await builtSite(
    { "docs/index.html": docsifyPage(settings), ...files },
    { twins: false },
  );
  expect(report.warnings).toEqual([]);
  expect(await search("quince")).toEqual([url]);
  expect(await call("get_page", { url })).toMatchObject({ url, content: expect.stringContaining("Quince.") });
});

test("another page's link to a route stays as it is, and a translation has its language", async () => {
  const { read, call } = await builtSite({
    "index.html": page("Home", '<p><a href="docs/#/zh-cn/">中文</a></p>'),
    "docs/index.html": docsifyPage({ loadSidebar: true }),
    "docs/README.md": "# Hello\n\n[中文](/zh-cn/)",
    "docs/zh-cn/README.md": "# 你好\n\n欢迎。",
    "docs/zh-cn/_sidebar.md": "- [罐子](zh-cn/jars.md)",
    "docs/zh-cn/jars.md": Buffer.from("\ufeff# 罐子\r\n\r\n玻璃。\r\n", "utf16le"),
  });
  expect(read("index.md")).toContain("[中文](docs/#/zh-cn/)");
  expect((await call("list_pages", { lang: "zh-CN" })).pages.map(({ title }) => title).sort()).toEqual([
    "你好",
    "罐子",
  ]);
});

test("Docsify is found where a module starts it, and TeX stays as it is written", async () => {
  const script = 'import { Docsify } from "./d.js"; new Docsify({ homepage: "start.md" });';
  const { read } = await builtSite({
    "index.html": shell(`<div id="app"></div><script type="module">${script}</script>`),
    "start.md": "# Sums\n\nIt is $\\{a_1\\} * b_2 * c$.",
  });
  expect(read("index.md")).toContain("It is $\\{a_1\\} * b_2 * c$.");
});

test("one menu with relative links serves several folders, and links that lead nowhere name no group", async () => {
  const { read, search } = await builtSite({
    "index.html": docsifyPage({ loadSidebar: true, loadNavbar: true, relativePath: true }),
    "README.md": "[Old](old/)",
    "_sidebar.md": "- Kinds\n\n  - [Jam](jam)\n\n* [Lost](lost)\n* [Gone](gone)",
    "_navbar.md": "- [Shop](/shop)\n- [Farm](/farm)",
    ...Object.fromEntries(["jam", "shop", "farm", "old/README"].map((name) => [`${name}.md`, `On ${name}.`])),
    "old/jam.md": "Quince.",
  });
  expect(await search("quince")).toEqual(["/#/old/jam"]);
  expect(read("llms.txt")).not.toContain("Lost");
});

test("a missing home page is a warning", async () => {
  const { report } = await builtSite({
    "index.html": docsifyPage({ basePath: "https://other.example/docs/" }),
  });
  expect(report.warnings[0]).toMatchObject({
    code: "source-unreadable",
    files: ["https://other.example/docs/README.md"],
  });
});

test("the files that a page loads can be listed without a build", async () => {
  const files = {
    ...SITE,
    "api.html": swaggerPage({ url: "a.yaml" }),
    "a.yaml": "openapi: 3.0.0\npaths: { $ref: b.yaml }",
    "b.yaml": "{}",
  };
  const loadedBy = (file) =>
    filesLoadedBy(file, Buffer.from(files[file]), {
      read: async (path) => files[path] && Buffer.from(files[path]),
    });
  expect(await loadedBy("api.html")).toEqual(["a.yaml", "b.yaml"]);
  expect((await loadedBy("index.html")).sort()).toEqual(
    Object.keys(SITE)
      .filter((path) => !/^(?:index|private)/.test(path))
      .sort(),
  );
});

describeInBrowser("in a browser", () => {
  test("get_current_page follows the route", async ({ onTestFinished }) => {
    const host = await staticHost((await builtSite(SITE)).dir);
    const browser = await launch();
    onTestFinished(() => Promise.all([browser.close(), host.close()]));
    const { page, call } = await openTab(browser, host.url);
    expect(JSON.stringify(await call("get_current_page"))).toContain(`${host.url}#/?id=why`);
    await page.evaluate(() => location.assign("#/guide/jars?id=sealing-a-jar"));
    expect(JSON.stringify(await call("get_current_page"))).toContain(`${host.url}guide/jars.html.md`);
  });
});
