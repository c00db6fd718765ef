// What an owner adds to a site's HTML pages: `documents` and `records`.
import { describe, expect, test } from "vitest";
import { build, clean } from "../../src/index.ts";
import { builtSite, NOINDEX, page, readFiles, writeFiles, writtenText } from "../support/site.ts";

const HOME = { "index.html": page("Kiln", '<p>See <a href="notes/glaze.md">the notes</a>.</p>') };

describe("documents", () => {
  const FILES = { ...HOME, "notes/glaze.md": "# Glaze notes\n\n## Tenmoku\n\nIt breaks to rust.\n" };

  test("are published only when they are named", async () => {
    expect(await (await builtSite(FILES)).search("tenmoku")).toEqual([]);
    const { search, read, report } = await builtSite(FILES, { documents: "notes" });
    expect(await search("tenmoku")).toEqual(["/notes/glaze.md#tenmoku"]);
    expect(read("llms.txt")).toContain("[Glaze notes](notes/glaze.md)");
    expect(report.warnings).toEqual([]);
  });

  test("never take in our own twins, and clean gives the folder back", async () => {
    const dir = writeFiles({ ...FILES, "tips.mdx": "# Tips\n\nWax the foot." });
    const before = readFiles(dir);
    const options = { dir, documents: ["**/*.md", "*.mdx"] };
    const { pages } = await build(options);
    expect(pages.map(({ file }) => file)).toEqual(["index.html", "notes/glaze.md", "tips.mdx"]);
    expect(await build(options)).toMatchObject({ pages, written: [] });
    await clean({ dir });
    expect(readFiles(dir)).toEqual(before);
  });

  test.each([
    ["exclude", {}, { exclude: "staff" }],
    ["include", {}, { include: "index.html" }],
    ["robots.txt", { "robots.txt": "User-agent: *\nDisallow: /staff/" }, {}],
    ["a password", { _headers: "/staff/*\n  Basic-Auth: a:b" }, {}],
    [
      "a private page that it is the Markdown of",
      { "staff/pay.html": page("Pay", "<p>x</p>", { head: NOINDEX }) },
      {},
    ],
  ])("are kept back by %s", async (_, files, options) => {
    const { dir } = await builtSite(
      { ...HOME, "staff/pay.md": "# Pay\n\nquokkasecret", ...files },
      { documents: "**/*.md", ...options },
    );
    expect(writtenText(dir).replace("# Pay\n\nquokkasecret", "")).not.toContain("quokkasecret");
  });

  test.each(["noindex: true", "robots: noindex, follow", "unlisted: true"])(
    "are kept back by %s",
    async (line) => {
      const files = { ...HOME, "pay.md": `---\n${line}\n---\n# Pay\n\nWages.` };
      const { report } = await builtSite(files, { documents: "*.md" });
      expect(report.leftOut).toMatchObject([{ file: "pay.md", reason: "noindex" }]);
    },
  );

  test("are kept back if a private page links to them as its Markdown", async () => {
    const head = `${NOINDEX}<link rel="alternate" type="text/markdown" href="raw/7.md">`;
    const files = { ...HOME, "pay.html": page("Pay", "<p>x</p>", { head }), "raw/7.md": "Wages." };
    const { report } = await builtSite(files, { documents: "raw" });
    expect(report.pages.map(({ file }) => file)).toEqual(["index.html"]);
  });

  test("that are missing or broken are warnings with the cause", async () => {
    const { report } = await builtSite({ ...HOME, "a.pdf": "no PDF" }, { documents: ["*.pdf", "manuals"] });
    expect(report.warnings.map(({ code, files }) => [code, files])).toEqual([
      ["source-unreadable", ["manuals"]],
      ["source-unreadable", ["a.pdf"]],
    ]);
  });
});

test("front matter keeps back a record, and a Docsify page with what only that links to", async () => {
  const draft = (text) => `---\ndraft: true\n---\n${text}`;
  const { report, read } = await builtSite(
    {
      "index.html": '<div id="app"></div><script>window.$docsify = {}</script>',
      "README.md": "# Kiln\n\nSee [more](raku.md).",
      "raku.md": draft("quokkasecret [next](pit.md)"),
      "pit.md": "quokkasecret",
    },
    { records: [{ url: "/pay/", title: "Pay", content: draft("quokkasecret") }] },
  );
  expect(report.leftOut).toMatchObject(
    ["pay/index.html", "raku.md"].map((file) => ({ file, reason: "draft" })),
  );
  expect(read("llms-full.txt")).not.toContain("quokkasecret");
});

