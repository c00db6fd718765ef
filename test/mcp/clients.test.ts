// What real clients need besides the tools: instructions, output schemas and progress.
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished, test } from "vitest";
import { instructionsFor } from "../../src/mcp/instructions.ts";
import { serverFor } from "../../src/mcp/server.ts";
import { MIRROR_STATE } from "../../src/pipeline/entry.ts";
import { CALLS, ERAS, MCP_SITE, overStdio, resultOf } from "../support/mcp.ts";
import { builtSite, page, tempDir, writeFiles } from "../support/site.ts";

test.each(Object.keys(ERAS))("the instructions name the site and say when to use it (%s)", async (era) => {
  const { dir } = await builtSite(MCP_SITE, { title: 'Keys "R" us' });
  const instructions = (await overStdio(dir, ERAS[era])).getInstructions();
  expect(instructions).toContain('of "Keys \\"R\\" us". Use them whenever');
});

test("the instructions give the title of a mirror that an earlier run made", async () => {
  const args = ["--mirror", writeFiles({ "README.md": "# Kiln\n\nFires clay." })];
  const env = { SITEHAND_CACHE: tempDir() };
  await resultOf(await overStdio(args, undefined, env), "list_pages", {});
  expect((await overStdio(args, undefined, env)).getInstructions()).toContain('of "Kiln".');
});

test("the instructions stay under 2 KB for any number of sites", () => {
  const instructions = instructionsFor(Array.from({ length: 200 }, (_, n) => `@scope/package-${n}`));
  expect(instructions).toMatch(/"@scope\/package-0", .* and 1\d\d more\./);
  expect(Buffer.byteLength(instructions)).toBeLessThan(2048);
});

const OLD_MIRROR = JSON.stringify({
  source: "https://example.com/",
  addresses: {},
  visits: [],
  files: {},
  built: { at: 0 },
});

/** The fields of a value that its schema does not have. */
function unknownFields(value, schema, path) {
  if (Array.isArray(value)) return value.flatMap((item) => unknownFields(item, schema.items, path));
  if (!schema.properties) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    schema.properties[key]
      ? unknownFields(inner, schema.properties[key], `${path}.${key}`)
      : [`${path}.${key}`],
  );
}

test("every field of a result is in its tool's output schema, and the client finds each of the right type", async () => {
  const head =
    '<meta property="article:published_time" content="2024-05-01"><meta property="article:tag" content="tide">';
  const files = { ...MCP_SITE, "blog/tide.html": page("Tide", "<p>It turns at noon.</p>", { head }) };
  const { dir } = await builtSite(files, { posts: "blog" });
  // As an old mirror with gaps, it adds its state to every result.
  writeFiles({ [MIRROR_STATE]: OLD_MIRROR }, dir);
  const client = await overStdio(dir);
  expect((await resultOf(client, "site_info", {})).mirror).toMatchObject({ partial: true, outOfDate: true });
  const { tools } = await client.listTools();
  const blogCalls = [
    ["list_posts", {}],
    ["list_posts", { tag: "tides" }],
    ["get_post", { id: "tide" }],
    ["get_post", { id: "nothing" }],
    ["random_post", {}],
    ["search_posts", { keyword: "turnz noon" }],
    ["read_post", { id: "tide", find: "noon" }],
    ["site_info", {}],
  ];
  const calls = [...CALLS, ...blogCalls];
  expect(new Set(calls.map(([name]) => name))).toEqual(new Set(tools.map(({ name }) => name)));
  for (const [name, input] of calls) {
    const { outputSchema } = tools.find((tool) => tool.name === name);
    expect(unknownFields(await resultOf(client, name, input), outputSchema, name)).toEqual([]);
  }
});

test("a call that waits says what for", async () => {
  let answer;
  const site = {
    tools: [],
    call: () => new Promise((resolve) => (answer = resolve)),
    waitingFor: () => "3 of 9 pages are fetched.",
  };
  const [near, far] = InMemoryTransport.createLinkedPair();
  await serverFor({ name: "test", version: "1" }, site).server.connect(far);
  const client = new Client({ name: "test", version: "1" });
  onTestFinished(() => client.close());
  await client.connect(near);
  const { structuredContent } = await client.callTool(
    { name: "get_page" },
    { onprogress: (told) => answer({ told }) },
  );
  expect(structuredContent.told).toEqual({ progress: 1, message: "3 of 9 pages are fetched." });
});
