import { symlinkSync } from "node:fs";
import { request } from "node:http";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startPreview } from "../../scripts/preview.js";
import { openSite } from "../../src/index.ts";
import { serve } from "../../src/node/serve/serve.ts";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { sitehand } from "../support/cli.ts";
import { CALLS, ERAS, expectSameAs, MCP_SITE, overHttp, resultOf } from "../support/mcp.ts";
import { builtSite, page, tempDir, writeFiles } from "../support/site.ts";

const POST = { "Content-Type": "application/json", Accept: "application/json, text/event-stream" };
const PING = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });

let site;
let outside;
let preview;
beforeAll(async () => {
  const others = { "logo.png": "PNG", "style.css": "a{}", ".env": "SECRET", ".git/config": "SECRET" };
  site = await builtSite({ ...MCP_SITE, ...others }, { site: "https://example.com/docs/" });
  outside = writeFiles({ "secret.txt": "SECRET", "index.html": "SECRET" });
  symlinkSync(outside, join(site.dir, "out"));
  symlinkSync(join(outside, "secret.txt"), join(site.dir, "out.txt"));
  symlinkSync("style.css", join(site.dir, "alias.css"));
  symlinkSync("loop", join(site.dir, "loop"));
  preview = await serve({ dir: site.dir });
});
afterAll(() => preview.close());

/** Sends a request as it is written, which `fetch` would tidy. */
function ask(path, headers = {}, body = undefined, method = body ? "POST" : "GET") {
  return new Promise((resolve, reject) => {
    request(preview.url, { path, headers, method, agent: false }, async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
    )
      .on("error", reject)
      .end(body);
  });
}

test.each(Object.entries(ERAS))("/mcp gives the library's results (%s)", async (_, mode) => {
  expect(preview.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/docs\/$/);
  await expectSameAs(await openSite(preview.url), await overHttp(new URL("/mcp", preview.url), mode));
});

describeInBrowser("beside a browser", () => {
  test("the results are the same", async () => {
    const browser = await launch();
    onTestFinished(() => browser.close());
    const tab = await openTab(browser, preview.url);
    const client = await overHttp(`${preview.url}mcp`);
    for (const [name, input] of CALLS)
      expect(await resultOf(client, name, input)).toEqual(await tab.call(name, input));
    expect(tab.noise).toEqual([]);
  });
});

test.each([
  ["guide/keys/", "guide/keys/index.html", "text/html; charset=utf-8"],
  ["guide/gr%C3%B6%C3%9Fe%201", "guide/größe 1.html", "text/html; charset=utf-8"],
  ["index.md", "index.md", "text/markdown; charset=utf-8"],
  ["llms.txt", "llms.txt", "text/plain; charset=utf-8"],
  ["sitehand/loader.js?v=1", "sitehand/loader.js", "text/javascript; charset=utf-8"],
  [".well-known/ai-catalog.json", ".well-known/ai-catalog.json", "application/ai-catalog+json"],
  ["alias.css", "style.css", "text/css; charset=utf-8"],
  ["logo.png", "logo.png", "image/png"],
])("%s is served, and then known by its ETag", async (path, file, type) => {
  const { status, headers, body } = await ask(`/docs/${path}`);
  expect([status, headers["content-type"], body]).toEqual([200, type, site.read(file)]);
  expect(headers["cache-control"]).toContain("must-revalidate");
  expect(await ask(`/docs/${path}`, { "If-None-Match": `"x", W/${headers.etag}` })).toMatchObject({
    status: 304,
    body: "",
  });
  const head = await ask(`/docs/${path}`, {}, undefined, "HEAD");
  expect(head.headers["content-length"]).toBe(headers["content-length"]);
});

test("a page and its twin are told apart by caches", async () => {
  const html = await ask("/docs/");
  const twin = await ask("/docs/", { Accept: "text/markdown", "If-None-Match": html.headers.etag });
  expect(twin).toMatchObject({
    status: 200,
    body: site.read("index.md"),
    headers: { vary: "Accept", "content-type": "text/markdown; charset=utf-8" },
  });
  expect((await ask("/docs/", { Accept: "text/markdown", "If-None-Match": twin.headers.etag })).status).toBe(
    304,
  );
});

