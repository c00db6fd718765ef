import { describe, expect, test } from "vitest";
import { build } from "../../src/index.ts";
import { builtSite, manyPages, page, readFiles, writeFiles } from "../support/site.ts";

const SITE = {
  "index.html": page("Home", '<p>Welcome. See <a href="a/b.html">bees</a>.</p>'),
  "a/b.html": page(
    "Bees",
    '<div class="text"><p>Honeycomb.</p><p class="ad">Buy now.</p></div><p>Aside.</p>',
  ),
};
const pathsOf = (dir, pattern) => Object.keys(readFiles(dir)).filter((path) => pattern.test(path));

test("by default a build adds twins, llms files, .nojekyll and its two folders", async () => {
  const { dir, read, report } = await builtSite(SITE);
  expect(pathsOf(dir, /^(?!sitehand\/|\.well-known\/)/)).toEqual([
    ".nojekyll",
    "a/b.html",
    "a/b.md",
    "index.html",
    "index.md",
    "llms-full.txt",
    "llms.txt",
  ]);
  expect(read("a/b.md")).toBe(
    "# Bees\n\n> [Source](b.html) · Index of all pages: [llms.txt](../llms.txt)\n\nHoneycomb.\n\nBuy now.\n\nAside.\n",
  );
  expect(JSON.parse(read("sitehand/manifest.json")).format).toBe(3);
  expect(report).toStrictEqual(JSON.parse(JSON.stringify(report)));
});

test("twins: false reads the same text from data", async () => {
  const { dir, call, read } = await builtSite(SITE, { twins: false });
  const { markdownUrl: _, ...expected } = await (await builtSite(SITE)).call("get_page", { url: "/" });
  expect(await call("get_page", { url: "/" })).toEqual(expected);
  expect(pathsOf(dir, /^[^.].*\.md$/)).toEqual([]);
  expect(JSON.stringify(await call("list_pages")) + read("llms.txt") + read("index.html")).not.toContain(
    ".md",
  );
});

test("llms: false leaves no file and no pointer to one", async () => {
  const { dir, call } = await builtSite(SITE, { llms: false });
  expect(
    JSON.stringify([
      Object.entries(readFiles(dir)).filter(([path]) => !path.endsWith(".js")),
      await call("get_site_info"),
    ]),
  ).not.toMatch(/llms(?:-full)?\.txt/);
});

test("discovery: false leaves out .well-known/", async () => {
  const { dir, read } = await builtSite(SITE, { discovery: false });
  expect(pathsOf(dir, /well-known/)).toEqual([]);
  expect(read("index.html")).not.toContain("well-known");
});

test("inject: false edits no page, and the tools still work", async () => {
  const { dir, search } = await builtSite(SITE, { inject: false });
  expect(readFiles(dir)).toMatchObject(SITE);
  expect(await search("honeycomb")).toEqual(["/a/b.html"]);
});

test("search: false offers no search, and no description points to one", async () => {
  const { site } = await builtSite(SITE, { search: false });
  expect(site.tools.map(({ name }) => name)).toEqual(["get_page", "list_pages", "get_site_info"]);
  expect(JSON.stringify(site.tools)).not.toContain("search_documentation");
});

test("tools and prefix choose and name the tools", async () => {
  const { site, call } = await builtSite(SITE, { prefix: "acme", tools: ["get_page", "acme_list_pages"] });
  expect(site.tools.map(({ name }) => name)).toEqual(["acme_get_page", "acme_list_pages"]);
  expect(site.tools[1].description).toContain("acme_get_page");
  expect((await call("acme_get_page", { url: "/" })).title).toBe("Home");
});

test("content and ignore choose the text", async () => {
  const { read, report } = await builtSite(SITE, { content: ".text", ignore: [".ad"] });
  expect(read("a/b.md")).toMatch(/\)\n\nHoneycomb\.\n$/);
  expect(report.warnings).toMatchObject([{ code: "content-not-found", files: ["index.html"] }]);
});

test("a dry run writes nothing, and reports what the real one then does", async () => {
  const dir = writeFiles(SITE);
  for (const options of [{}, { twins: false }]) {
    const before = readFiles(dir);
    const report = await build({ dir, ...options, dryRun: true });
    expect(readFiles(dir)).toEqual(before);
    expect(await build({ dir, ...options })).toEqual({ ...report, dryRun: false });
  }
});

test.each([
  [{ "_config.yml": "" }, false],
  [{ "_posts/2024-01-01-a.md": "" }, false],
  [{ "about.md": "---\ntitle: About\n---\n" }, false],
  [{ "index.html": "---\nlayout: home\n---\n<p>Home</p>" }, false],
  [
    {
      "index.md": "---\ntitle: A copy beside its page\n---\n",
      "README.md": "# Read me",
      "_static/a.css": "",
    },
    true,
  ],
])("beside %j, .nojekyll is written: %s", async (files, isWritten) => {
  expect(".nojekyll" in readFiles((await builtSite({ ...SITE, ...files })).dir)).toBe(isWritten);
});

test("progress counts each stage up to its total", async () => {
  const steps = [];
  await builtSite(manyPages(1), {
    onProgress: ({ stage, done, total }) => steps.push(`${stage} ${done}/${total}`),
  });
  expect(steps).toEqual(["reading 1/2", "reading 2/2", "writing 1/2", "writing 2/2"]);
});

describe("a wrong option is one sentence, and nothing is written", () => {
  test.each([
    [{ exclud: "a" }, 'There is no option "exclud"; did you mean "exclude"?'],
    [{ site: "example.com" }, '"site" must be a full URL'],
    [{ base: "https://example.com/" }, '"base" must be a path'],
    [{ base: "../up" }, '"base" must be a path'],
    [{ twins: "no" }, '"twins" must be true or false, not "no"'],
    [{ exclude: /drafts/ }, "must be a glob or a list of globs, not /drafts/"],
    [{ threads: Number.NaN }, "not NaN"],
    [{ preset: "wiki" }, 'one of "auto", "docs", "blog"'],
    [{ prefix: "ä b" }, "ASCII letters"],
    [{ content: "div[" }, "a valid CSS selector"],
    [{ originTrial: '"><b>' }, "as Chrome issued it"],
    [{ versions: [null] }, '"versions" must be a list such as'],
    [{ versions: [{ name: "1", path: "/", state: "hidden" }] }, 'did you mean "status"?'],
    [{ versions: [{ name: "1", path: "/", status: "old" }] }, '"status" must be one of'],
    [{ tools: ["get_pages"] }, "choose from get_page,"],
    [{ tools: ["undefined_get_page"] }, "which this site does not have"],
    [{ dir: undefined }, '"dir" is missing'],
  ])("%o", async (options, message) => {
    const dir = writeFiles(SITE);
    const error = await build({ dir, ...options }).catch((error) => error);
    expect(error.message).toContain(message);
    expect(error.message).not.toContain("\n");
    expect(readFiles(dir)).toEqual(SITE);
  });
});
