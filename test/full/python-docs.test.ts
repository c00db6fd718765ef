// The main job on real input: the Python docs with no options, on a plain host, through Chromium's own API.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { copyRealSite } from "../../scripts/real-sites.js";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { sitehand } from "../support/cli.ts";
import { tempDir } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

describeInBrowser("the Python docs under /3.11/ and default-src 'self'", () => {
  let browser;
  let host;
  let tab;
  beforeAll(async () => {
    const dir = copyRealSite("python", join(tempDir(), "html"));
    expect((await sitehand([dir])).code).toBe(0);
    host = await staticHost(dir, {
      base: "/3.11/",
      headers: { "Content-Security-Policy": "default-src 'self'" },
    });
    browser = await launch();
    tab = await openTab(browser, `${host.url}tutorial/index.html`);
  });
  afterAll(() => Promise.all([browser?.close(), host?.close()]));

  test("the five tools are listed", async () => {
    const names = (await tab.tools()).map(({ name }) => name).sort();
    expect(names).toEqual([
      "get_current_page",
      "get_page",
      "get_site_info",
      "list_pages",
      "search_documentation",
    ]);
  });

  test("an identifier leads to its entry, which reads alone", async () => {
    const { results } = await tab.call("search_documentation", { query: "shutil.rmtree" });
    expect(results[0].url).toBe(`${host.url}library/shutil.html#shutil.rmtree`);
    expect(results[0].excerpt).toMatch(/^Delete an entire directory tree/);
    const { content, truncated } = await tab.call("get_page", { url: results[0].url });
    expect(content).toMatch(/^#+ `shutil\.rmtree\(path, .*\)`\n\nDelete an entire directory tree/);
    expect(content).not.toMatch(/shutil\.move|shutil\.copytree|¶|<\/?[a-z]/);
    expect(truncated).toBe(false);
  });

  test("a question finds the venv pages", async () => {
    const query = "How do I create a virtual environment for my project?";
    const { results } = await tab.call("search_documentation", { query });
    expect(results[0].url).toMatch(/\/(?:tutorial|library)\/venv\.html/);
    expect(JSON.stringify({ results }).length).toBeLessThanOrEqual(4500);
  });

  test("paging through a long page gives its whole text", async () => {
    const parts = [];
    for (let offset = 0; offset !== undefined; ) {
      const reply = await tab.call("get_page", { url: "/3.11/library/stdtypes.html", offset });
      expect(JSON.stringify(reply).length).toBeLessThanOrEqual(8000);
      parts.push(reply.content);
      offset = reply.nextOffset;
    }
    const withoutDestinations = (text) => text.replace(/\]\([^)\s]*\)/g, "]");
    expect(parts.length).toBeGreaterThan(10);
    expect(withoutDestinations(parts.join(""))).toBe(
      withoutDestinations(readFileSync(join(host.dir, "library/stdtypes.md"), "utf8")),
    );
  });
});
