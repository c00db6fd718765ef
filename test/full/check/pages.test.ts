import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { build } from "../../../src/index.ts";
import { sampleOf } from "../../../src/node/check/pages.ts";
import { post } from "../../support/blog.ts";
import { describeInBrowser } from "../../support/browser.ts";
import { checked, twoPages } from "../../support/check.ts";
import { withPagefind } from "../../support/pagefind.ts";
import { builtSite, page, writeFiles } from "../../support/site.ts";

/** A built folder in which one file is changed afterwards. */
async function edited(path, edit, files = twoPages()) {
  const { dir, read } = await builtSite(files);
  return writeFiles({ [path]: edit(read(path)) }, dir);
}

const ownTool = (name, description) =>
  `<script>document.modelContext.registerTool({ name: "${name}", description: "${description}", execute() { for (;;); } })</script>`;

test("the sample is spread over the site, and has a post if there is one", () => {
  const pages = Array.from({ length: 25 }, (_, path) => ({ path, post: path === 24 }));
  expect(sampleOf(pages, 4).map(({ path }) => path)).toEqual([0, 7, 13, 24]);
  expect(sampleOf(pages, 99)).toEqual(pages);
  expect(sampleOf([], 4)).toEqual([]);
});

describeInBrowser("check, on a folder", () => {
  test.each([
    [true, "/keys/index.md"],
    [false, "/keys/"],
  ])("with twins %s, names the text of a page that was encrypted after the build", async (twins, at) => {
    const { dir } = await builtSite(twoPages(), { twins });
    writeFiles(
      { "keys/index.html": page("Protected", "<form></form><script>open('U2FsdGVkX1')</script>") },
      dir,
    );
    expect((await checked(dir, 1)).errors["twin-mismatch"]).toEqual([at]);
  });

  test("whose pages name their published address passes", async () => {
    const head =
      '<base href="https://example.com/docs/"><script>alert("Hello")</script>' +
      '<meta http-equiv="Content-Security-Policy" content="default-src https://example.com">';
    const { dir } = await builtSite(twoPages(head), { site: "https://example.com/docs/", prefix: "harbour" });
    const { errors, tools } = await checked(dir);
    expect(errors).toEqual({});
    expect(tools).toContain("harbour_get_page");
  });

  test("with docs, posts, two languages and a deprecated version passes", async () => {
    const files = {
      ...twoPages(),
      "docs/mooring.html": page("Mooring", "<p>Tie up.</p>"),
      "docs/v1/anchoring.html": page("Anchoring", "<p>Drop it.</p>"),
      "de/docs/leinen.html": page("Leinen", "<p>Festmachen.</p>", { lang: "de" }),
      "blog/tides.html": post("Tides", "2025-03-04"),
      "blog/gales.html": post("Gales", "2025-04-04"),
    };
    const { dir } = await builtSite(files, {
      versions: [{ name: "1", path: "/docs/v1/", status: "deprecated" }],
    });
    const { findings, tools } = await checked(dir, 7);
    expect(findings.map(({ code }) => code)).toEqual(["webmcp-not-enabled"]);
    expect(tools).toHaveLength(12);
  });

  test("that Pagefind searches passes", async () => {
    const dir = await withPagefind(twoPages());
    await build({ dir, search: "pagefind" });
    expect((await checked(dir)).findings.map(({ code }) => code)).toEqual(["webmcp-not-enabled"]);
  });

  test("with few tools and no twins passes", async () => {
    const { dir } = await builtSite(twoPages(), { tools: ["get_page"], twins: false, llms: false });
    expect(await checked(dir)).toMatchObject({ ok: true, tools: ["get_page"], checked: { calls: 2 } });
  });

  test("finds a missing page and twin outside the sample", async () => {
    const { dir } = await builtSite(twoPages(), { tools: ["get_page"] });
    rmSync(join(dir, "keys"), { recursive: true });
    expect((await checked(dir, 1)).errors).toEqual({
      "file-missing": ["/keys/index.md"],
      "url-missing": ["/keys/"],
    });
  });

  test("finds an anchor that a later step took out", async () => {
    const dir = await edited("keys/index.html", (html) => html.replace(' id="rotate"', ""));
    expect((await checked(dir)).errors).toEqual({ "anchor-missing": ["/keys/#rotate"] });
  });

  test("finds a page that was generated again", async () => {
    const dir = await edited("keys/index.html", () => twoPages()["keys/index.html"]);
    expect((await checked(dir)).errors).toEqual({ "tags-missing": ["/keys/"] });
  });

  test("finds a name that the site's own tool has taken, and never calls that tool", async () => {
    const { dir } = await builtSite(
      twoPages(ownTool("get_page", "Mine.") + ownTool("order", "x".repeat(501))),
    );
    const { errors, advice } = await checked(dir, 1);
    expect(errors).toEqual({
      "tools-not-registered": [expect.stringMatching(/^\/: get_page: .*Duplicate/i)],
    });
    expect(advice["other-tool-over-budget"]).toEqual(["order: 501 characters, over 500"]);
  });

  test("finds descriptions over their budgets", async () => {
    const lengthen = (code) =>
      code.replace("Start here", "x".repeat(500)).replace("The most results", "x".repeat(150));
    const { errors } = await checked(await edited("sitehand/register.en.js", lengthen), 1);
    expect(errors["text-over-budget"]).toEqual([
      expect.stringMatching(/^search_documentation: \d+ characters, over 500$/),
      expect.stringMatching(/^search_documentation\.limit: \d+ characters, over 150$/),
    ]);
  });

  test("finds replies over their budget, and a search that finds nothing", async () => {
    const engine =
      'export const createEngine = () => async () => ({ results: [], text: "x".repeat(16000) });';
    const { errors } = await checked(await edited("sitehand/engine.js", () => engine));
    expect(errors["text-over-budget"]).toContain("get_page on /keys/: 16024 characters, over 8000");
    expect(errors["search-finds-nothing"]).toEqual(['/: "Harbour"', '/keys/: "Keys"']);
  });

  test("advises on a title that does not find its page", async () => {
    const engine = `export const createEngine = () => async () => ({ results: [{ title: "Keys", url: location.href }] });`;
    const { ok, advice } = await checked(await edited("sitehand/engine.js", () => engine));
    expect(ok).toBe(true);
    expect(advice["title-not-found"]).toEqual(['/: "Harbour"']);
  });

  test("finds a page that leaves", async () => {
    const leave = '<script>location.replace("https://elsewhere.invalid/")</script></head>';
    const dir = await edited("keys/index.html", (html) => html.replace("</head>", leave));
    expect(Object.keys((await checked(dir)).errors)).toEqual(["page-unresponsive"]);
  });

  test("with no readable page fails", async () => {
    const head = '<meta name="robots" content="noindex">';
    const { dir } = await builtSite({ "index.html": page("Preview", "<p>Soon.</p>", { head }) });
    expect((await checked(dir)).errors).toEqual({ "no-pages": [] });
  });
});
