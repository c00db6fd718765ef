import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build as bundle } from "esbuild";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { checkTool } from "../../scripts/check-tools.js";
import { build, openSite } from "../../src/index.ts";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { ERAS, expectSameAs, MCP_SITE, overHttp, resultOf } from "../support/mcp.ts";
import { readFiles, tempDir, writeFiles } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

const REDIRECTS = `
/old /guide/keys/ 301
/away https://elsewhere.example/new?from=us#top 302
/part /guide/keys/#rotate 308
/blog/* /guide/:splat 301
`;

/** Runs examples/worker/ in workerd, as its wrangler.json describes it. `workerFirst` replaces its routes. */
async function startExample(directory, base, workerFirst = undefined) {
  const { Miniflare } = createRequire(import.meta.url)(checkTool("miniflare"));
  const { main, compatibility_date, assets } = JSON.parse(
    readFileSync(path("examples/worker/wrangler.json"), "utf8"),
  );
  const { outputFiles } = await bundle({
    entryPoints: [path(`examples/worker/${main}`)],
    alias: { "sitehand/worker": path("dist/worker.js") },
    external: ["cloudflare:workers"],
    bundle: true,
    format: "esm",
    write: false,
  });
  const routes = workerFirst ?? assets.run_worker_first;
  // The header tells a test that the worker ran.
  const marking = `import example from "./example.js";
    export default { async fetch(request) {
      const original = await example.fetch(request);
      const response = new Response(original.body, original);
      response.headers.set("X-Worker", "ran");
      return response;
    } };`;
  return new Miniflare({
    name: "example",
    modules: [
      { type: "ESModule", path: main, contents: marking },
      { type: "ESModule", path: "example.js", contents: outputFiles[0].text },
    ],
    compatibilityDate: compatibility_date,
    bindings: { BASE: base },
    assets: {
      directory,
      binding: assets.binding,
      routerConfig: {
        has_user_worker: true,
        ...(routes === true
          ? { invoke_user_worker_ahead_of_assets: true }
          : { static_routing: { user_worker: routes } }),
      },
      assetConfig: { not_found_handling: assets.not_found_handling },
    },
    host: "127.0.0.1",
    // Neither miniflare nor the worker may ask another host.
    cf: false,
    outboundService: () => new Response(null, { status: 502 }),
  });
}

test("by default only /mcp runs the worker, and with every request through it, redirects stay the same", async () => {
  const dir = writeFiles({ ...MCP_SITE, _redirects: REDIRECTS });
  await build({ dir });
  const [plain, all] = [await startExample(dir, "/"), await startExample(dir, "/", true)];
  onTestFinished(() => Promise.all([plain.dispose(), all.dispose()]));
  const ask = async (worker, path) => {
    const { status, headers } = await fetch(new URL(path, await worker.ready), { redirect: "manual" });
    return { status, to: headers.get("Location"), ran: headers.has("X-Worker") };
  };
  for (const path of [
    "/",
    "/llms.txt",
    "/missing",
    "/old?a=1",
    "/away",
    "/part",
    "/blog/keys/?a",
    "/guide/keys?a=1",
  ]) {
    const answer = await ask(plain, path);
    expect(answer.ran, path).toBe(false);
    expect(await ask(all, path), path).toEqual({ ...answer, ran: true });
  }
  expect(await ask(all, "/old?a=1")).toMatchObject({ status: 301, to: "/guide/keys/?a=1" });
  expect(await ask(all, "/away")).toMatchObject({
    status: 302,
    to: "https://elsewhere.example/new?from=us#top",
  });
  expect(await ask(plain, "/mcp/server-card")).toMatchObject({ status: 200, ran: true });
  const client = await overHttp(new URL("/mcp", await plain.ready).href);
  expect((await resultOf(client, "get_page", { url: "/" })).content).toContain("Welcome");
});

