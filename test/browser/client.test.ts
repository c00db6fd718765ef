import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { builtSite, page } from "../support/site.ts";
import { stall, staticHost } from "../support/static-host.ts";
import { RECORD_CALLS, STRICT } from "../support/ui.ts";

const FILES = {
  "index.html": page("Home", "<p>Welcome.</p>"),
  "a/keys.html": page("Keys", "<p>Swap them monthly.</p>"),
};

describeInBrowser("client.js and the sitehand:call event", () => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());

  async function open(options, script = "../sitehand/client.js") {
    const bundled = readFileSync(new URL("../../dist/client.js", import.meta.url));
    const { dir } = await builtSite({ ...FILES, "a/bundled.js": bundled }, options);
    const host = await staticHost(dir, { base: "/docs/", headers: STRICT });
    const tab = await openTab(browser, `${host.url}a/keys.html`, RECORD_CALLS);
    onTestFinished(() => Promise.all([tab.page.close(), host.close()]));
    // As text, since the test runner would rewrite `import()` in a function.
    await tab.page.evaluate(
      `import(new URL("${script}", location.href)).then((module) => { window.client = module; })`,
    );
    const own = (tool, input) =>
      tab.page.evaluate(([tool, input]) => client.call(tool, input), [tool, input]);
    return { ...tab, host, own };
  }

  test("a script gets what an agent gets, and each call is announced", async () => {
    const { page, call, own, noise } = await open({ prefix: "my" });
    const input = { query: "monthly" };
    expect(await own("my_search_documentation", input)).toEqual(await call("my_search_documentation", input));
    await call("my_search_documentation", { query: "xylophone" });
    await own("my_list_pages");
    await own("my_get_current_page");
    await own("my_get_page", {});
    expect(await page.evaluate(() => calls)).toEqual([
      { tool: "my_search_documentation", input, count: 1, caller: "script" },
      { tool: "my_search_documentation", input, count: 1, caller: "agent" },
      { tool: "my_search_documentation", input: { query: "xylophone" }, count: 0, caller: "agent" },
      { tool: "my_list_pages", input: {}, count: 2, caller: "script" },
      { tool: "my_get_current_page", input: {}, count: 1, caller: "script" },
      { tool: "my_get_page", input: {}, count: 0, caller: "script", error: "invalid_input" },
    ]);
    await expect(own("get_page", {})).rejects.toThrow(/no tool named "get_page"; use one of: my_search/);
    expect(noise).toEqual([]);
  });

  test("it needs no tags in the page, and forgets a failed load and an abort", async () => {
    const { page, own, host } = await open({ inject: false });
    for (const file of ["manifest.json", "engine.js"]) {
      host.intercept = (request, response) => request.url.includes(file) && response.writeHead(500).end();
      expect((await own("get_site_info")).error).toEqual({
        code: "index_unavailable",
        message: expect.stringContaining(file),
      });
    }
    const stalled = stall(host, ".bin");
    const aborted = page.evaluate(() => {
      window.caller = new AbortController();
      return client.call("list_pages", {}, caller).catch(({ name }) => name);
    });
    await stalled;
    await page.evaluate(() => caller.abort());
    expect(await aborted).toBe("AbortError");
    host.intercept = undefined;
    expect((await own("get_current_page")).title).toBe("Keys");
  });

  test("the package's own export finds the site's script", async () => {
    const { own } = await open({}, "bundled.js");
    expect((await own("get_current_page")).title).toBe("Keys");
  });
});
