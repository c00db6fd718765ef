import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { LOCALES } from "../../src/core/locale.ts";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { builtSite, page, writeFiles } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

/** Hosts of other makes: frozen, with nothing but `registerTool`, which refuses a name that is taken. */
const otherHosts = (owners) => `
  window.registered = {};
  for (const owner of ${JSON.stringify(owners)}) {
    const tools = (registered[owner] = []);
    window[owner].modelContext = Object.freeze({
      async registerTool(tool) {
        if (tools.some(({ name }) => name === tool.name)) throw new Error("Taken");
        tools.push(tool);
      },
    });
  }`;

describeInBrowser("registration", () => {
  let browser;
  let bare;
  let host;
  beforeAll(async () => {
    const { dir } = await builtSite({
      ...Object.fromEntries(LOCALES.map((lang) => [`${lang}.html`, page(lang, "", { lang })])),
      "index.html": page("Home", "<p>Welcome.</p>"),
      "deep/er.html": page("Deeper", ""),
      "framing.html": page("Framing", '<iframe src="plain.html"></iframe><iframe src="index.html"></iframe>'),
    });
    writeFiles({ "plain.html": '<iframe src="deep/er.html"></iframe>' }, dir);
    [host, browser, bare] = await Promise.all([staticHost(dir), launch(), launch({ webmcp: false })]);
  });
  afterAll(() => Promise.all([browser.close(), bare.close(), host.close()]));

  /** What a visit asked for besides the page, and its size with a host's gzip. */
  async function costOf(visit) {
    host.requests.length = 0;
    const tab = await visit();
    await tab.page.close();
    const requests = host.requests.filter(({ path }) => !/\.html$|^\/$|favicon/.test(path));
    const bytes = requests.reduce((sum, { body }) => sum + gzipSync(body).length, 0);
    return { paths: requests.map(({ path }) => path), bytes, noise: tab.noise };
  }

  test("without the API: one request of at most 1 KB, and nothing in the console", async () => {
    const cost = await costOf(async () => {
      const tab = await openTab(bare, host.url);
      await tab.page.waitForLoadState("networkidle");
      return tab;
    });
    expect(cost).toMatchObject({ paths: ["/sitehand/loader.js"], noise: [] });
    expect(cost.bytes).toBeLessThanOrEqual(1000);
  });

  test.each(LOCALES)("with it, in %s: at most 5 KB before the first call, and no data", async (locale) => {
    const cost = await costOf(async () => {
      const tab = await openTab(browser, `${host.url}${locale}.html`);
      expect(await tab.tools()).toHaveLength(5);
      return tab;
    });
    expect(cost).toMatchObject({
      paths: ["/sitehand/loader.js", `/sitehand/register.${locale}.js`],
      noise: [],
    });
    expect(cost.bytes).toBeLessThanOrEqual(5000);
  });

  test.each([[["document"]], [["navigator"]], [["document", "navigator"]]])(
    "with modelContext on %j, the first gets each tool once",
    async (owners) => {
      const { page, noise } = await openTab(bare, host.url, otherHosts(owners));
      await page.waitForFunction((owner) => registered[owner].length === 5, owners[0]);
      expect(await page.evaluate(() => Object.values(registered).flat().length)).toBe(5);
      const call = (owner) => registered[owner].find(({ name }) => name === "get_current_page").execute({});
      expect((await page.evaluate(call, owners[0])).title).toBe("Home");
      expect(noise).toEqual([]);
    },
  );

  test("a soft navigation that runs the loader again leaves each tool once, and working", async () => {
    const tab = await openTab(browser, host.url);
    await tab.tools();
    await tab.page.evaluate(async () => {
      history.pushState({}, "", "/deep/er.html");
      document.head.innerHTML = new DOMParser().parseFromString(
        await (await fetch("")).text(),
        "text/html",
      ).head.innerHTML;
    });
    await tab.page.addScriptTag({ url: "/sitehand/loader.js?again", type: "module" });
    expect(await tab.tools()).toHaveLength(5);
    expect((await tab.call("get_current_page")).title).toBe("Deeper");
    expect(tab.noise).toEqual([]);
  });

  test.each([
    ["framing.html", "Framing"],
    ["plain.html", "Deeper"],
  ])("with the site's pages in frames of %s, the outermost offers each tool once", async (file, title) => {
    const tab = await openTab(browser, host.url + file);
    await tab.page.waitForLoadState("networkidle");
    const titles = await tab.page.evaluate(async () => {
      const tools = (await document.modelContext.getTools()).filter(
        ({ name }) => name === "get_current_page",
      );
      const results = await Promise.all(tools.map((tool) => document.modelContext.executeTool(tool, {})));
      return results.map((result) => JSON.parse(result).title);
    });
    expect(titles).toEqual([title]);
  });

  test("the tools outlive the back/forward cache", async () => {
    const caching = await launch({ bfcache: true });
    onTestFinished(() => caching.close());
    const tab = await openTab(caching, host.url);
    await tab.call("list_pages");
    await tab.page.evaluate(() => {
      addEventListener("pageshow", async ({ persisted }) => {
        const tools = await document.modelContext.getTools();
        const current = await document.modelContext.executeTool(
          tools.find(({ name }) => name === "get_current_page"),
          {},
        );
        fetch(`/report/${persisted}/${tools.length}/${JSON.parse(current).title}`);
      });
    });
    await tab.page.goto(`${host.url}deep/er.html`);
    await tab.page.evaluate(() => history.back());
    await expect
      .poll(() => host.requests.find(({ path }) => path.startsWith("/report"))?.path, { timeout: 30_000 })
      .toBe("/report/true/5/Home");
  });

  test.each([{ "Permissions-Policy": "tools=()" }, { "Origin-Agent-Cluster": "?0" }])(
    "under %j the page sees no error",
    async (headers) => {
      const refusing = await staticHost(host.dir, { headers });
      onTestFinished(refusing.close);
      const { page, noise } = await openTab(browser, refusing.url);
      await page.waitForLoadState("networkidle");
      expect(noise.filter((line) => /Error|Uncaught/.test(line))).toEqual([]);
    },
  );
});
