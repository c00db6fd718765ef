import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build as bundle } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { checkTool } from "../../scripts/check-tools.js";
import { build, openSite } from "../../src/index.ts";
import { ERAS, expectSameAs, MCP_SITE, overHttp, resultOf } from "../support/mcp.ts";
import { tempDir, writeFiles } from "../support/site.ts";

const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

/** Runs examples/worker/ in workerd, as its wrangler.json describes it. */
async function startExample(directory, base) {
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
  return new Miniflare({
    name: "example",
    modules: [{ type: "ESModule", path: main, contents: outputFiles[0].text }],
    compatibilityDate: compatibility_date,
    bindings: { BASE: base },
    assets: {
      directory,
      binding: assets.binding,
      routerConfig: { has_user_worker: true, invoke_user_worker_ahead_of_assets: assets.run_worker_first },
      assetConfig: { not_found_handling: assets.not_found_handling },
    },
    host: "127.0.0.1",
    // Neither miniflare nor the worker may ask another host.
    cf: false,
    outboundService: () => new Response(null, { status: 502 }),
  });
}

describe.each(["/", "/docs/"])("the example in workerd, under %s", (base) => {
  let worker;
  let root;
  let read;
  beforeAll(async () => {
    const assets = tempDir();
    const dir = writeFiles(MCP_SITE, join(assets, base));
    await build({ dir, base });
    read = (file) => readFileSync(join(dir, file), "utf8");
    worker = await startExample(assets, base);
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
