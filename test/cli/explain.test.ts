import { expect, test } from "vitest";
import { sitehand } from "../support/cli.ts";
import { NOINDEX, page, readFiles, writeFiles } from "../support/site.ts";

const TEXT = "<p>The tide comes in twice a day.</p>";
const project = () =>
  writeFiles({
    "dist/index.html": page("Home", "<p>Welcome.</p>"),
    "dist/tides/index.html": page("Tides", `${TEXT}<p class=ad>Buy a boat.</p><nav><a href=/>Back</a></nav>`),
    "dist/copy.html": page("Tides", TEXT, { head: "<link rel=canonical href=/tides/>" }),
    "dist/hidden.html": page("Hidden", TEXT, { head: NOINDEX }),
  });

test("explain says how a page was read with the last build's options, and changes nothing", async () => {
  const cwd = project();
  await sitehand(["dist", "--ignore", ".ad"], { cwd });
  const before = readFiles(cwd);
  const { code, stdout } = await sitehand(["explain", "dist", "/tides/"], { cwd });
  expect(code).toBe(0);
  expect(stdout).toMatch(/^tides\/index.html is published\..*\nContent {2}main,.*\nTitle {4}"Tides"/s);
  expect(stdout).toMatch(/Dropped\n {2}ignored: .*\n {4}p\.ad {2}Buy a boat\.\n {2}menu: .*\n.*Back/);
  expect(readFiles(cwd)).toEqual(before);
});

test.each([
  ["dist/hidden.html", [], { file: "hidden.html", status: "left-out", reason: "noindex" }],
  ["copy", [], { status: "unlisted", reason: "canonical", why: expect.stringContaining("tides/index.html") }],
  ["index.html", ["--exclude", "index.html"], { reason: "excluded", title: { text: "Home" } }],
])("explain --json says why %s is not published, also before a build", async (file, flags, explanation) => {
  const { stdout } = await sitehand(["explain", "dist", file, "--json", ...flags], { cwd: project() });
  expect(JSON.parse(stdout)).toMatchObject(explanation);
});

test("explain names the nearest pages to one that does not exist", async () => {
  const { code, stderr } = await sitehand(["explain", "dist", "tide.html"], { cwd: project() });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/no page "tide.html".*tides\/index.html/)]);
});
