import { cpSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { REAL_SITES, realSite } from "../../scripts/real-sites.js";
import { build, openSite } from "../../src/index.ts";
import { describeInBrowser, launch, openPolyfilledTab, openTab } from "../support/browser.ts";
import { sitehand } from "../support/cli.ts";
import { readFiles, tempDir, writtenText } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

const SITES = "../shared/sites";
const expectedOf = (generator) => JSON.parse(readFileSync(`${SITES}/${generator}/expected.json`, "utf8"));
const pathOf = (url) => new URL(url, "https://example.com").pathname;

function copyOf(generator) {
  const dir = tempDir();
  cpSync(`${SITES}/${generator}/site`, dir, { recursive: true });
  return dir;
}

describe.each(["hugo", "hexo", "jekyll", "eleventy"])("the %s blog, with no options", (generator) => {
  const expected = expectedOf(generator);
  const dir = copyOf(generator);
  let report;
  let site;
  beforeAll(async () => {
    report = await build({ dir });
    site = await openSite(dir);
  });

  test("lists exactly its posts, in order", async () => {
    const { posts } = await site.call("list_posts");
    expect(report.preset).toBe("blog");
    expect(
      posts.map(({ url, title, date, tags, categories }) => ({
        url: pathOf(url),
        title,
        date: date.slice(0, 10),
        tags: tags.toSorted(),
        categories,
      })),
    ).toEqual(expected.posts.map((post) => ({ ...post, tags: post.tags.toSorted() })));
    expect(JSON.parse(readFileSync(`${dir}/api/posts.json`, "utf8"))).toEqual(posts);
  });

  test("publishes its pages and no listing", () => {
    expect(report.pages.map(({ file }) => file).sort()).toEqual(
      expected.pages.map(({ file }) => file).sort(),
    );
  });

  test("gives nothing of the private post away", () => {
    expect(writtenText(dir)).not.toMatch(/quokkasecret|Private notes|私人笔记|\/secret/);
  });

  test("comes out the same on both sides of the date line", async () => {
    for (const TZ of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
      const other = copyOf(generator);
      expect((await sitehand([other], { env: { ...process.env, TZ } })).code).toBe(0);
      expect(readFiles(other)).toEqual(readFiles(dir));
    }
  });
});

test.each(["docusaurus", "mkdocs-material", "sphinx", "starlight", "vitepress"])(
  "%s is docs",
  async (generator) => {
    const dir = copyOf(generator);
    expect((await build({ dir })).preset).toBe("docs");
    expect(writtenText(dir)).not.toContain("quokkasecret");
  },
);

test.each(Object.keys(REAL_SITES))("the real %s site is docs", async (name) => {
  expect((await build({ dir: realSite(name), dryRun: true, search: false })).preset).toBe("docs");
});

describeInBrowser.each([
  { flags: [], webmcp: true },
  { flags: ["--polyfill"], webmcp: false },
])("the hexo blog with a prefix and $flags", ({ flags, webmcp }) => {
  let browser;
  let host;
  beforeAll(async () => {
    const dir = copyOf("hexo");
    await sitehand([dir, "--prefix", "stalux", ...flags]);
    // The policy also keeps the theme from asking another host for its fonts.
    const headers = { "Content-Security-Policy": "default-src 'self'" };
    [host, browser] = await Promise.all([staticHost(dir, { headers }), launch({ webmcp })]);
  });
  afterAll(() => Promise.all([browser.close(), host.close()]));

  const open = (path) => (webmcp ? openTab : openPolyfilledTab)(browser, host.url + path);

  test("offers seven tools in Chinese", async () => {
    const tools = await (await open("")).tools();
    expect(tools.map(({ name }) => name).sort()).toEqual(
      "current_post get_post list_posts random_post read_post search_posts site_info"
        .split(" ")
        .map((name) => `stalux_${name}`),
    );
    for (const { description } of tools) expect(description).toMatch(/卵石日记.*\p{sc=Han}{4}/u);
  });

  test("follows a soft navigation", async () => {
    const tab = await open("2024/05/19/night-tide/");
    expect((await tab.call("stalux_current_post")).post.title).toBe("夜里数石子");
    await tab.page.evaluate(() => history.pushState({}, "", "/2024/08/27/新筛子/"));
    const { post } = await tab.call("stalux_current_post");
    expect((await tab.call("stalux_read_post", { id: post.abbrlink })).markdown).toContain("落叶松");
    await tab.page.evaluate(() => history.pushState({}, "", "/archives/"));
    expect((await tab.call("stalux_current_post")).code).toBe("NOT_ON_POST_PAGE");
  });
});
