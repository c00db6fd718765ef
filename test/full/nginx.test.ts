import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { build, openSite } from "../../src/index.ts";
import { freePort } from "../support/free-port.ts";
import { page, writeFiles } from "../support/site.ts";

const manual = readFileSync(new URL("../../docs/guides/deploying.md", import.meta.url), "utf8");
const [, recipe] = /```nginx\n(.*?)```/s.exec(manual);

/** A server of its own that reads and writes only in its prefix, but for nginx's stock types. */
const configFor = (port) => `
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
  include /etc/nginx/mime.types;
  access_log off;
  ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path tmp;`).join(" ")}
  server {
    listen 127.0.0.1:${port};
    root public;
    ${recipe}
  }
}`;

describe.each(["/", "/manual/"])("the manual's nginx recipe, for a site at %s", (base) => {
  let dir;
  let root;
  let nginx;
  const headersOf = async (path) => {
    const response = await fetch(root + path);
    expect(response.status).toBe(200);
    return Object.fromEntries(response.headers);
  };

  beforeAll(async () => {
    const port = await freePort();
    const prefix = writeFiles({
      "nginx.conf": configFor(port),
      [`public${base}index.html`]: page("Greenhouse", "<p>A year under glass.</p>"),
      [`public${base}frost/index.html`]: page("Frost", "<p>Below 0 °C, cover the seedlings.</p>"),
    });
    dir = join(prefix, "public", base);
    await build({ dir, base });
    nginx = spawn("nginx", ["-p", prefix, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
    await once(nginx, "spawn");
    root = `http://127.0.0.1:${port}${base}`;
    await vi.waitFor(() => fetch(root), { timeout: 30_000 });
  });
  afterAll(() => nginx?.kill());

  test("lets data be cached for good, and the manifest not at all", async () => {
    const data = readdirSync(dir, { recursive: true }).filter((path) => path.endsWith(".bin"));
    expect(data).not.toEqual([]);
    for (const path of data) expect((await headersOf(path))["cache-control"]).toContain("immutable");
    expect((await headersOf("sitehand/manifest.json?v=1"))["cache-control"]).toBe("no-store");
    expect(await headersOf("sitehand/loader.js")).not.toHaveProperty("cache-control");
  });

  test.each([
    ["frost/index.md", "text/markdown"],
    ["llms.txt", "text/plain"],
    ["llms-full.txt", "text/plain"],
  ])("serves %s as compressed UTF-8 that search engines leave out", async (path, type) => {
    expect(await headersOf(path)).toMatchObject({
      "content-type": `${type}; charset=utf-8`,
      "content-encoding": "gzip",
      "x-robots-tag": "noindex",
    });
  });

  test("leaves pages to be indexed, and serves the discovery files", async () => {
    expect(await headersOf("frost/")).not.toHaveProperty("x-robots-tag");
    expect((await headersOf(".well-known/ai-catalog.json"))["content-type"]).toBe("application/json");
  });

  test("the tools answer through it", async () => {
    const site = await openSite(root);
    const { results } = await site.call("search_documentation", { query: "seedlings" });
    expect((await site.call("get_page", { url: results[0].url })).content).toContain("Below 0 °C");
  });
});