test("the manual's _headers give each file its headers, and hide no page", async () => {
  const [, _headers] = /```text\n(.*?)```/s.exec(readFileSync(path("docs/guides/deploying.md"), "utf8"));
  const dir = writeFiles({ ...MCP_SITE, _headers });
  expect((await build({ dir })).pages).toEqual((await build({ dir: writeFiles(MCP_SITE) })).pages);
  const worker = await startExample(dir, "/");
  onTestFinished(() => worker.dispose());
  const headersOf = async (file) =>
    Object.fromEntries((await fetch(new URL(file, await worker.ready))).headers);
  const data = Object.keys(readFiles(dir)).find((file) => file.endsWith(".bin"));
  expect((await headersOf(data))["cache-control"]).toBe("public, max-age=31536000, immutable");
  expect((await headersOf("sitehand/manifest.json"))["cache-control"]).toBe("no-store");
  for (const [file, type] of Object.entries({ "guide/keys/index.md": "markdown", "llms.txt": "plain" }))
    expect(await headersOf(file)).toMatchObject({
      "content-type": `text/${type}; charset=utf-8`,
      "x-robots-tag": "noindex",
    });
  expect(await headersOf("guide/keys/")).not.toHaveProperty("x-robots-tag");
});

describe.each(["/", "/docs/"])("the example in workerd with every request through it, under %s", (base) => {
  let worker;
  let root;
  let read;
  beforeAll(async () => {
    const assets = tempDir();
    const dir = writeFiles(MCP_SITE, join(assets, base));
    await build({ dir, base });
    read = (file) => readFileSync(join(dir, file), "utf8");
    worker = await startExample(assets, base, true);
    root = new URL(base, await worker.ready).href;
  });
  afterAll(() => worker.dispose());

  test("requests that come at once to a cold cache do not wait on each other's loads", async () => {
    const client = await overHttp(`${root}mcp`);
    const calls = Array.from({ length: 20 }, () =>
      resultOf(client, "search_documentation", { query: "swap" }),
    );
    for (const { results } of await Promise.all(calls))
      expect(results[0].url).toBe(`${root}guide/keys/#rotate`);
  });

  test.each(Object.entries(ERAS))("the results are the library's (%s)", async (_, mode) => {
    await expectSameAs(await openSite(root), await overHttp(`${root}mcp`, mode));
  });

  test("other requests get the site's files, redirects and 404 page", async () => {
    const html = await fetch(`${root}guide/keys?a=1`);
    expect([html.url, await html.text()]).toEqual([`${root}guide/keys/?a=1`, read("guide/keys/index.html")]);
    expect(html.headers.get("Vary")).toContain("Accept");
    const again = await fetch(html.url, { headers: { "If-None-Match": html.headers.get("ETag") } });
    expect(again.status).toBe(304);
    const twin = await fetch(`${root}guide/größe 1.html`, { headers: { Accept: "text/markdown" } });
    expect(await twin.text()).toBe(read("guide/größe 1.md"));
    const missing = await fetch(`${root}missing/`);
    expect([missing.status, await missing.text()]).toEqual([404, read("404.html")]);
  });

  describeInBrowser("from a page of another origin", () => {
    test("the card can be read, and asked for again by its ETag", async () => {
      const [browser, other] = await Promise.all([launch(), staticHost(writeFiles({ "index.html": "" }))]);
      onTestFinished(() => Promise.all([browser.close(), other.close()]));
      const { page } = await openTab(browser, other.url);
      const status = await page.evaluate(async (url) => {
        const tag = (await fetch(url)).headers.get("ETag");
        return (await fetch(url, { headers: { "If-None-Match": tag } })).status;
      }, `${root}mcp/server-card`);
      expect(status).toBe(304);
    });
  });

  test("it has a card, and a limit on bodies", async () => {
    expect((await (await fetch(`${root}mcp/server-card`)).json()).remotes[0].url).toBe(`${root}mcp`);
    const post = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: "{}".padEnd(65_537),
    };
    expect((await fetch(`${root}mcp`, post)).status).toBe(413);
  });
});
