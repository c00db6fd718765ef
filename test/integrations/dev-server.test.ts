import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { build } from "../../src/index.ts";
import { devMiddleware } from "../../src/integrations/shared/dev-server.ts";
import { page, tempDir, writeFiles } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

const GENERATORS_OWN = "the generator's";
const PAGES = { "index.html": page("Home", "<p>Hello.</p>"), "café.html": page("Café", "<p>Open.</p>") };

/** A server with the middleware in front of a generator that answers everything. */
async function devServer(options = {}) {
  const dir = join(tempDir(), "out");
  const middleware = devMiddleware("/manual", { dir, ...options });
  const intercept = (request, response) => {
    middleware(request, response, (error) => response.end(error ? String(error) : GENERATORS_OWN));
    return true;
  };
  const host = await staticHost(dir, { base: "/manual/", intercept });
  onTestFinished(host.close);
  const get = (path) => fetch(new URL(path, host.url));
  return {
    get,
    text: async (path) => (await get(path)).text(),
    config: async (lang = "") => (await get(`sitehand/dev.json?lang=${lang}`)).json(),
    build: (files = PAGES) => build({ dir: writeFiles(files, dir), ...options }),
  };
}

test("before a build there is code but no manifest, and a build counts without a restart", async () => {
  const server = await devServer();
  expect((await server.get("sitehand/loader.js")).headers.get("Content-Type")).toContain("javascript");
  expect((await server.get("sitehand/manifest.json")).status).toBe(404);
  expect(await server.config()).toMatchObject({ title: "this site", lang: "en" });
  await server.build();
  expect((await server.get("sitehand/manifest.json")).status).toBe(200);
  expect(await server.config("de")).toMatchObject({ title: "Home", lang: "de" });
});

test.each([
  [{}, "search_documentation"],
  [{ preset: "blog" }, "list_posts"],
  [{ tools: ["read_post"] }, "read_post"],
])("before a build, %o offers %s", async (options, tool) => {
  expect((await (await devServer(options)).config()).tools).toContain(tool);
});

test("it serves the files that sitehand wrote, and leaves the rest to the generator", async () => {
  const server = await devServer();
  await server.build({ ...PAGES, "own.md": "# The site's own" });
  expect(await server.text("café.md?v=1")).toContain("Open.");
  expect(await server.text("llms.txt")).toContain("Café");
  for (const path of ["", "café.html", "own.md", "index.md?import", "index.md?t=1", "/index.md"])
    expect(await server.text(path), path).toBe(GENERATORS_OWN);
});

test("it serves nothing from outside the output folder or our code's", async () => {
  const server = await devServer();
  await server.build();
  expect((await server.get("sitehand/..%2f..%2fpackage.json")).status).toBe(404);
  expect((await server.get("sitehand/..%2findex.js")).status).toBe(404);
});

test("with inject off, pages get no tools", async () => {
  expect(await (await devServer({ inject: false })).text("sitehand/dev.js")).toBe("");
});