describe("records", () => {
  const record = (url, title, content) => ({ url, title, content });

  test("are pages at their URLs, with twins", async () => {
    const { search, call, read } = await builtSite(HOME, {
      site: "https://example.com/shop/",
      records: [
        record(
          "https://example.com/shop/clay/",
          "Clay <1 kg>",
          "# Clay <1 kg>\n\n## Grog\n\nSee [item](../item?id=7).",
        ),
        record("item?id=7", "Stilts", "They hold a glazed pot."),
        { ...record("/shop/item?id=8", "Kegel", "Sie zeigen die Hitze."), lang: "de" },
      ],
    });
    expect(await search("grog")).toEqual(["https://example.com/shop/clay/#grog"]);
    expect(await search("glazed pot")).toEqual(["https://example.com/shop/item?id=7"]);
    expect(await search("hitze", { lang: "de" })).toEqual(["https://example.com/shop/item?id=8"]);
    expect((await call("get_page", { url: "/shop/item?id=7" })).content).toContain("They hold a glazed pot.");
    expect(read("clay/index.md")).toMatch(
      /^# Clay \\?<1 kg>\n\n> .*\n\n## Grog\n\nSee \[item\]\(\S+\/shop\/item\?id=7\)\.\n$/,
    );
  });

  test("at a page's address follow its text, and a fragment makes a section", async () => {
    const { search, read } = await builtSite(
      { ...HOME, "faq.html": page("Questions", "<p>Ask us.</p>") },
      { records: [record("/faq#post", "Do you ship?", "By barge.\n\n## Abroad\n\nBy sea.")] },
    );
    expect(await search("barge")).toEqual(["/faq.html#post"]);
    expect(read("faq.md")).toContain("Ask us.\n\n## Do you ship?\n\nBy barge.\n\n### Abroad\n\nBy sea.");
  });

  test.each([
    ["exclude", {}, { exclude: "staff" }],
    ["robots.txt", { "robots.txt": "User-agent: *\nDisallow: /staff/" }, {}],
    ["a password", { _headers: "/staff/*\n  Basic-Auth: a:b" }, {}],
    ["the page at their address", { "staff/pay.html": page("Pay", "<p>x</p>", { head: NOINDEX }) }, {}],
  ])("are kept back by %s", async (_, files, options) => {
    const records = [record("/staff/pay", "Pay", "quokkasecret")];
    const { dir, report } = await builtSite({ ...HOME, ...files }, { records, ...options });
    expect(report.leftOut.map(({ file }) => file)).toEqual(["staff/pay.html"]);
    expect(writtenText(dir)).not.toContain("quokkasecret");
  });

  const DRAFT = '<meta name="sitehand:draft" content="true">';
  test.each([
    ["/pay.html?tab=2", { "pay.html": page("Pay", "<p>x</p>", { head: NOINDEX }) }, {}],
    ["/pay/#/bonus", { "pay/index.html": page("Pay", "<p>x</p>", { head: DRAFT }) }, {}],
    ["/pay?tab=2", { "pay.html": page("Pay", "<p>x</p>") }, { exclude: "pay.html" }],
    ["/pay.php?id=1", { _headers: "/pay.php\n  Basic-Auth: a:b" }, {}],
    ["/staff", { "staff/.htaccess": "Require valid-user" }, {}],
    ["/staff", {}, { exclude: "staff" }],
  ])("are as private as whatever answers at %s", async (url, files, options) => {
    const records = [record(url, "Pay", "quokkasecret"), record("/?tab=2", "Hours", "Nine to five.")];
    const { dir } = await builtSite({ ...HOME, ...files }, { records, ...options });
    expect(writtenText(dir)).not.toContain("quokkasecret");
    expect(writtenText(dir)).toContain("Nine to five.");
  });

  test("write nothing outside the folder, whatever their URL", async () => {
    const { report } = await builtSite(HOME, {
      records: [record("/a/..%2F..%2Fb/%2Egit/c", "Odd", "Text.")],
    });
    expect(report.pages.at(-1).twin).toBe("a/_._.._b/_git/c.md");
  });

  test.each([
    [
      [record("https://other.example/a", "A", "x")],
      /"https:\/\/other.example\/a" is not on this site; set "site"/,
    ],
    [[{ url: "/a", content: "x" }], /Record 1 of "records" has no "title"/],
    [[{ ...record("/a", "A", "x"), langs: "de" }], /no field "langs" in record 1; did you mean "lang"/],
  ])("that are wrong are refused (%j)", async (records, message) => {
    await expect(builtSite(HOME, { records })).rejects.toThrow(message);
  });
});
