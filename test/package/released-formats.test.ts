// One site as each release built it, less its scripts. They must open in every later release, so never rebuild them.
import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { build, clean, openSite } from "../../src/index.ts";
import { readFiles, tempDir } from "../support/site.ts";

const ROOT = "https://example.com/docs/";

describe.each(["format-1", "format-2", "format-3"])("%s", async (name) => {
  const fixture = fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
  const { call } = await openSite(fixture);

  test.each([
    [{ query: "How do I stop the cache from filling my disk?" }, "guide/expiry.html#size-limit"],
    [{ query: "Shelf.forget" }, "reference/api.html#Shelf.forget"],
    [{ query: "rotaet keys" }, "guide/encryption.html#rotate-keys"],
    [{ query: "zebra", alternatives: ["rotate keys"] }, "guide/encryption.html#rotate-keys"],
    [{ query: "rotate keys", within: "/docs/guide/" }, "guide/encryption.html#rotate-keys"],
    [{ query: "保存期間" }, "ja/"],
    [{ query: "sweeper", version: "1" }, "v1/expiry.html#sweeper"],
  ])("searching %j", async (input, path) => {
    expect((await call("search_documentation", input)).results[0].url).toBe(ROOT + path);
  });

  test("every page is listed and can be read", async () => {
    const { pages } = await call("list_pages");
    expect(pages).toHaveLength(9);
    expect(await call("get_site_info")).toMatchObject({
      title: "Larder",
      pageCount: 9,
      languages: ["en", "ja"],
    });
    for (const { url, title } of pages)
      expect((await call("get_page", { url })).content).toContain(`# ${title}\n`);
    const { content } = await call("get_page", { url: "/docs/reference/api.html#options" });
    expect(content).toMatch(/^## Options\n.*\[expires\]\(\/docs\/guide\/expiry\.html#time-to-live\)/s);
  });

  test("the posts are listed, found and read", async () => {
    const { posts } = await call("list_posts", { tag: "release" });
    expect(posts.map(({ abbrlink }) => abbrlink)).toEqual(["encrypted-shelves", "hello-larder"]);
    expect((await call("get_post", { id: "encrypted" })).post).toEqual(posts[0]);
    expect((await call("search_posts", { keyword: "encrypted" })).posts[0].abbrlink).toBe(
      "encrypted-shelves",
    );
    expect((await call("read_post", { id: "hello-larder" })).markdown).toContain(posts[1].title);
    expect((await call("random_post")).ok).toBe(true);
    expect((await call("site_info")).postCount).toBe(3);
  });

  test("its files are still known as ours", async () => {
    const dir = tempDir();
    cpSync(fixture, dir, { recursive: true });
    expect((await build({ dir })).notices.map(({ code }) => code)).toEqual(["preset-detected"]);
    await clean({ dir });
    expect(Object.keys(readFiles(dir)).filter((path) => !path.endsWith(".html"))).toEqual([]);
  });
});
