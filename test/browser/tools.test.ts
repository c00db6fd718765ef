import { afterAll, beforeAll, expect, test } from "vitest";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { builtSite, page } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

describeInBrowser("on Chromium's own WebMCP, under a base path and a strict policy", () => {
  let browser;
  let host;
  beforeAll(async () => {
    const { dir } = await builtSite({
      "index.html": page("Home", '<p>Welcome. See <a href="guide/keys/">keys</a>.</p>'),
      "guide/keys/index.html": page(
        "Keys",
        '<p>About keys.</p><h2 id="rotate">Rotating</h2><p>Swap them monthly.</p>',
      ),
    });
    host = await staticHost(dir, {
      base: "/docs/",
      headers: { "Content-Security-Policy": "default-src 'self'" },
    });
    browser = await launch();
  });
  afterAll(() => Promise.all([browser.close(), host.close()]));

  test("the five tools are listed, read-only and untrusted", async () => {
    const tools = await (await openTab(browser, host.url)).tools();
    expect(tools.map(({ name }) => name).sort()).toEqual([
      "get_current_page",
      "get_page",
      "get_site_info",
      "list_pages",
      "search_documentation",
    ]);
    for (const { annotations } of tools)
      expect(annotations).toMatchObject({ readOnly: true, untrustedContent: true });
  });

  test("search, read and list work with nothing in the console", async () => {
    const tab = await openTab(browser, host.url);
    const { results } = await tab.call("search_documentation", { query: "how often do I swap keys?" });
    expect(results[0].url).toBe(`${host.url}guide/keys/#rotate`);
    expect((await tab.call("get_page", { url: results[0].url })).content).toBe(
      "## Rotating\n\nSwap them monthly.",
    );
    expect((await tab.call("get_page", { url: "/docs/" })).content).toContain("[keys](/docs/guide/keys/)");
    expect((await tab.call("list_pages")).pages.map(({ url }) => url)).toEqual([
      host.url,
      `${host.url}guide/keys/`,
    ]);
    expect(tab.noise).toEqual([]);
  });

  test("the current page follows the address bar", async () => {
    const tab = await openTab(browser, host.url);
    expect((await tab.call("get_current_page")).title).toBe("Home");
    await tab.page.evaluate(() => history.pushState({}, "", "guide/keys?from=home#rotate"));
    const current = await tab.call("get_current_page");
    expect(current.outline).toEqual([{ heading: "Rotating", url: `${host.url}guide/keys/#rotate` }]);
    expect(current.totalChars).toBe((await tab.call("get_page", { url: current.url })).totalChars);
  });

  test("input errors come back as data", async () => {
    const tab = await openTab(browser, host.url);
    expect((await tab.call("search_documentation", { query: "keys", limit: 0 })).error.code).toBe(
      "invalid_input",
    );
    expect((await tab.call("get_page", [])).error.code).toBe("invalid_input");
  });
});
