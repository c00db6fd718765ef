import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { post } from "../support/blog.ts";
import { builtSite, DRAFT, NOINDEX, page, writtenText } from "../support/site.ts";

const SEARCHABLE = '<meta name="sitehand:searchable" content="true">';
const about = (word, head = "") => page(`On ${word}`, `<p>The ${word} lives here.</p>`, { head });

describe("which pages agents see", () => {
  // File, its word, and whether it is searched and listed, in llms*.txt, and readable.
  const TABLE = [
    ["plain.html", "badger", true, true, true],
    ["search.html", "ferret", true, true, true],
    ["noindex.html", "gecko", false, false, false, NOINDEX],
    ["none.html", "heron", false, false, false, '<META NAME="Robots" CONTENT="None">'],
    ["searchable.html", "impala", true, false, true, NOINDEX + SEARCHABLE],
    ["old/a.html", "jackal", false, false, true],
    ["next/a.html", "koala", false, false, false, SEARCHABLE],
    ["draft.html", "lemur", false, false, false, DRAFT + SEARCHABLE],
    ["internal/a.html", "marmot", false, false, false],
    ["404.html", "newt", false, false, false],
  ];
  let site;
  beforeAll(async () => {
    const files = Object.fromEntries(TABLE.map(([file, word, , , , head]) => [file, about(word, head)]));
    site = await builtSite(
      {
        ...files,
        "index.html": page("Home", "<p>Welcome.</p>"),
        "moved.html": about("ocelot", '<meta http-equiv="refresh" content="0;url=plain.html">'),
      },
      {
        exclude: "internal",
        versions: [
          { name: "2", path: "/" },
          { name: "1", path: "/old/", status: "deprecated" },
          { name: "unreleased", path: "/next/", status: "hidden" },
        ],
      },
    );
  });

  test.each(TABLE)("%s", async (file, word, searched, inLlms, readable) => {
    const { dir, call, search, read } = site;
    const twin = file.replace(".html", ".md");
    expect(await search(word)).toEqual(searched ? [`/${file}`] : []);
    expect((await call("list_pages")).pages.some(({ url }) => url === `/${file}`)).toBe(searched);
    for (const name of ["llms.txt", "llms-full.txt"]) expect(read(name).includes(word)).toBe(inLlms);
    expect(existsSync(join(dir, twin))).toBe(readable);
    expect((await call("get_page", { url: file })).error?.code).toBe(readable ? undefined : "not_found");
    if (!readable) expect(writtenText(dir)).not.toMatch(new RegExp(`${word}|\\b${file}|\\b${twin}`, "i"));
  });

  test("a redirect stub reads as its target, and none of its own text is taken", async () => {
    const { dir, call, search } = site;
    expect(await call("get_page", { url: "moved.html" })).toMatchObject({ url: "/plain.html" });
    expect(await search("ocelot")).toEqual([]);
    expect(writtenText(dir)).not.toMatch(/ocelot|moved\.md/i);
  });

  test("a deprecated version answers when it is named, and a hidden one never", async () => {
    const { search, call, dir, read } = site;
    expect(await search("jackal", { version: "1" })).toEqual(["/old/a.html"]);
    expect((await call("list_pages", { version: "1" })).pages).toMatchObject([{ version: "1" }]);
    expect((await call("list_pages", { version: "unannounced" })).error.code).toBe("invalid_input");
    expect(writtenText(dir) + read("index.html")).not.toContain("unannounced");
  });

  test("the report gives each reason", () => {
    expect(Object.fromEntries(site.report.leftOut.map(({ file, reason }) => [file, reason]))).toEqual({
      "404.html": "not-found",
      "draft.html": "draft",
      "internal/a.html": "excluded",
      "moved.html": "redirect",
      "next/a.html": "hidden-version",
      "noindex.html": "noindex",
      "none.html": "noindex",
    });
  });
});

test("a deprecated version is in none of a blog's lists, and versioned pages are docs", async () => {
  const versions = [
    { name: "1", path: "/v1/", status: "deprecated" },
    { name: "2", path: "/v2/" },
  ];
  const { call, read, report } = await builtSite(
    {
      "v1/a.html": about("ant"),
      "v2/a.html": about("bee"),
      "v1/blog/old.html": post("Old", "2020-01-01"),
      "blog/new.html": post("New", "2021-01-01"),
    },
    { versions },
  );
  expect(report.preset).toBe("both");
  expect((await call("list_posts")).posts).toMatchObject([{ title: "New" }]);
  expect(JSON.parse(read("api/posts.json"))).toHaveLength(1);
  expect(await call("site_info")).toMatchObject({ postCount: 1, pages: [{ url: "/v2/a.html" }] });
  expect((await call("read_post", { id: "/v1/blog/old.html" })).ok).toBe(true);
});

test("a link to another site stays, though a private page has the same path", async () => {
  const { read } = await builtSite({
    "a.html": page("Ants", '<ul><li><a href="https://other.test/b.html">On walrus</a></ul>'),
    "b.html": about("walrus", NOINDEX),
  });
  expect(read("a.md")).toContain("[On walrus](https://other.test/b.html)");
});

test("a private home page does not name or describe the site", async () => {
  const head = `${DRAFT}<meta name="description" content="Codename walrus"><meta property="og:site_name" content="Walrus">`;
  const { dir, read } = await builtSite({
    "index.html": page("Walrus", "", { head }),
    "a.html": about("ant"),
  });
  expect(writtenText(dir) + read("a.html")).not.toMatch(/walrus/i);
});

test.each([
  [{ exclude: "a" }, ["(b)/x.html", "ab.html", "é.html"]],
  [{ exclude: ["/a/**", "./ab.html"] }, ["(b)/x.html", "é.html"]],
  [{ exclude: "**/x.html" }, ["a/deep/y.html", "ab.html", "é.html"]],
  [{ exclude: ["(b)/", "%C3%A9.html", "a/*"] }, ["ab.html"]],
  [{ exclude: ["a/**", "!a/deep"] }, ["(b)/x.html", "a/deep/y.html", "ab.html", "é.html"]],
  [{ exclude: "/docs/a/", base: "/docs/" }, ["(b)/x.html", "ab.html", "é.html"]],
  [{ include: "a/", exclude: "a/deep" }, ["a/x.html"]],
  [{ include: "*.html" }, ["ab.html", "é.html"]],
  [{ include: "!{a,ab.html}" }, ["(b)/x.html", "é.html"]],
])("%j publishes %j", async (options, published) => {
  const files = ["a/x.html", "a/deep/y.html", "ab.html", "(b)/x.html", "é.html"];
  const { report } = await builtSite(Object.fromEntries(files.map((file) => [file, about("ant")])), options);
  expect(report.pages.map(({ file }) => file).sort()).toEqual(published);
});

test("a pattern that matches no page is pointed out", async () => {
  const options = {
    exclude: ["dist/a.html", "b.html"],
    versions: [{ name: "1", path: "/v1/", status: "hidden" }],
  };
  const { report } = await builtSite({ "a.html": about("ant"), "b.html": about("bee") }, options);
  expect(
    report.notices.filter(({ code }) => code === "pattern-unmatched").map(({ message }) => message),
  ).toEqual([expect.stringContaining('"dist/a.html"'), expect.stringContaining('"/v1/"')]);
});
