import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { largeBlog } from "../support/large-blog.ts";
import { builtSite } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

describeInBrowser.each(["en", "zh"])("a blog of 5,000 posts in %s", (lang) => {
  const { posts, files } = largeBlog(5000, lang);
  let blog;
  let browser;
  let host;
  beforeAll(async () => {
    blog = await builtSite(files);
    [host, browser] = await Promise.all([staticHost(blog.dir), launch()]);
  }, 600_000);
  afterAll(() => Promise.all([browser.close(), host.close()]));

  test("every page of a filtered list has the right posts", async () => {
    for (const tag of [undefined, "tag0", "tag20", "tag900"]) {
      for (const category of [undefined, "category0", "category19"]) {
        const wanted = posts.filter(
          (post) => (!tag || post.tags.includes(tag)) && (!category || post.categories.includes(category)),
        );
        const listed = [];
        for (let page = 1, last = 1; page <= last; page++) {
          const reply = await blog.call("list_posts", { tag, category, page, pageSize: 47 });
          listed.push(...reply.posts.map(({ abbrlink }) => abbrlink));
          last = reply.totalPages;
        }
        expect(listed).toEqual(wanted.map(({ id }) => id));
      }
    }
  });

  test("a post is found by its id and by its title", async () => {
    for (const { id, title } of posts.filter((_, index) => index % 97 === 0))
      for (const name of [id, title])
        expect((await blog.call("get_post", { id: name })).post.abbrlink).toBe(id);
  });

  test("its post data takes at most 140 files", () => {
    const names = readdirSync(`${blog.dir}/sitehand`, { recursive: true });
    expect(names.filter((name) => /\/(?:post|blog)/.test(name)).length).toBeLessThanOrEqual(140);
  });

  test.each([
    ["list_posts", {}],
    ["list_posts", { page: 9999, pageSize: 50 }],
    ["list_posts", { tag: "tag20", pageSize: 50, page: 2 }],
    ["list_posts", { tag: "tag3", category: "category5", pageSize: 50 }],
    ["list_posts", { tag: "nothing", category: "category0" }],
    ["get_post", { id: posts[4000].id }],
    ["get_post", { id: posts[3000].title }],
    ["get_post", { id: "no such post" }],
    ["current_post", {}],
  ])("a first call of %s with %j loads at most 150 KB, code included", async (name, input) => {
    host.requests.length = 0;
    const tab = await openTab(browser, `${host.url}posts/${posts[2500].id}.html`);
    expect((await tab.call(name, input)).code ?? "NOT_FOUND").toBe("NOT_FOUND");
    const ours = host.requests.filter(({ path }) => path.startsWith("/sitehand/"));
    const bytes = ours.reduce((sum, { body }) => sum + gzipSync(body).length, 0);
    console.log(`${lang} ${name} ${JSON.stringify(input)}: ${bytes} bytes`);
    expect(bytes).toBeLessThanOrEqual(150_000);
  });
});
