import { Command } from "commander";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { addBuildFlags } from "../../src/cli/build-flags.ts";
import { progressBar } from "../../src/cli/progress.ts";
import { sitehand } from "../support/cli.ts";
import { NOINDEX, page, readFiles, writeFiles } from "../support/site.ts";

const PROJECT = {
  "dist/index.html": page("Home", "<p>Welcome.</p>"),
  "dist/hidden.html": page("Hidden", "", { head: NOINDEX }),
};

async function inProject(args, files = {}) {
  const cwd = writeFiles({ ...PROJECT, ...files });
  return { ...(await sitehand(args, { cwd })), cwd };
}

test("a build sums up on stdout, notes on stderr, and clean undoes it", async () => {
  const { code, stdout, stderr, cwd } = await inProject(["dist"]);
  expect(code).toBe(0);
  for (const text of [
    "agents can read 1 page.",
    "1 noindex page",
    "KB of twins",
    "npx sitehand call dist search_documentation",
  ])
    expect(stdout).toContain(text);
  expect(stderr).toMatch(/^note: .*--preset docs.*\n$/);
  expect(await sitehand(["clean", "dist"], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Restored 2 pages"),
  });
  expect(readFiles(cwd)).toEqual(PROJECT);
});

test("--dry-run lists what would be published, left out and edited", async () => {
  const { stdout, cwd } = await inProject(["build", "dist", "--dry-run"]);
  expect(stdout).toContain("Would publish 1 page:\n  index.html  Home\n");
  expect(stdout).toContain("Would leave out 1 page:\n  hidden.html  (noindex page)\n");
  expect(stdout).toContain("Would edit 2 pages:");
  expect(readFiles(cwd)).toEqual(PROJECT);
});

test("a flag wins over the config file, which fills in the rest", async () => {
  const config = {
    "sitehand.config.json": '{ "title": "From file", "twins": false, "llms": false, "prefix": "p" }',
  };
  const report = JSON.parse(
    (await inProject(["dist", "--title", "From flag", "--twins", "--json"], config)).stdout,
  );
  expect(report).toMatchObject({ title: "From flag", pages: [{ twin: "index.md" }], bytes: { llms: 0 } });
  expect(report.tools).toContain("p_get_page");
});

test("a switch also takes true or false", async () => {
  const { stdout } = await inProject([
    "--twins",
    "false",
    "dist",
    "--llms=false",
    "--inject",
    "true",
    "--json",
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    bytes: { twins: 0, llms: 0 },
    edited: ["index.html", "hidden.html"],
  });
});

test("flags spell the options, and give none that was not typed", () => {
  const parse = (line) =>
    addBuildFlags(new Command()).parse(line.split(" ").filter(Boolean), { from: "user" }).opts();
  expect(parse("")).toEqual({});
  expect(parse("--search false")).toEqual({ search: false });
  expect(
    parse(
      '--no-search --no-inject --strict --exclude a --exclude {b,c} --tools x,y --mcp-url u --origin-trial t --origin-trial u --threads 2 --versions [{"name":"1"}]',
    ),
  ).toEqual({
    search: false,
    inject: false,
    strict: true,
    exclude: ["a", "{b,c}"],
    tools: ["x", "y"],
    mcpUrl: "u",
    originTrial: ["t", "u"],
    threads: 2,
    versions: [{ name: "1" }],
  });
});

test("a site's text cannot act on the terminal", async () => {
  const files = { "dist/\u001b[2Ja\nb.html": page("A \u202e title", "") };
  const { stdout } = await inProject(["dist", "--dry-run"], files);
  expect(stdout).toContain("  \\u001b[2Ja\\u000ab.html  A \\u202e title\n");
});

describe("bad input is one sentence, and nothing is written", () => {
  test.concurrent.each([
    [["nope"], {}, 1, "The folder nope does not exist; build the site first"],
    [["dist/index.html"], {}, 1, "is a file; name the folder"],
    [["css"], { "css/a.css": "" }, 1, "holds no HTML pages"],
    [["clena", "dist"], {}, 2, 'did you mean "sitehand clean"?'],
    [["dist", "--exclud", "a"], {}, 2, "--exclude"],
    [["dist", "--site", "example.com"], {}, 2, "must be a full URL"],
    [["dist", "--versions", "{"], {}, 2, "--versions is not valid JSON"],
    [
      ["dist"],
      { "sitehand.config.json": '{ "titel": "x" }' },
      2,
      'in sitehand.config.json; did you mean "title"?',
    ],
    [["dist"], { "sitehand.config.json": "{\n  title" }, 1, "sitehand.config.json cannot be read"],
    [["dist"], { "sitehand.config.mjs": "export const title = 1;" }, 1, "has no default export"],
    [["dist"], { "sitehand.config.mjs": "", "sitehand.config.json": "{}" }, 1, "remove one"],
    [
      ["dist", "--config", "a.mjs"],
      { "a.mjs": "throw new Error('Oh\\nno')" },
      1,
      "a.mjs cannot be read (Oh no)",
    ],
    [["dist", "--config", "b.json"], {}, 1, "b.json does not exist"],
  ])("%j %j", async (args, files, code, message) => {
    const run = await inProject(args, files);
    expect(run).toMatchObject({ code, stdout: "", stderr: expect.stringContaining(message) });
    expect(run.stderr).toMatch(/^error: .*\n$/);
    expect(readFiles(run.cwd)).toEqual({ ...PROJECT, ...files });
  });

  test("with --json it is on stdout too", async () => {
    const { code, stdout } = await inProject(["dist", "--json", "--strict", "--exclude", "**"]);
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toEqual({
      error: { code: "failed", message: expect.stringContaining("no-readable-pages") },
    });
  });
});

test("with no arguments it shows the help, as wrong usage", async () => {
  expect(await sitehand([])).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("Commands:"),
  });
  expect(await sitehand(["--version"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+/),
  });
});

test.each([true, false])("the progress bar is drawn and wiped only on a terminal: %s", (isTTY) => {
  const written = [];
  const stderr = vi
    .spyOn(process, "stderr", "get")
    .mockReturnValue({ isTTY, write: (text) => written.push(text) });
  onTestFinished(() => stderr.mockRestore());
  const bar = progressBar();
  bar.update({ stage: "reading", done: 1, total: 2 });
  bar.clear();
  expect(written).toEqual(
    isTTY ? [`\r\u001b[Kreading ${"█".repeat(12)}${"░".repeat(12)} 1/2`, "\r\u001b[K"] : [],
  );
});
