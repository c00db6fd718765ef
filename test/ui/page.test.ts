// What stands on the page itself: the search button and the page actions.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { describeInBrowser, launch } from "../support/browser.ts";
import { NOINDEX, page } from "../support/site.ts";
import { stall } from "../support/static-host.ts";
import { uiHost, violationsIn, visit } from "../support/ui.ts";

const withHeader = (html, own = "") =>
  html.replace("<main>", `<header>${own} <a href="index.html">Vault</a></header><main>`);

const FILES = {
  "index.html": withHeader(page("Home", "<p>Welcome.</p>")),
  "a b/über.html": page("Über", "<p>Hallo.</p>", { lang: "de" }),
  "own.html": withHeader(
    page("Own", "<sitehand-actions></sitehand-actions><p>Text.</p>"),
    "<sitehand-search></sitehand-search>",
  ),
  "long.html": page("Words ".repeat(3), `<p>${"A long page. ".repeat(5000)}The end.</p>`),
  "flex.html": page(
    "Kettle",
    '<h2 id="a">Soak it</h2><p>See <a href="a b/über.html">this</a>, not <code>[a](b)</code>.</p>',
  )
    .replace(
      /<h1>.*<\/h1>/,
      '<div><a href="./">Care</a> <a href="./">Hard water</a></div><div class="line">$&<button>Edit</button></div>',
    )
    .replace("</head>", '<link rel="stylesheet" href="flex.css"></head>'),
  "flex.css": ".line { display: flex; align-items: start } h2 { margin-top: 3em }",
  "banner.html": page("Deep", "<p>Text.</p>").replace(
    "<main>",
    '<header><h1><a href="index.html">Vault</a></h1></header><main>',
  ),
  "untitled.html": page("Untitled", "<p>No heading stands here.</p>").replace(/<h1>.*<\/h1>/, ""),
  "crumbs.html": page("Crumbs", "<p>Text.</p>").replace(
    "<h1>",
    'In <a href="./">Care</a> <a href="./">Water</a><h1>',
  ),
  "plans.html": page("Plans", "<p>Not yet.</p>", { head: NOINDEX }),
};

