import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { build } from "../../src/index.ts";
import { createHandler } from "../../src/mcp/worker.ts";
import { readFolder } from "../../src/node/read-folder.ts";
import { ERAS, expectSameAs, MCP_SITE, overHttp, resultOf } from "../support/mcp.ts";
import { builtSite, page, tempDir, writeFiles } from "../support/site.ts";

const ORIGIN = "https://example.com";
const MARKDOWN = { Accept: "text/markdown" };

/** A handler over a plain store of files, which knows no folders and no media types. */
function handlerOn(dir, base = "/") {
  const paths = [];
  const handler = createHandler({
    base,
    read(path, options) {
      paths.push(path);
      return readFolder(dir)(path.slice(base.length), options);
    },
  });
  return { handler, paths, get: (path, headers = {}) => handler(new Request(ORIGIN + path, { headers })) };
}

describe.each(["/", "/docs/"])("under %s", (base) => {
  const built = () => builtSite(MCP_SITE, { site: ORIGIN + base, title: "Acme" });

  test.each(Object.entries(ERAS))("the results are the library's (%s)", async (_, mode) => {
    const { dir, site } = await built();
    const { handler, paths } = handlerOn(dir, base);
    await expectSameAs(site, await overHttp(`${ORIGIN}${base}mcp`, mode, handler));
    expect(paths).toContain(`${base}guide/gr%C3%B6%C3%9Fe%201.md`);
    expect(paths.filter((path) => !path.startsWith(base) || path.includes("?"))).toEqual([]);
  });

  test("the card names the endpoint, and agrees with the server", async () => {
    const { handler, get } = handlerOn((await built()).dir, base);
    const response = await get(`${base}mcp/server-card`);
    expect(response.headers.get("Content-Type")).toBe("application/mcp-server-card+json");
    expect(response.headers.get("Access-Control-Allow-Origin")).toBe("*");
    const { $schema, remotes, ...identity } = await response.json();
    expect($schema).toMatch(/server-card\.schema\.json$/);
    expect(identity.name).toBe("com.example/acme");
    expect(remotes).toMatchObject([{ type: "streamable-http", url: `${ORIGIN}${base}mcp` }]);
    const client = await overHttp(`${ORIGIN}/mcp`, { pin: remotes[0].supportedProtocolVersions[0] }, handler);
    expect(client.getServerVersion()).toEqual(identity);
  });

  test.each(["mcp/server-card", ".well-known/ard.json"])(
    "%s passes a preflight, and exposes its ETag",
    async (path) => {
      const { handler, get } = handlerOn((await built()).dir, base);
      const preflight = await handler(new Request(ORIGIN + base + path, { method: "OPTIONS" }));
      expect(preflight.status).toBe(204);
      const { headers } = await get(base + path);
      const again = await get(base + path, { "If-None-Match": headers.get("ETag") ?? "*" });
      expect(again.status).toBe(304);
      for (const each of [preflight.headers, headers, again.headers]) {
        expect(Object.fromEntries(each)).toMatchObject({
          "access-control-allow-origin": "*",
          "access-control-allow-headers": expect.stringContaining("If-None-Match"),
          "access-control-expose-headers": "ETag",
        });
      }
    },
  );

  test("a page answers with its twin exactly when Accept prefers Markdown", async () => {
    const { dir, read } = await built();
    const { get } = handlerOn(dir, base);
    const offers = {
      "text/markdown": "md",
      "text/markdown, text/html, */*": "md",
      "text/html;q=0.5, TEXT/Markdown;charset=UTF-8": "md",
      "*/*": "html",
      "text/*": "html",
      "text/html, text/markdown;q=0.9": "html",
      "text/markdown;q=0": "html",
      ";;;,": "html",
    };
    for (const [Accept, extension] of Object.entries(offers)) {
      const response = await get(`${base}guide/keys/?from=home`, { Accept });
      expect(await response.text(), Accept).toBe(read(`guide/keys/index.${extension}`));
      expect(response.headers.get("Vary")).toBe("Accept");
    }
    expect(await (await get(`${base}draft.html`, MARKDOWN)).text()).toBe(read("draft.html"));
    expect((await get(`${base}missing/`, MARKDOWN)).status).toBe(404);
  });
});

test("a redeploy shows in the next request", async () => {
  const { dir } = await builtSite(MCP_SITE);
  const { handler, get } = handlerOn(dir);
  const client = await overHttp(`${ORIGIN}/mcp`, ERAS.handshake, handler);
  expect((await resultOf(client, "get_page", { url: "/" })).content).toContain("Welcome");
  await build({ dir: writeFiles({ "index.html": page("Home", "<p>Moved.</p>") }, dir) });
  expect(await (await get("/", MARKDOWN)).text()).toContain("Moved");
  expect((await resultOf(client, "get_page", { url: "/" })).content).toContain("Moved");
});

test("a page that the host refuses is refused as Markdown too", async () => {
  const { dir } = await builtSite(MCP_SITE);
  const read = (path, options) =>
    path === "/guide/keys/" ? new Response("no", { status: 401 }) : readFolder(dir)(path.slice(1), options);
  const response = await createHandler({ read })(new Request(`${ORIGIN}/guide/keys/`, { headers: MARKDOWN }));
  expect(response.status).toBe(401);
});

test("without a build the endpoint says so, and the pages are still served", async () => {
  const { handler, get } = handlerOn(writeFiles(MCP_SITE, tempDir()));
  await expect(overHttp(`${ORIGIN}/mcp`, ERAS.handshake, handler)).rejects.toThrow(/no build yet.*its base/);
  expect(await (await get("/", MARKDOWN)).text()).toBe(MCP_SITE["index.html"]);
});

test("a card's texts fit its schema whatever the site's are", async () => {
  const { dir } = await builtSite(MCP_SITE, { title: "題".repeat(300), description: "d".repeat(300) });
  const card = await (await handlerOn(dir).get("/mcp/server-card")).json();
  expect(card.name).toBe("localhost/site");
  expect([card.title.length, card.description.length]).toEqual([100, 100]);
});

test("the compiled worker imports nothing", () => {
  const code = readFileSync(new URL("../../dist/worker.js", import.meta.url), "utf8");
  expect(code).not.toMatch(/^import\b|["']node:/m);
});
