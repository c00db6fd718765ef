import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { build, openSite } from "../../src/index.ts";
import { CLI, sitehand } from "../support/cli.ts";
import { ERAS, expectSameAs, MCP_SITE, overStdio, resultOf, toolsOf } from "../support/mcp.ts";
import { builtSite, page, tempDir, writeFiles } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

async function deployed() {
  const host = await staticHost((await builtSite(MCP_SITE)).dir, { base: "/docs/" });
  onTestFinished(host.close);
  return host;
}

test.each(Object.entries(ERAS))("a folder gives the library's results (%s)", async (_, mode) => {
  const { dir, site } = await builtSite(MCP_SITE, { site: "https://example.com/docs/" });
  const client = await overStdio(dir, mode);
  await expectSameAs(site, client);
  await expect(client.callTool({ name: "get_current_page" })).rejects.toMatchObject({
    code: -32602,
    message: expect.stringContaining("use one of: search_documentation"),
  });
});

test("a URL gives the library's results, and a call loads only what it needs", async () => {
  const host = await deployed();
  const client = await overStdio(host.url);
  const loadedBy = async (name, input) => {
    host.requests.length = 0;
    await resultOf(client, name, input);
    return host.requests.map(({ path }) => path.replace(/.*\//, ""));
  };
  expect(new Set(host.requests.map(({ path }) => path))).toEqual(new Set(["/docs/sitehand/manifest.json"]));
  expect(await loadedBy("get_page", { url: "guide/keys/" })).toEqual([
    "manifest.json",
    expect.stringMatching(/^pages-0\./),
    "index.md",
  ]);
  expect(await loadedBy("get_page", { url: "guide/keys/#rotate" })).toEqual(["manifest.json"]);
  await expectSameAs(await openSite(host.url), client);
});

test("a redeploy shows in the next call, and changed tools are announced", async () => {
  const host = await deployed();
  const client = await overStdio(host.url);
  const announced = vi.fn();
  client.setNotificationHandler("notifications/tools/list_changed", announced);
  const search = async (input) =>
    (await resultOf(client, "search_documentation", { query: "walrus", ...input })).results;
  expect(await search()).toEqual([]);

  writeFiles({ "v1/walrus.html": page("Walrus", "<p>Tusks.</p>") }, host.dir);
  await build({ dir: host.dir, versions: [{ name: "1", path: "/v1/" }] });
  expect(await search({ version: "1" })).toMatchObject([{ url: `${host.url}v1/walrus.html` }]);
  expect(announced).toHaveBeenCalledOnce();
  expect(await toolsOf(client)).toEqual((await openSite(host.url)).tools);
});

test("while the site is gone the tools stay and say so, and then they work again", async () => {
  const { dir, call } = await builtSite(MCP_SITE);
  const client = await overStdio(dir);
  rmSync(join(dir, "sitehand"), { recursive: true });
  expect((await client.listTools()).tools).toHaveLength(4);
  const failed = await resultOf(client, "list_pages");
  expect(failed.error.code).toBe("index_unavailable");
  expect(failed).toEqual(await call("list_pages"));
  await build({ dir });
  expect((await resultOf(client, "list_pages")).total).toBe(3);
});

test("it ends quietly with its input, and refuses a folder that was never built", async () => {
  const { dir } = await builtSite(MCP_SITE);
  const ended = spawnSync(process.execPath, [CLI, "mcp", dir], { input: "", encoding: "utf8" });
  expect(ended).toMatchObject({ status: 0, stdout: "", stderr: "" });
  expect(await sitehand(["mcp", tempDir()])).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("never built"),
  });
});
