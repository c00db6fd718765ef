import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { build, openSite } from "../../src/index.ts";
import { builtSite, NOINDEX, page, writeFiles, writtenText } from "../support/site.ts";

const PROSE = "Wind the warp around the pegs, and keep its tension even.";
const SPINNER = '<div class="spinner"></div>';
const html = (more = "", options) =>
  page("Warping", `<p>${PROSE}</p><h2 id="s-2">Tie it on</h2><p>Use a square knot.</p>${more}`, options);
const markdown = (more = "") => `# Warping\n\n${PROSE}\n\n## Tie it on\n\nUse a square knot.\n\n${more}`;
const CODE = "```sh\nloom tighten --gently\n```\n";
const alternates = (text) =>
  [...text.matchAll(/type="text\/markdown" href="([^"]*)"/g)].map(([, href]) => href);
const codes = ({ warnings }) => warnings.map(({ code }) => code);

test.each([
  ["warp.html", "warp.md", "warp.md"],
  ["warp.html", "warp.llms.md", "warp.llms.md"],
  ["warp/index.html", "warp.md", "../warp.md"],
])("%s has %s for its twin, and gets no second one", async (file, twin, href) => {
  const site = await builtSite({ [file]: html(), [twin]: markdown() });
  expect(site.report.written.filter((path) => /^warp.*\.md$/.test(path))).toEqual([]);
  expect(site.report.pages[0].twin).toBe(twin);
  expect(site.report.notices.map(({ code }) => code)).not.toContain("twin-name-taken");
  expect(alternates(site.read(file))).toEqual([href]);
  expect(site.read("llms.txt")).toContain(`](${twin})`);
  expect((await site.call("get_page", { url: `/${twin}` })).markdownUrl).toBe(`/${twin}`);
  expect((await site.call("list_pages", {})).pages[0].markdownUrl).toBe(`/${twin}`);
  expect((await build({ dir: site.dir })).written).toEqual([]);
});

test("a twin that the page links to gets no second link, and its links lead where they did", async () => {
  const head = '<link rel="alternate" type="text/markdown" href="/raw/md/1.md">';
  const twin = markdown(`${CODE}\n![A knot](../knot.png)`);
  const site = await builtSite({ "warp.html": html(SPINNER, { head }), "raw/md/1.md": twin });
  expect(alternates(site.read("warp.html"))).toEqual(["/raw/md/1.md"]);
  expect((await site.call("get_page", { url: "/warp.html" })).content).toContain("(/raw/knot.png)");
});

test.each([
  ["another text", "# Warping\n\nNotes for myself about what to write here one day."],
  ["no title", markdown().replace("Warping", "Draft")],
])("a file with %s is no twin", async (_, text) => {
  const { report } = await builtSite({ "warp.html": html(), "warp.md": text });
  expect(report.pages[0].twin).toBe("warp.html.md");
});

test("the tools read the twin where it holds more, with the page's anchors and no warning", async () => {
  const site = await builtSite({
    "warp.html": html(SPINNER),
    "warp.md": markdown(`### Only here\n\n${CODE}`),
  });
  expect(await site.search("tighten")).toEqual(["/warp.html#s-2"]);
  expect((await site.call("get_page", { url: "/warp.html#s-2" })).content).toContain("loom tighten --gently");
  expect(site.read("llms-full.txt")).toContain("loom tighten");
  expect(codes(site.report)).toEqual([]);

  writeFiles({ "warp.md": markdown(CODE.replace("tighten", "slacken")) }, site.dir);
  await build({ dir: site.dir });
  expect((await (await openSite(site.dir)).call("get_page", { url: "/warp.html" })).content).toContain(
    "slacken",
  );
});

test("the tools read the HTML where that holds more, and what neither has gives a warning", async () => {
  const site = await builtSite({
    "warp.html": html(`<p>Trim the ends.</p>${SPINNER}`),
    "warp.md": markdown(),
  });
  expect(await site.search("trim")).toEqual(["/warp.html#s-2"]);
  expect(site.report.warnings).toMatchObject([{ code: "text-not-rendered", files: ["warp.html"] }]);
});

test.each([
  ["a mark", "<p data-sitehand-ignore>The door code is quince.</p>", {}],
  ["the ignore option", '<p class="staff">The door code is <b>quince</b>.</p>', { ignore: ".staff" }],
  ["a mark on what a script fills", `<div data-sitehand-ignore>${SPINNER}</div>`, {}],
])("text that is ignored by %s stays out, though the twin has it", async (_, hidden, options) => {
  const files = {
    "warp.html": html(hidden + SPINNER),
    "warp.md": markdown(`The door code is quince.\n\n${CODE}`),
  };
  const { dir } = await builtSite(files, options);
  expect(writtenText(dir).replace(files["warp.md"], "")).not.toContain("quince");
});

test("an ignored text that the twin lacks does not keep the twin from being read", async () => {
  const site = await builtSite({
    "warp.html": html(`<p data-pagefind-ignore>Was this page of use?</p>${SPINNER}`),
    "warp.md": markdown(CODE),
  });
  expect(await site.search("tighten")).toHaveLength(1);
});

test("the twin of a private page is not read, and neither is an excluded twin", async () => {
  const { dir, search } = await builtSite(
    {
      "a.html": html(SPINNER, { head: NOINDEX }),
      "a.md": markdown(CODE),
      "b.html": html(SPINNER),
      "b.md": markdown(CODE),
    },
    { documents: "*.md", exclude: ["b.md"] },
  );
  expect(await search("tighten")).toEqual([]);
  expect(existsSync(join(dir, "b.html.md"))).toBe(true);
});
