import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { namesOf } from "../../src/node/names/source-names.ts";
import { BuiltSite } from "../../src/node/sites/member.ts";
import { severalSites } from "../../src/node/sites/several-sites.ts";
import { builtSite, manyPages, page, tempDir } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

const GARDEN = {
  "index.html": page("Garden", '<p>Welcome. See <a href="frost.html">frost</a>.</p>'),
  "frost.html": page("Frost", "<p>Cover the seedlings when frost comes. Water them before weedings.</p>"),
};
const KITCHEN = {
  "index.html": page("Kitchen", "<p>Hello.</p>"),
  "v1/bread.html": page(
    "Bread",
    "<p>Knead flour and water, and let the dough rise. Sell it at the weddings.</p>",
  ),
};

async function together(...locations) {
  const site = severalSites(locations.map((location) => new BuiltSite(location)));
  const { sites } = await site.call("get_site_info");
  return { site, call: site.call, names: sites.map((each) => each.site) };
}

async function gardenAndKitchen() {
  const { dir } = await builtSite(GARDEN);
  const kitchen = await builtSite(KITCHEN, { prefix: "k", versions: [{ name: "1", path: "/v1/" }] });
  const host = await staticHost(kitchen.dir, { base: "/docs/" });
  onTestFinished(host.close);
  return { ...(await together(dir, host.url)), host, gardenUrl: `${pathToFileURL(dir)}/` };
}

test("there is one set of the docs tools, and each takes a site", async () => {
  const { site, call, names } = await gardenAndKitchen();
  expect(names[1]).toBe("kitchen");
  expect(site.tools.map(({ name }) => name)).toEqual([
    "search_documentation",
    "get_page",
    "list_pages",
    "get_site_info",
  ]);
  for (const { inputSchema } of site.tools) expect(inputSchema.properties.site.enum).toEqual(names);
  expect(await call("get_site_info")).toMatchObject({
    sites: names.map((name) => ({ site: name })),
    pageCount: 4,
  });
  expect(await call("get_site_info", { site: "Kitchen" })).toMatchObject({ site: names[1], pageCount: 2 });
  for (const input of [{ site: "cellar" }, { site: 1 }, { sight: "x" }, "text"])
    expect((await call("list_pages", input)).error.code).toBe("invalid_input");
  await expect(call("list_posts")).rejects.toThrow("use one of: search_documentation");
});

test("a search asks all sites, puts the best match first and names its site", async () => {
  const { call, names, host, gardenUrl } = await gardenAndKitchen();
  const search = async (input) =>
    (await call("search_documentation", input)).results.map(({ site, url }) => [site, url]);
  const [frost, bread] = [
    [names[0], `${gardenUrl}frost.html`],
    [names[1], `${host.url}v1/bread.html`],
  ];
  expect(await search({ query: "water the seedlings" })).toEqual([frost, bread]);
  expect(await search({ query: "water the dough" })).toEqual([bread, frost]);
  expect(await search({ query: "water the dough", limit: 1 })).toEqual([bread]);
  expect(await search({ query: "water", site: names[0] })).toEqual([frost]);
  expect(await search({ query: "water", version: "1" })).toEqual([bread]);
  expect(await search({ query: "water", within: `${gardenUrl}frost.html` })).toEqual([frost]);
  expect(await search({ query: "water", within: "v1/" })).toEqual([bread]);
  expect(await search({ query: "zzzz", alternatives: ["dough"] })).toEqual([bread]);
});

test("a word counts as missing or misspelt only if no site has it", async () => {
  const { call, names } = await gardenAndKitchen();
  const search = (query) => call("search_documentation", { query });
  expect((await search("dough seedlings zzzz")).unmatched).toEqual(["zzzz"]);
  const misspelt = await search("seedlnigs");
  expect(misspelt.corrected).toEqual([{ from: "seedlnigs", to: "seedlings" }]);
  expect(misspelt).not.toHaveProperty("unmatched");
  const alone = await call("search_documentation", { query: "weedings", site: names[1] });
  expect(alone.corrected).toEqual([{ from: "weedings", to: "weddings" }]);
  expect(await search("weedings")).toEqual({ results: [expect.objectContaining({ site: names[0] })] });
  expect(await search("water weedings")).toEqual({
    results: names.map((site) => expect.objectContaining({ site })),
  });
  expect(await search("zzzz")).toEqual({ results: [], unmatched: ["zzzz"], hint: expect.any(String) });
});

