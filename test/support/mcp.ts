import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished } from "vitest";
import { isErrorResult } from "../../src/core/tools/results.ts";
import { CLI } from "./cli.ts";
import { page } from "./site.ts";

/** The client's two ways in: the handshake of 2025, and the stateless revision. */
export const ERAS = { handshake: "legacy", stateless: { pin: "2026-07-28" } };

export const MCP_SITE = {
  "index.html": page("Home", '<p>Welcome. See <a href="guide/keys/">keys</a>.</p>'),
  "guide/keys/index.html": page(
    "Keys",
    '<p>About keys.</p><h2 id="rotate">Rotating</h2><p>Swap them monthly.</p>',
  ),
  "guide/größe 1.html": page("Größe", "<p>Sizes 大小 😀.</p>"),
  "draft.html": page("Draft", "<p>Unready.</p>", { head: '<meta name="robots" content="noindex">' }),
  "404.html": page("Page not found", "<p>Lost.</p>"),
};

/** Calls on `MCP_SITE` that succeed, find nothing, and are wrong in each way. */
export const CALLS = [
  ["search_documentation", { query: "how often do I swap keys?" }],
  ["search_documentation", { query: "zzzzqqqq" }],
  ["get_page", { url: "guide/keys/#rotate" }],
  ["get_page", { url: "/" }],
  ["get_page", { url: "guide/größe 1.html", maxChars: 20 }],
  ["list_pages", {}],
  ["get_site_info", undefined],
  ["get_page", { url: "draft.html" }],
  ["search_documentation", {}],
  ["search_documentation", { query: "keys", limit: "5" }],
  ["get_site_info", { extra: 1 }],
];

async function connect(transport, mode) {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  onTestFinished(() => client.close());
  await client.connect(transport);
  return client;
}

/** The official client on `sitehand mcp` with one argument or several. It is closed after the test. */
export function overStdio(args, mode = ERAS.handshake, env = undefined) {
  return connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp", args].flat(), env }),
    mode,
  );
}

/** The official client on an endpoint. With a `handler`, that answers in place of the network. */
export function overHttp(endpoint, mode = ERAS.handshake, handler = undefined) {
  const fetch = handler && ((url, init) => handler(new Request(url, init)));
  return connect(new StreamableHTTPClientTransport(new URL(endpoint), { fetch }), mode);
}

/** A tool's result, once it is seen to be the same as text and as structure, and marked if it is an error. */
export async function resultOf(client, name, input = undefined) {
  const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
  expect(content.map(({ text }) => JSON.parse(text))).toEqual([structuredContent]);
  expect(isError ?? false).toBe(isErrorResult(structuredContent));
  return structuredContent;
}

/** The server's tools without their output schemas, which only MCP has. From now on the client checks results against those. */
export async function toolsOf(client) {
  return (await client.listTools()).tools.map(({ outputSchema, ...tool }) => {
    expect(outputSchema.type).toBe("object");
    return tool;
  });
}

export async function expectSameAs(site, client) {
  expect(await toolsOf(client)).toEqual(site.tools);
  for (const [name, input] of CALLS)
    expect(await resultOf(client, name, input)).toEqual(await site.call(name, input));
}