describeInBrowser("on the page", () => {
  let browser;
  let host;
  beforeAll(async () => {
    [browser, host] = await Promise.all([launch({ webmcp: false }), uiHost(FILES)]);
  });
  afterAll(() => Promise.all([browser.close(), host.close()]));

  async function ownHost(options) {
    const own = await uiHost(FILES, options);
    onTestFinished(own.close);
    return own;
  }

  test("the actions copy the twin, link to it, and copy the line for an MCP client", async () => {
    const { page, noise, copy } = await visit(browser, host.url);
    expect(await copy("Copy as Markdown")).toBe(
      readFileSync(join(host.dir, "index.md"), "utf8").replaceAll("](", `](${host.url}`).replace("/./", "/"),
    );
    await page.getByRole("status").getByText("Copied").waitFor();
    expect(await page.getByRole("link", { name: "View as Markdown" }).getAttribute("href")).toBe(
      `${host.url}index.md`,
    );
    expect(await copy("MCP")).toBe(`npx -y sitehand mcp ${host.url}`);
    expect(noise).toEqual([]);

    host.intercept = (request, response) =>
      request.url.includes(".md") && response.end("<!doctype html>Fallback");
    onTestFinished(() => Object.assign(host, { intercept: undefined }));
    await page.getByRole("button", { name: "Copy as Markdown" }).click();
    await page.getByText("That failed").waitFor();
  });

  test("without public twins a page is still copied whole, and a deployed endpoint is the line", async () => {
    const { url } = await ownHost({ twins: false, mcpUrl: "https://mcp.example/mcp", search: false });
    const { page, copy } = await visit(browser, `${url}long.html`);
    expect(await copy("Copy as Markdown")).toMatch(/^# Words.*(?:A long page\. ){5000}The end\.\n$/s);
    expect(await copy("MCP")).toBe("https://mcp.example/mcp");
    expect(
      await page
        .getByRole("link")
        .or(page.getByRole("button", { name: "Search" }))
        .count(),
    ).toBe(0);
  });

  test.each([
    ["index.html", {}],
    ["own.html", {}],
    ["flex.html", {}],
    ["banner.html", {}],
    ["untitled.html", {}],
    ["crumbs.html", {}],
    ["index.html", { searchButton: "header" }],
  ])("nothing moves on %s with %j, and each control is there once", async (path, options) => {
    const own = await ownHost(options);
    const script = stall(own, "/ui.en.js");
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(own.url + path, { waitUntil: "commit" });
    const layout = () =>
      page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        const boxes = [...document.querySelectorAll("header, a, h1, h2, p")].map((each) =>
          each.getBoundingClientRect().toJSON(),
        );
        return [boxes, document.documentElement.scrollWidth, document.documentElement.scrollHeight];
      });
    const response = await script;
    await page.locator("p").waitFor();
    const before = await layout();
    response.end(readFileSync(join(own.dir, "sitehand/ui.en.js")));
    const button = page.getByRole("button", { name: "Search" });
    await button.waitFor();
    await page.getByRole("button", { name: "Copy as Markdown" }).waitFor();
    expect(await layout()).toEqual(before);
    expect(await page.locator("header sitehand-search").count()).toBe(
      Number(path === "own.html" || "searchButton" in options),
    );
    if (path !== "untitled.html") expect(await violationsIn(page)).toEqual([]);
    expect((await button.boundingBox()).width < 50).toBe("searchButton" in options);
    await button.click();
    await page.getByRole("dialog").waitFor();
    expect(await layout()).toEqual(before);
  });

  test.each([
    ["banner.html", "main h1", "main p"],
    ["flex.html", ".line", "h2"],
    ["untitled.html", undefined, "p"],
  ])("on %s the row lies between %s and %s, with all its words, at any width", async (path, above, below) => {
    const { page } = await visit(browser, host.url + path);
    const boxOf = (selector) => page.locator(selector).boundingBox();
    for (const [width, dir] of [
      [900, "ltr"],
      [390, "rtl"],
      [320, "ltr"],
    ]) {
      await page.setViewportSize({ width, height: 600 });
      await page.evaluate(
        (dir) => Object.assign(document, { dir }) && new Promise(requestAnimationFrame),
        dir,
      );
      const row = await boxOf("sitehand-actions nav");
      const title = above ? await boxOf(above) : { y: 0, height: 0 };
      expect(row.y >= title.y + title.height && row.y + row.height <= (await boxOf(below)).y).toBe(true);
      expect(row.x >= 0 && row.x + row.width <= width).toBe(true);
      const cut = (nav) => [nav.scrollWidth - nav.clientWidth, nav.scrollHeight - nav.clientHeight];
      expect(await page.locator("sitehand-actions nav").evaluate(cut), `at ${width}`).toEqual([0, 0]);
    }
  });

  test("the Tab key reaches the row after the title, and the page's own tree has no new element", async () => {
    const { page } = await visit(browser, `${host.url}flex.html`);
    await page.getByRole("button", { name: "Edit" }).focus();
    const names = [];
    for (let presses = 0; presses < 5; presses++) {
      await page.keyboard.press("Tab");
      names.push((await page.locator(":is(a, button):focus").innerText()).split("\n")[0]);
    }
    expect(names).toEqual([
      "Search",
      "Copy as Markdown",
      "View as Markdown",
      "Copy the MCP connection line",
      "this",
    ]);
    expect(
      await page.evaluate(() => document.querySelector(".line + h2") && document.body.innerHTML),
    ).not.toContain("<sitehand-");
  });

  test("a copy has links that work anywhere, and its code stays as it is", async () => {
    const { copy } = await visit(browser, `${host.url}flex.html`);
    expect(await copy("Copy as Markdown")).toContain(
      `[this](${host.url}a%20b/%C3%BCber.html), not \`[a](b)\``,
    );
  });

  test("View shows the twin's own letters, whatever the host says of them", async () => {
    const own = await ownHost();
    for (const [type, address] of [
      ["text/plain", /^blob:/],
      ["text/plain; charset=utf-8", /ber\.md$/],
    ]) {
      own.intercept = (request, response, body) =>
        request.url.includes(".md") && response.setHeader("Content-Type", type).end(body);
      const { page } = await visit(browser, `${own.url}a b/über.html`);
      await page.getByRole("link").click();
      await page.waitForURL(address);
      expect(await page.locator("pre").textContent()).toMatch(/^# Über\n/);
    }
  });

  test("after a router has moved on while the network was down, View shows the new page", async () => {
    const { page } = await visit(browser, host.url);
    await page.context().setOffline(true);
    const failed = page.waitForEvent("requestfailed");
    await page.evaluate(() => {
      history.pushState(null, "", "long.html");
      document.querySelector("h1").append("!");
    });
    await failed;
    await page.context().setOffline(false);
    await page.getByRole("link", { name: "View as Markdown" }).click();
    await page.locator("pre", { hasText: "The end." }).waitFor();
  });

  test("they follow a router to another page and language, and leave a private page without actions", async () => {
    const { page, noise, copy } = await visit(browser, host.url);
    const route = (path, lang) =>
      page.evaluate(
        ([path, lang]) => {
          history.pushState(null, "", path);
          document.documentElement.lang = lang;
          document.body = document.createElement("body");
          document.body.append(Object.assign(document.createElement("h1"), { textContent: path }));
        },
        [host.url + path, lang],
      );
    await route("a b/über.html", "de");
    expect(await copy("Als Markdown kopieren")).toContain("Hallo.");
    expect(await page.getByRole("link").getAttribute("href")).toBe(`${host.url}a%20b/%C3%BCber.md`);
    await page.getByRole("button", { name: "Suchen" }).click();
    await page.getByRole("button", { name: "Schließen" }).click();
    await route("plans.html", "en");
    await page.getByRole("button", { name: "Search" }).waitFor();
    await page.waitForLoadState("networkidle");
    expect(await page.getByRole("button").allInnerTexts()).toEqual([expect.stringContaining("Search")]);
    expect(noise).toEqual([]);
  });

  test("the owner can leave out the button and the actions, and the keys still work", async () => {
    const { url, dir } = await ownHost({ searchButton: false, pageActions: false });
    const { page, search, options } = await visit(browser, url);
    expect(await page.getByRole("button").count()).toBe(0);
    await search("welcome");
    expect(await options.count()).toBe(1);
    expect(readdirSync(join(dir, "sitehand"))).toContain("ui.en.js");
  });
});
