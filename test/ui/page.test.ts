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
  "plans.html": page("Plans", "<p>Not yet.</p>", { head: NOINDEX }),
};

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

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
    expect(await copy("Copy as Markdown")).toBe(readFileSync(join(host.dir, "index.md"), "utf8"));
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
        const boxes = [...document.querySelectorAll("header, header a, h1, p, body")].map((each) =>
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
    expect(await violationsIn(page)).toEqual([]);
    expect((await button.boundingBox()).width < 50).toBe(path !== "own.html");
    await button.click();
    await page.getByRole("dialog").waitFor();
    expect(await layout()).toEqual(before);
  });

  test.each(["ltr", "rtl"])("the actions never cover the title or leave the screen (%s)", async (dir) => {
    const { page } = await visit(browser, `${host.url}long.html`);
    await page.evaluate((dir) => {
      document.dir = dir;
      document.body.style.marginTop = "50px";
    }, dir);
    for (const width of [900, 390, 340]) {
      await page.setViewportSize({ width, height: 600 });
      const words = await page.evaluate(async () => {
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        const range = new Range();
        range.selectNodeContents(document.querySelector("h1"));
        return range.getBoundingClientRect().toJSON();
      });
      const actions = await page.getByRole("navigation").boundingBox();
      expect(overlap(actions, words), `at ${width}`).toBe(false);
      expect(Math.abs(actions.y - words.y)).toBeLessThan(40);
      expect(actions.x >= 0 && actions.x + actions.width <= width).toBe(true);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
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
    expect(await page.locator("sitehand-actions").count()).toBe(0);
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