test.each([
  ["/", ""],
  ["/docs", ""],
  ["/docs/guide/keys?a=1", "guide/keys/?a=1"],
  ["/docs/draft/", "draft"],
])("%s redirects", async (path, target) => {
  expect(await ask(path)).toMatchObject({ status: 302, headers: { location: preview.url + target } });
});

test("nothing missing, hidden or outside the folder is served, only the site's 404 page", async () => {
  const up = ["../", "%2e%2e/", "..%2f", "..%5c", "guide/..%2f..%2f"].map(
    (step) => `${step}${basename(outside)}/secret.txt`,
  );
  const paths = [...up, "out/secret.txt", "out/", "out", "out.txt", ".env", "%2eenv", ".git/config", "loop"];
  for (const path of [...paths, "guide/", "index.html%00", "%zz", "a".repeat(5000), "../style.css"]) {
    const { status, body } = await ask(`/docs/${path}`);
    expect([`404 ${site.read("404.html")}`, "400 "], path).toContain(`${status} ${body}`);
  }
  expect((await ask("/docs/missing")).status).toBe(404);
});

test("a foreign Host or Origin gets 403 on every path", async () => {
  const { port } = new URL(preview.url);
  const foreign = [
    { Host: "other.test" },
    { Host: `localhost.other.test:${port}` },
    { Origin: "https://other.test" },
    { Origin: "http://localhost:1" },
    { Origin: "null" },
  ];
  for (const headers of foreign) {
    for (const path of ["/docs/", "/mcp/server-card", "/__sitehand/"])
      expect((await ask(path, headers)).status).toBe(403);
    expect((await ask("/mcp", { ...POST, ...headers }, PING)).status).toBe(403);
  }
  const own = { Host: `localhost:${port}`, Origin: `http://localhost:${port}` };
  expect((await ask("/mcp", { ...POST, ...own }, PING)).status).toBe(200);
});

test("a body over 64 KB gets 413, however it is sent, and other wrong requests get their codes", async () => {
  for (const headers of [POST, { ...POST, "Transfer-Encoding": "chunked" }]) {
    expect((await ask("/mcp", headers, PING.padEnd(65_536))).status).toBe(200);
    expect((await ask("/mcp", headers, PING.padEnd(65_537))).status).toBe(413);
  }
  expect((await ask("/mcp", POST, "{")).status).toBe(400);
  expect((await ask("/mcp", { ...POST, "Content-Type": "text/plain" }, PING)).status).toBe(415);
  expect((await ask("/mcp", POST)).status).toBe(405);
  expect((await ask("/mcp")).status).toBe(405);
  expect((await ask("/docs/", POST, PING)).status).toBe(405);
});

test("the command prints its URL, keeps a page named mcp in reach, and leaves an old encoding to its page", async () => {
  const latin = Buffer.from(page("Café", "<p>é</p>").replace("utf-8", "windows-1252"), "latin1");
  const { dir, read } = await builtSite({ "index.html": latin, "mcp.html": page("MCP", "<p>About it.</p>") });
  const { url, stop } = await startPreview(dir);
  onTestFinished(stop);
  expect((await fetch(url)).headers.get("Content-Type")).toBe("text/html");
  expect(await (await fetch(`${url}mcp`)).text()).toBe(read("mcp.html"));
  expect((await resultOf(await overHttp(`${url}mcp`), "list_pages")).total).toBe(2);
});

test("a taken port, a wrong port and an unbuilt folder are clear errors", async () => {
  const { port } = new URL(preview.url);
  const [taken, wrong, unbuilt] = await Promise.all([
    sitehand(["serve", site.dir, "--port", port]),
    sitehand(["serve", site.dir, "--port", "http"]),
    sitehand(["serve", tempDir(), "--port", "0"]),
  ]);
  expect(taken).toMatchObject({ code: 1, stderr: expect.stringContaining(`Port ${port} is already in use`) });
  expect(wrong.code).toBe(2);
  expect(unbuilt).toMatchObject({ code: 1, stderr: expect.stringContaining("never built") });
});