test("get_page goes by the URL, and does not guess between two sites", async () => {
  const { call, names, host, gardenUrl } = await gardenAndKitchen();
  const home = await call("get_page", { url: gardenUrl });
  const [, link] = /\[frost\]\((.*?)\)/.exec(home.content);
  expect(await call("get_page", { url: link })).toMatchObject({
    site: names[0],
    url: `${gardenUrl}frost.html`,
  });
  expect(await call("get_page", { url: `${host.url}v1/bread.html` })).toMatchObject({
    site: names[1],
    title: "Bread",
  });
  expect((await call("get_page", { url: "/" })).error).toEqual({
    code: "invalid_input",
    message: expect.stringContaining(`${gardenUrl} , ${host.url}`),
  });
  expect(await call("get_page", { url: "/", site: names[1] })).toMatchObject({ title: "Kitchen" });
  expect((await call("get_page", { url: `${gardenUrl}../frost.html` })).error.code).toBe("not_found");
});

test("a site that is down does not fail the rest, and the reply says that it is missing", async () => {
  const { call, names, host } = await gardenAndKitchen();
  await host.close();
  const unavailable = [{ site: names[1], message: expect.stringContaining("manifest.json") }];
  expect(await call("search_documentation", { query: "water" })).toMatchObject({
    results: [{ site: names[0] }],
    unavailable,
  });
  expect(await call("list_pages")).toMatchObject({ total: 2, unavailable });
  expect((await call("get_page", { url: host.url })).error.code).toBe("index_unavailable");
  const neverUp = await together((await builtSite(GARDEN)).dir, host.url, join(tempDir(), "typo"));
  expect((await neverUp.call("get_site_info")).unavailable).toHaveLength(2);
});

test("the list goes through every site once, a blog too, in replies of the usual size", async () => {
  const post = page("First post", "<p>Walruses.</p>", {
    head: '<meta property="article:published_time" content="2024-01-02">',
  });
  const large = await builtSite(manyPages(130), { site: "https://example.com/" });
  const blog = await builtSite(
    { "index.html": page("Blog", "<p>Hi.</p>"), "posts/a.html": post },
    { preset: "blog" },
  );
  const { call } = await together(large.dir, blog.dir);
  const urls = [];
  let reply = {};
  do {
    reply = await call("list_pages", { cursor: reply.nextCursor });
    expect(JSON.stringify(reply).length).toBeLessThanOrEqual(8000);
    urls.push(...reply.pages.map(({ url }) => url));
  } while (reply.nextCursor);
  expect([urls.length, new Set(urls).size]).toEqual([reply.total, 131 + blog.report.pages.length]);
  expect(urls[0]).toBe("https://example.com/");
  expect((await call("search_documentation", { query: "walruses" })).results).toMatchObject([
    { title: "First post" },
  ]);
  expect((await call("list_pages", { cursor: "999" })).error.code).toBe("invalid_input");
});

test("a site's name is short, and tells it from the others", () => {
  const names = {
    "https://docs.example.org/3/": "docs.example.org/3",
    "https://www.kiln.dev/llms-full.txt": "kiln.dev",
    "/usr/share/doc/git-doc": "git-doc",
    "/usr/share/doc/cmake/html/command": "cmake",
    "/shop/docs/html": "shop",
    "/notes/clay.md": "clay",
    "/a/lib": "a/lib",
    "/b/lib": "b/lib",
  };
  expect(namesOf(Object.keys(names))).toEqual(Object.values(names));
});
