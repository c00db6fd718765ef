import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { build, openSite } from "../../src/index.ts";
import { builtSite, manyPages, page, writeFiles } from "../support/site.ts";
import { stall, staticHost } from "../support/static-host.ts";

async function hosted(options = {}) {
  const { dir } = await builtSite(manyPages(2), options);
  const host = await staticHost(dir, { base: "/docs/" });
  onTestFinished(host.close);
  return host;
}
afterEach(() => vi.useRealTimers());

test("a URL's results are on that URL, and a folder's on the published one", async () => {
  const host = await hosted({ site: "https://example.com/" });
  const urlFrom = async (location) =>
    (await (await openSite(location)).call("get_page", { url: "https://example.com/s1/p1" })).url;
  for (const location of [host.url, host.url.slice(0, -1), `${host.url}index.html?a#b`, new URL(host.url)])
    expect(await urlFrom(location)).toBe(`${host.url}s1/p1.html`);
  for (const location of [host.dir, pathToFileURL(host.dir)])
    expect(await urlFrom(location)).toBe("https://example.com/s1/p1.html");
});

test("a tool never requests the URL that it is given", async () => {
  const [host, other] = [await hosted(), await hosted()];
  const site = await openSite(host.url);
  for (const url of [other.url, `${host.url}../private`])
    expect((await site.call("get_page", { url })).error.code).toBe("not_found");
  expect(other.requests).toEqual([]);
  for (const { path } of host.requests) expect(path).toMatch(/^\/docs\/sitehand\//);
});

test("an open site follows a rebuild", async () => {
  const { dir, search } = await builtSite(manyPages(1));
  expect(await search("airship")).toEqual([]);
  await build({ dir: writeFiles({ "new.html": page("Airship", "") }, dir) });
  expect(await search("airship")).toEqual(["/new.html"]);
});

test("what cannot be opened is explained", async () => {
  const host = await hosted();
  const dir = writeFiles(manyPages(0));
  await expect(openSite(dir)).rejects.toThrow(`was never built by sitehand; run "sitehand ${dir}" first.`);
  await expect(openSite(join(dir, "nope"))).rejects.toThrow("There is no folder");
  await expect(openSite(join(dir, "index.html/x"))).rejects.toThrow("There is no folder");
  await expect(openSite("https://")).rejects.toThrow("is not a valid URL");
  await expect(openSite(`${host.url}s1/`)).rejects.toThrow("give the URL of the site's root");
  host.intercept = (_, response) => response.end("<!doctype html>A fallback page");
  await expect(openSite(host.url)).rejects.toThrow("has no sitehand/manifest.json");
  host.intercept = (_, response) => response.writeHead(503).end();
  await expect(openSite(host.url)).rejects.toThrow(`Could not read ${host.url} (HTTP 503)`);
});

test("an unknown or browser-only tool rejects, with the names on offer", async () => {
  const { call } = await builtSite(manyPages(0));
  await expect(call("get_current_page")).rejects.toThrow("use one of: search_documentation, get_page");
});

test("an aborted call rejects, ends its request and spoils no other call", async () => {
  const host = await hosted();
  const site = await openSite(host.url);
  const controller = new AbortController();
  const stalled = stall(host, ".bin");
  const aborted = site.call("list_pages", {}, { signal: controller.signal }).catch((error) => error);
  const response = await stalled;
  host.intercept = undefined;
  const other = site.call("list_pages");
  controller.abort();
  await new Promise((resolve) => response.on("close", resolve));
  expect((await aborted).name).toBe("AbortError");
  expect((await other).total).toBe(3);
});

test("a stalled request is an error within 15 s", async () => {
  const host = await hosted();
  const site = await openSite(host.url);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const stalled = stall(host, ".bin");
  const reply = site.call("list_pages");
  await stalled;
  vi.advanceTimersByTime(15_000);
  expect((await reply).error).toEqual({
    code: "index_unavailable",
    message: expect.stringContaining("took too long"),
  });
});
