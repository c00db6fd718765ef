// What the ui option writes, and what that costs a visitor.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { LOCALES } from "../../src/core/locale.ts";
import { build, clean } from "../../src/index.ts";
import { describeInBrowser, launch } from "../support/browser.ts";
import { builtSite, page, readFiles, writeFiles } from "../support/site.ts";
import { uiHost, visit } from "../support/ui.ts";

const FILES = {
  "index.html": page("Home", "<p>Welcome.</p>"),
  "own.html": page("Own", "<sitehand-search></sitehand-search><p>Text.</p>"),
};

test("the option adds to the head alone, and turning it off or cleaning leaves no trace", async () => {
  const plain = await builtSite(FILES);
  expect(readdirSync(join(plain.dir, "sitehand")).filter((name) => name.startsWith("ui"))).toEqual([]);
  const { dir, read } = await builtSite(FILES, { ui: true });
  const bodyOf = (html) => html.slice(html.indexOf("</head>"));
  expect(bodyOf(read("own.html"))).toBe(bodyOf(FILES["own.html"]));
  expect(["index.html", "own.html"].map((file) => read(file).includes("ui.css"))).toEqual([false, true]);
  await build({ dir });
  expect(readFiles(dir)).toEqual(readFiles(plain.dir));
  await build({ dir, ui: true });
  await clean({ dir });
  expect(readFiles(dir)).toEqual(FILES);
});

test.each([
  ["<main><h1>Pumps</h1><p>Text.</p></main>", { title: "h1" }],
  [
    '<div class="top"><h1><a href="/">Shop</a></h1></div><main><h1>Pumps</h1><p>Text.</p></main>',
    { title: "main>h1" },
  ],
  [
    '<main><section id="a"><h1>Pumps</h1><p>Text.</p></section><section id="b"><h1>Pipes</h1><p>More.</p></section></main>',
    { title: "section:nth-of-type(1)>h1" },
  ],
  ['<main><h2 class="w:1/2 name">Pumps</h2><p>Text.</p><h2>Pipes</h2></main>', { title: "main>h2.name" }],
  ["<nav>Menu</nav><main><p>Text with no title.</p></main>", { content: "main" }],
])("a page is told the one place for its row: %s", async (body, row) => {
  const html = `<!doctype html><html lang="en"><head><title>Pumps</title></head><body>${body}</body></html>`;
  const { read } = await builtSite(
    { "index.html": page("Home", "<p>Welcome.</p>"), "a.html": html },
    { ui: true },
  );
  const config = /name="sitehand" content="(.*?)"/.exec(read("a.html"))[1];
  expect(JSON.parse(config.replaceAll("&quot;", '"').replaceAll("&gt;", ">")).ui.row).toEqual(row);
  expect(read(/sitehand\/ui-room\.\w+\.css/.exec(read("a.html"))[0])).toContain(row.title ?? row.content);
});

test("a selector that is none is refused by name", async () => {
  await expect(build({ dir: writeFiles(FILES), ui: true, searchButton: "nav[" })).rejects.toThrow(
    /searchButton.*CSS selector/,
  );
});

describeInBrowser("in a browser", () => {
  test("a page loads at most 4 KB before the dialog opens, in every language, with a chosen place for the button", async () => {
    const files = Object.fromEntries(
      LOCALES.map((lang) => [`${lang}.html`, page(lang, "<p>Text.</p>", { lang })]),
    );
    const [browser, host] = await Promise.all([
      launch({ webmcp: false }),
      uiHost(files, { searchButton: "main" }),
    ]);
    onTestFinished(() => Promise.all([browser.close(), host.close()]));
    const { page: tab } = await visit(browser, "about:blank");
    for (const locale of LOCALES) {
      host.requests.length = 0;
      await tab.goto(`${host.url}${locale}.html`, { waitUntil: locale === "en" ? "networkidle" : "load" });
      await tab.locator("sitehand-actions a").waitFor();
      const loaded = host.requests.filter(({ path }) => path.includes("/sitehand/"));
      expect(loaded.map(({ path }) => path.split("/").pop()).sort()).toEqual([
        "loader.js",
        expect.stringMatching(/^ui-room\.\w+\.css$/),
        `ui.${locale}.js`,
      ]);
      expect
        .soft(
          loaded.reduce((sum, { body }) => sum + gzipSync(body).length, 0),
          locale,
        )
        .toBeLessThanOrEqual(4000);
    }
  });
});
