import { readdirSync, rmSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { build, openSite } from "../../src/index.ts";
import { post } from "../support/blog.ts";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { builtSite, page, writeFiles, writtenText } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

const BLOG = {
  "index.html": page(
    "Crumb",
    '<ul><li><a href="/posts/rye/">Rye bread</a><li><a href="/posts/plan/">Bakery plan</a></ul>',
    {
      head: '<meta name="description" content="Notes from a home oven.">',
    },
  ),
  "about/index.html": page("About", "<p>I bake rye on Sundays.</p>"),
  "posts/starter/index.html": post("Feeding a starter", "2021-02-03T08:00:00+01:00", {
    tags: ["Wild Yeast"],
    categories: ["basics"],
    body: "<p>Discard half, then add flour and water.</p>",
  }),
  "posts/rye/index.html": post("Rye bread", "2021-06-10", {
    tags: ["Wild Yeast", "loaves"],
    categories: ["recipes"],
    body: `<p>Caraway gives the flavour.</p><h2 id="bake">Baking</h2><p>${"Caraway and steam. ".repeat(900)}</p>`,
  }),
  "posts/馒头/index.html": post("馒头", "2022-01-05", {
    tags: ["C++", "steamed"],
    body: "<p>蒸十五分钟 with a lid。</p>",
  }),
  "posts/plan/index.html": post("Bakery plan", "2023-01-01", {
    tags: ["capybara"],
    head: '<meta name="robots" content="noindex">',
  }),
};

let blog;
beforeAll(async () => {
  blog = await builtSite(BLOG, { site: "https://example.com/" });
});
const ids = async (name, input) => (await blog.call(name, input)).posts.map(({ abbrlink }) => abbrlink);

describe("list_posts", () => {
  test("gives posts newest first, as api/posts.json does", async () => {
    const { posts, ...rest } = await blog.call("list_posts");
    expect(rest).toEqual({ ok: true, page: 1, pageSize: 10, total: 3, totalPages: 1, clamped: false });
    expect(posts.map(({ abbrlink, wordCount }) => [abbrlink, wordCount])).toEqual([
      ["馒头", 8],
      ["rye", 2705],
      ["starter", 7],
    ]);
    expect(posts[2]).toEqual({
      title: "Feeding a starter",
      abbrlink: "starter",
      url: "https://example.com/posts/starter/",
      tags: ["Wild Yeast"],
      categories: ["basics"],
      wordCount: 7,
      date: "2021-02-03T08:00:00+01:00",
      desc: "Discard half, then add flour and water.",
    });
    expect(JSON.parse(blog.read("api/posts.json"))).toEqual(posts);
  });

  test("clamps a page past the end", async () => {
    expect(await blog.call("list_posts", { page: 9, pageSize: 2 })).toMatchObject({
      page: 2,
      totalPages: 2,
      clamped: true,
      posts: [{ abbrlink: "starter" }],
    });
  });

  test("finds the newest post with a tag in one call, however the tag is spelt", async () => {
    for (const tag of ["Wild Yeast", "wild-yeast", "#WILD_YEAST"])
      expect(await ids("list_posts", { tag })).toEqual(["rye", "starter"]);
    expect(await ids("list_posts", { tag: "wild yeast", category: "basics" })).toEqual(["starter"]);
    for (const tag of ["C", "__proto__"]) expect(await ids("list_posts", { tag })).toEqual([]);
  });

  test("offers the nearest tags for an unknown one", async () => {
    const reply = await blog.call("list_posts", { tag: "loave" });
    expect(reply).toMatchObject({ ok: true, total: 0, page: 1, clamped: false });
    expect(reply.nearestTags[0]).toBe("loaves");
  });
});

describe("get_post", () => {
  test.each([
    "rye",
    "/posts/rye",
    "https://example.com/posts/rye/index.html#bake",
    "posts/rye/index.md",
    "RYE BREAD",
    "bread rye",
    "brea",
  ])("takes %s", async (id) => expect((await blog.call("get_post", { id })).post.title).toBe("Rye bread"));

  test("takes an id that is percent-encoded", async () => {
    expect((await blog.call("get_post", { id: encodeURI("馒头") })).post.abbrlink).toBe("馒头");
  });

  test.each(["get_post", "read_post"])("%s offers the nearest titles, and no private one", async (name) => {
    expect(await blog.call(name, { id: "feding-a-startr" })).toEqual({
      ok: false,
      code: "NOT_FOUND",
      message: expect.stringContaining('Nearest: "Feeding a starter" (starter)'),
    });
    for (const id of ["plan", "/posts/plan/", "https://example.org/posts/rye/"])
      expect(await blog.call(name, { id })).toMatchObject({
        code: "NOT_FOUND",
        message: expect.not.stringContaining("Bakery"),
      });
  });
});

test("random_post reaches every post", async () => {
  const seen = new Set();
  for (let tries = 0; tries < 200 && seen.size < 3; tries++)
    seen.add((await blog.call("random_post")).post.abbrlink);
  expect([...seen].sort()).toEqual(["rye", "starter", "馒头"]);
});

describe("search_posts", () => {
  test("finds which post mentions a word in one call, once, with a short excerpt", async () => {
    const { posts, ...rest } = await blog.call("search_posts", { keyword: "caraway" });
    expect(rest).toEqual({ ok: true, keyword: "caraway", count: 1, fullText: true });
    expect(posts[0].url).toBe("https://example.com/posts/rye/");
    expect(posts[0].excerpt).toMatch(/^(?=.*Caraway).{1,240}$/s);
  });

  test.each([
    ["feeding", ["starter"]],
    ["yeast", ["rye", "starter"]],
    ["basics", ["starter"]],
    ["十五分钟", ["馒头"]],
    ["Sundays", []],
    ["capybara", []],
  ])("%s finds %j", async (keyword, expected) =>
    expect(await ids("search_posts", { keyword })).toEqual(expected),
  );

  test("answers from titles and tags when only the index is gone", async () => {
    const { dir, call } = await builtSite(BLOG);
    for (const file of readdirSync(`${dir}/sitehand`, { recursive: true }))
      if (/\.bin$/.test(file) && !/\/(?:post|pages-|blog)/.test(file)) rmSync(`${dir}/sitehand/${file}`);
    for (const keyword of ["bread", "loaves"])
      expect(await call("search_posts", { keyword })).toMatchObject({
        fullText: false,
        posts: [{ abbrlink: "rye" }],
      });
  });
});

describe("read_post", () => {
  test("pages through the whole twin", async () => {
    const first = await blog.call("read_post", { id: "rye" });
    const second = await blog.call("read_post", {
      id: first.url,
      maxChars: 50_000,
      offset: first.nextOffset,
    });
    expect(first).toMatchObject({ abbrlink: "rye", format: "text/markdown", offset: 0, truncated: true });
    expect(first.markdown.length + second.markdown.length).toBe(first.totalChars);
    expect(second).not.toHaveProperty("nextOffset");
  });

  test("takes a title that a miss offered, but no mere keyword", async () => {
    expect((await blog.call("read_post", { id: "Feeding a starter" })).abbrlink).toBe("starter");
    expect((await blog.call("read_post", { id: "Feeding" })).code).toBe("NOT_FOUND");
  });

  test("takes an abbrlink that looks percent-encoded", async () => {
    const { call } = await builtSite({ "posts/a%20b.html": post("Escapes", "2020-01-01") });
    const [{ abbrlink }] = (await call("list_posts")).posts;
    expect((await call("read_post", { id: abbrlink })).abbrlink).toBe("a%20b");
  });

  test("reads a plain page by its URL", async () => {
    const reply = await blog.call("read_post", { id: "/about/#comments" });
    expect(reply.markdown).toContain("Sundays");
    expect(reply).not.toHaveProperty("abbrlink");
  });

  test("says when the text is gone", async () => {
    const { dir, call } = await builtSite(BLOG);
    rmSync(`${dir}/posts/rye/index.md`);
    expect((await call("read_post", { id: "rye" })).code).toBe("CONTENT_UNAVAILABLE");
  });
});

test("site_info has the home page's description, though that page is a listing", async () => {
  expect(await blog.call("site_info")).toEqual({
    ok: true,
    title: "Crumb",
    url: "https://example.com/",
    description: "Notes from a home oven.",
    lang: "en",
    postCount: 3,
    tags: ["Wild Yeast", "C++", "steamed", "loaves"],
    categories: ["recipes", "basics"],
    pages: [{ title: "About", url: "https://example.com/about/" }],
    llms: "https://example.com/llms.txt",
    llmsFull: "https://example.com/llms-full.txt",
  });
});

test.each([
  ["list_posts", { page: 0 }],
  ["list_posts", { pageSize: 51 }],
  ["get_post", { id: " " }],
  ["search_posts", { query: "rye" }],
  ["random_post", { seed: 1 }],
])("%s refuses %j", async (name, input) => {
  expect(await blog.call(name, input)).toMatchObject({ ok: false, code: "BAD_INPUT" });
});

test("nothing of a private post is written", () => {
  expect(writtenText(blog.dir)).not.toMatch(/Bakery plan|capybara|posts\/plan/);
});

test("the owner's api/posts.json is kept, and the tools do without it", async () => {
  const { read, call, report } = await builtSite({ ...BLOG, "api/posts.json": "{}" });
  expect(read("api/posts.json")).toBe("{}");
  expect(report.notices.find(({ code }) => code === "file-kept").files).toEqual(["api/posts.json"]);
  expect((await call("list_posts")).total).toBe(3);
});

test("prefix and tools rename and narrow the set", async () => {
  const { site } = await builtSite(BLOG, { prefix: "oven", tools: ["list_posts", "oven_read_post"] });
  expect(site.tools.map(({ name }) => name)).toEqual(["oven_list_posts", "oven_read_post"]);
  expect(site.tools[0].description).toContain("oven_read_post");
  expect(site.tools[0].description).not.toContain("search_posts");
});

test("a newer post with the same slug takes another id", async () => {
  const { call } = await builtSite({ ...BLOG, "posts/2024/rye.html": post("Rye again", "2024-01-01") });
  const [newest] = (await call("list_posts")).posts;
  expect(newest.abbrlink).toMatch(/^rye-\w{4}$/);
  expect((await call("get_post", { id: newest.abbrlink })).post).toEqual(newest);
  expect((await call("get_post", { id: "rye" })).post.title).toBe("Rye bread");
});

test("a blog with no posts yet answers every tool", async () => {
  const { call } = await builtSite({ "index.html": page("Soon", "<p>Nothing yet.</p>") }, { preset: "blog" });
  expect(await call("list_posts")).toMatchObject({ total: 0, posts: [] });
  expect(await call("search_posts", { keyword: "nothing" })).toMatchObject({ count: 0 });
  expect(await call("site_info")).toMatchObject({ description: "", postCount: 0 });
  expect((await call("random_post")).code).toBe("NOT_FOUND");
  expect((await call("get_post", { id: "x" })).code).toBe("NOT_FOUND");
});

test("no default reply passes 8,000 characters, whatever the posts hold", async () => {
  const long = (seed) => `${seed} ${'"quoted" '.repeat(60)}`;
  const files = Array.from({ length: 12 }, (_, index) => [
    `posts/${"长".repeat(60)}${index}.html`,
    post(long(index), "2020-01-01", {
      tags: Array.from({ length: 200 }, (_, tag) => `tag ${index} ${tag}`),
      categories: Array.from({ length: 50 }, (_, category) => `category-${index}-${category}`),
    }),
  ]);
  const { call } = await builtSite(Object.fromEntries(files));
  expect((await call("list_posts")).posts).toHaveLength(10);
  for (const [name, input] of [["list_posts"], ["site_info"], ["search_posts", { keyword: "quoted" }]])
    expect(JSON.stringify(await call(name, input)).length, name).toBeLessThanOrEqual(8000);
});

test("the tools that give only metadata load no index and no Markdown", async () => {
  const host = await staticHost(blog.dir);
  const { call } = await openSite(host.url);
  for (const [name, input] of [
    ["list_posts", { tag: "loaves" }],
    ["get_post", { id: "bread" }],
    ["random_post"],
    ["site_info"],
  ])
    expect((await call(name, input)).ok).toBe(true);
  await host.close();
  expect(host.requests.filter(({ path }) => !/\/(?:manifest|post|pages-|blog)[^/]*$/.test(path))).toEqual([]);
});

describeInBrowser("in a browser", () => {
  let browser;
  let host;
  beforeAll(async () => {
    [host, browser] = await Promise.all([staticHost((await builtSite(BLOG)).dir), launch()]);
  });
  afterAll(() => Promise.all([browser.close(), host.close()]));

  test("the open post is read in two calls, and follows the address bar", async () => {
    const tab = await openTab(browser, `${host.url}posts/starter/`);
    const current = await tab.call("current_post");
    expect((await tab.call("read_post", { id: current.post.abbrlink })).markdown).toContain("Discard half");
    for (const [path, advice] of [
      ["/about/", "read_post"],
      ["/", "list_posts"],
    ]) {
      await tab.page.evaluate((path) => history.pushState({}, "", path), path);
      expect(await tab.call("current_post")).toMatchObject({
        code: "NOT_ON_POST_PAGE",
        message: expect.stringContaining(advice),
      });
    }
  });

  test("after a redeploy a search moves to the new index, and does not do without one", async () => {
    const tab = await openTab(browser, host.url);
    await tab.call("list_posts", { tag: "loaves" });
    await tab.call("get_post", { id: "bread" });
    writeFiles({ "posts/spelt.html": post("Spelt", "2024-01-01") }, host.dir);
    await build({ dir: host.dir });
    expect(await tab.call("search_posts", { keyword: "spelt" })).toMatchObject({ fullText: true, count: 1 });
  });
});
