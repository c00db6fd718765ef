// What stands between a client and a site: a page of another origin, and a proxy.
import { expect, onTestFinished, test, vi } from "vitest";
import { openSite } from "../../src/index.ts";
import { createHandler } from "../../src/mcp/worker.ts";
import { builtSite, page } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

const SITE = { "index.html": page("Home", "<p>Welcome.</p>") };

test("the worker refuses a page of another origin, and one that hides its origin", async () => {
  const { read } = await builtSite(SITE);
  const handler = createHandler({ read: async (path) => new Response(read(path.slice(1))) });
  const statusFor = async (Origin) => {
    const headers = {
      Origin,
      "Content-Type": "application/json",
      Accept: "application/json, text/event-stream",
    };
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
    return (await handler(new Request("https://example.com/mcp", { method: "POST", headers, body }))).status;
  };
  const origins = ["null", "https://example.org", "https://example.com", "chrome-extension://abc"];
  expect(await Promise.all(origins.map(statusFor))).toEqual([403, 403, 200, 200]);
});

test("a deployed site is read through the proxy that the environment names", async () => {
  const { dir } = await builtSite(SITE);
  const [host, proxy] = await Promise.all([staticHost(dir), staticHost(dir)]);
  onTestFinished(() => Promise.all([vi.unstubAllEnvs(), host.close(), proxy.close()]));
  vi.stubEnv("http_proxy", proxy.url);
  vi.stubEnv("no_proxy", "");
  const site = await openSite(host.url);
  expect((await site.call("get_page", { url: "/" })).content).toContain("Welcome.");
  expect(host.requests).toEqual([]);
});
