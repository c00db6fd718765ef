import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { builtSite, page } from "../support/site.ts";

let plain;
let varied;
beforeAll(async () => {
  plain = await builtSite({ "index.html": page("Home", "<p>Welcome.</p>") });
  varied = await builtSite(
    {
      "v1/a.html": page("Lamp", "<p>A lamp.</p>"),
      "v2/de/a.html": page("Lampe", "<p>Eine Lampe.</p>", { lang: "de" }),
    },
    {
      versions: [
        { name: "1", path: "/v1/" },
        { name: "2", path: "/v2/" },
      ],
      title: "Lamps ".repeat(30),
      prefix: "p".repeat(40),
    },
  );
});

test.each([
  ["search_documentation", {}, "query must be a string of 1 to 500"],
  ["search_documentation", { query: " \n" }, "not blank"],
  ["search_documentation", { query: "x".repeat(501) }, "1 to 500"],
  ["search_documentation", { query: 7 }, "query must be a string"],
  ["search_documentation", { query: "a", limit: 21 }, "from 1 to 20"],
  ["search_documentation", { query: "a", limit: 1.5 }, "an integer"],
  ["search_documentation", { query: "a", limit: "5" }, "an integer"],
  ["search_documentation", { query: "a", limit: null }, "an integer"],
  ["search_documentation", { q: "a" }, 'no input named "q". Accepted: query, alternatives, limit, within.'],
  ["search_documentation", { query: "a", version: "1" }, 'no input named "version"'],
  ["search_documentation", { query: "a", lang: "en" }, 'no input named "lang"'],
  ["search_documentation", "a", "must be an object"],
  ["get_page", [], "must be an object"],
  ["get_page", JSON.parse('{"url":"/","__proto__":{}}'), 'no input named "__proto__"'],
  ["get_page", { url: "" }, "url must be"],
  ["get_page", { url: "/", offset: -1 }, "0 or more"],
  ["get_page", { url: "/", offset: 9999 }, "the length of this text"],
  ["get_page", { url: "/", maxChars: 0 }, "from 1 to 50000"],
  ["get_page", { url: "/", maxChars: 50_001 }, "from 1 to 50000"],
  ["list_pages", { cursor: "next" }, "nextCursor"],
  ["list_pages", { cursor: "99" }, "nextCursor"],
  ["list_pages", { section: 1 }, "section must be a string"],
  ["get_site_info", { full: true }, "takes no input"],
])("%s refuses %j, and says what it accepts", async (tool, input, message) => {
  expect(await plain.call(tool, input)).toEqual({
    error: { code: "invalid_input", message: expect.stringContaining(message) },
  });
});

test("the limits themselves are accepted, counted in characters", async () => {
  expect(await plain.call("search_documentation", { query: "😀".repeat(500), limit: 20 })).toMatchObject({
    results: [],
  });
  expect(await plain.call("get_page", { url: "/", maxChars: 50_000, offset: 0 })).toMatchObject({
    truncated: false,
  });
});

test("an unknown version or language is answered with the known ones", async () => {
  const [search] = varied.site.tools;
  const messageFor = async (input) =>
    (await varied.call(search.name, { query: "lamp", ...input })).error.message;
  expect(await messageFor({ version: "3" })).toContain('"1", "2"');
  expect(await messageFor({ lang: "fr" })).toContain('"en", "de"');
});

test("descriptors are read-only, flat and short, and name the site", () => {
  expect(plain.site.tools.map(({ name }) => name)).toEqual([
    "search_documentation",
    "get_page",
    "list_pages",
    "get_site_info",
  ]);
  expect(Object.keys(varied.site.tools[0].inputSchema.properties)).toEqual([
    "query",
    "alternatives",
    "limit",
    "within",
    "version",
    "lang",
  ]);
  for (const { description, inputSchema, annotations } of varied.site.tools) {
    expect(annotations).toEqual({ readOnlyHint: true });
    expect(description).toContain("Lamps");
    expect(description.length).toBeLessThanOrEqual(500);
    for (const property of Object.values(inputSchema.properties)) {
      expect(property.description.length).toBeLessThanOrEqual(150);
      expect(["string", "integer"]).toContain((property.items ?? property).type);
    }
  }
});

test("any JSON input gives a result or an input error, with no null", async () => {
  const json = fc.jsonValue({ maxDepth: 2 });
  const likely = fc.constantFrom("/v1/a#x", "https://a.test/%", "1", "de", "lamp", "\ud800");
  const value = fc.oneof(json, fc.string({ unit: "binary" }), fc.nat(30), likely);
  for (const { name, inputSchema } of varied.site.tools) {
    const keyed = fc.dictionary(fc.constantFrom("other", ...Object.keys(inputSchema.properties)), value, {
      maxKeys: 2,
    });
    const property = fc.asyncProperty(fc.oneof(json, keyed, keyed, keyed), async (input) => {
      const result = await varied.call(name, input);
      expect([undefined, "invalid_input", "not_found"]).toContain(result.error?.code);
      expect(JSON.stringify(result)).not.toMatch(/[^\\]":null/);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  }
});
