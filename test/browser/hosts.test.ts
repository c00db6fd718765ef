import { rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { build } from "../../src/index.ts";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { builtSite, page, writeFiles } from "../support/site.ts";
import { stall, staticHost } from "../support/static-host.ts";

const SITE = {
  "index.html": page("Grüße → 世界", "<p>Welcome.</p>"),
  "balloon.html": page("Balloon", "<p>Hot air.</p>"),
};
const FOR_A_YEAR = { "Cache-Control": "max-age=31536000, immutable" };

describeInBrowser("on hosts that cache, compress, fail and stall", () => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());

  async function visit(options = {}, init = undefined) {
    const host = await staticHost((await builtSite(SITE, { site: "https://example.com/" })).dir, options);
    const tab = await openTab(browser, host.url, init);
    onTestFinished(() => Promise.all([tab.page.close(), host.close()]));
    const search = async (query) => {
      const { results, error } = await tab.call("search_documentation", { query });
      return error?.code ?? results.map(({ url }) => url.replace(host.url, ""));
    };
    const redeploy = () => {
      rmSync(join(host.dir, "balloon.html"));
      return build({ dir: writeFiles({ "glider.html": page("Glider", "<p>Cold air.</p>") }, host.dir) });
    };
    return { ...tab, host, search, redeploy };
  }

  test("a host that can wait is told to, until the tools are registered", async () => {
    const { page } = await visit({}, () => {
      const names = [];
      const value = {
        registerTool: async ({ name }) => names.push(await name),
        waitForToolsUntil: (promise) => {
          window.counts = Promise.all([names.length, promise.then(() => names.length)]);
        },
      };
      Object.defineProperty(document, "modelContext", { value: { ...value, getTools: () => names } });
    });
    expect(await page.evaluate(() => window.counts)).toEqual([0, 5]);
  });

  test("a reload after a redeploy shows the new build, through a year's cache", async () => {
    const { search, redeploy, page } = await visit({ headers: FOR_A_YEAR });
    expect(await search("air")).toEqual(["balloon.html"]);
    await redeploy();
    await page.reload();
    expect(await search("air")).toEqual(["glider.html"]);
  });

  test("an open tab moves to the new build within the call that misses a file", async () => {
    const { search, redeploy, call, host } = await visit({ headers: FOR_A_YEAR });
    await call("get_site_info");
    await redeploy();
    host.intercept = (_, response, body) => !body && response.end(SITE["index.html"]);
    expect(await search("air")).toEqual(["glider.html"]);
    expect((await call("get_page", { url: "balloon" })).error.code).toBe("not_found");
  });

  test("an open tab that has all it needs looks for a new build before it answers with nothing", async () => {
    const { search, redeploy } = await visit({ headers: FOR_A_YEAR });
    expect(await search("glider")).toEqual([]);
    await redeploy();
    expect(await search("glider")).toEqual(["glider.html"]);
  });

  test.each([
    ["engine.js", "search_failed"],
    ["manifest.json", "index_unavailable"],
    [".bin", "index_unavailable"],
  ])("a fallback page in place of %s is not remembered, even by the browser's cache", async (file, code) => {
    const intercept = (request, response) =>
      request.url.includes(file) && response.setHeader("Content-Type", "text/html").end("<p>Home");
    const { search, host } = await visit({ headers: FOR_A_YEAR, intercept });
    expect(await search("air")).toBe(code);
    host.intercept = undefined;
    expect(await search("air")).toEqual(["balloon.html"]);
  });

  test.each([
    ["sends files as they are, with no charset", () => false],
    [
      "gzips everything",
      (_, response, body) => body && response.setHeader("Content-Encoding", "gzip").end(gzipSync(body)),
    ],
    [
      "labels what looks gzipped",
      (_, response, body) => body?.[0] === 0x1f && response.setHeader("Content-Encoding", "gzip").end(body),
    ],
  ])("the answers are the same from a host that %s", async (_, intercept) => {
    const { search, call } = await visit({ intercept });
    expect(await search("air")).toEqual(["balloon.html"]);
    expect((await call("search_documentation", { query: "世界" })).results[0].heading).toBe("Grüße → 世界");
    expect((await call("get_page", { url: "https://example.com/" })).content).toMatch(/^# Grüße → 世界\n/);
  });

  test("the code for reading is loaded by the first read, again after a failure, and its errors keep their codes", async () => {
    const intercept = (request, response) =>
      request.url.includes("pages.js") && response.writeHead(503).end();
    const { search, call, host } = await visit({ headers: FOR_A_YEAR, intercept });
    expect(await search("air")).toEqual(["balloon.html"]);
    expect((await call("get_page", { url: "balloon" })).error.code).toBe("index_unavailable");
    host.intercept = undefined;
    expect((await call("get_page", { url: "balloon" })).content).toContain("air");
    expect((await call("get_page", { url: "nowhere" })).error.code).toBe("not_found");
  });

  test("under connect-src 'none' a call names what it could not load", async () => {
    const { call } = await visit({
      headers: { "Content-Security-Policy": "default-src 'self'; connect-src 'none'" },
    });
    expect((await call("list_pages")).error).toEqual({
      code: "index_unavailable",
      message: expect.stringContaining("sitehand/manifest.json"),
    });
  });

  test.each([
    ["engine.js", "search_failed"],
    ["manifest.json", "index_unavailable"],
    [".bin", "index_unavailable"],
  ])("a stalled %s is an error within 15 s, and the next call works", async (file, code) => {
    const { search, host, page, tools } = await visit();
    await tools();
    await page.clock.install();
    const stalled = stall(host, file);
    const reply = search("air");
    await stalled;
    // The manifest is asked for before the code that times it has arrived.
    const engineUrl = "document.scripts[0].src.replace('loader', 'engine')";
    if (file === "manifest.json") await page.evaluate(`import(${engineUrl}).then(() => {})`);
    await page.clock.runFor(15_000);
    expect(await reply).toBe(code);
    host.intercept = undefined;
    expect(await search("air")).toEqual(["balloon.html"]);
  });

  test.each(["manifest.json", ".bin"])(
    "an abort ends the request for %s, and spoils no other call",
    async (file) => {
      const { search, host, page, tools } = await visit();
      await tools();
      const stalled = stall(host, file);
      await page.evaluate(async () => {
        const tool = (await document.modelContext.getTools()).find(
          ({ name }) => name === "search_documentation",
        );
        window.controller = new AbortController();
        document.modelContext
          .executeTool(tool, { query: "air" }, { signal: controller.signal })
          .catch(() => {});
      });
      const response = await stalled;
      const closed = new Promise((resolve) => response.on("close", resolve));
      host.intercept = undefined;
      const other = search("air");
      await page.evaluate(() => controller.abort());
      await closed;
      expect(await other).toEqual(["balloon.html"]);
    },
  );
});
