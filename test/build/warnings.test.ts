import { readFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { build, clean } from "../../src/index.ts";
import { sitehand } from "../support/cli.ts";
import { builtSite, NOINDEX, page, readFiles, writeFiles } from "../support/site.ts";

const HOME = { "index.html": page("Home", "<p>Welcome.</p>") };
const warningsOf = async (dir, options = {}) =>
  (await build({ dir, ...options })).warnings.map(({ code, files = [] }) => [code, ...files].join(" "));

test("a site with no readable page is warned of, and its tools answer that there is nothing", async () => {
  const { report, call } = await builtSite({
    "index.html": page("Home", "<p>Preview.</p>", { head: NOINDEX }),
  });
  expect(report.warnings).toMatchObject([{ code: "no-readable-pages" }]);
  expect(await call("search_documentation", { query: "preview" })).toMatchObject({ results: [] });
  expect(await call("list_pages")).toEqual({ pages: [], total: 0 });
  expect((await call("get_page", { url: "/" })).error.code).toBe("not_found");
});

test("strict fails with the warning's code, before it writes", async () => {
  const files = { "index.html": page("Home", "", { head: NOINDEX }) };
  const dir = writeFiles(files);
  await expect(build({ dir, strict: true })).rejects.toThrow("no-readable-pages");
  expect(readFiles(dir)).toEqual(files);
});

test.each([
  ["default-src 'self'", false],
  ["img-src 'none'", false],
  ["default-src 'none'; script-src https://docs.example.com; connect-src *.example.com", false],
  ["script-src 'nonce-abc'", true],
  ["script-src 'self' 'strict-dynamic'", true],
  ["default-src 'self'; connect-src 'none'", true],
  ["script-src 'self'; script-src-elem cdn.test", true],
])("the policy %j blocks the loader: %s", async (policy, blocks) => {
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  const dir = writeFiles({ "index.html": page("Home", "", { head }) });
  expect(await warningsOf(dir, { site: "https://docs.example.com/" })).toEqual(
    blocks ? ["csp-blocks-loader index.html"] : [],
  );
});

describe("compressed copies", () => {
  const compress = (dir, path) => {
    const bytes = readFileSync(join(dir, path));
    return writeFiles({ [`${path}.gz`]: gzipSync(bytes), [`${path}.br`]: brotliCompressSync(bytes) }, dir);
  };

  test("made before the build are stale on every run", async () => {
    const dir = compress(writeFiles(HOME), "index.html");
    expect(await warningsOf(dir, { inject: false })).toEqual([]);
    for (const options of [{ dryRun: true }, {}, {}])
      expect(await warningsOf(dir, options)).toEqual(["stale-compressed index.html.gz index.html.br"]);
  });

  test("made after it are not, even if the generator has run again", async () => {
    const dir = compress((await builtSite(HOME)).dir, "index.html");
    expect(await warningsOf(dir)).toEqual([]);
    expect(await warningsOf(writeFiles(HOME, dir))).toEqual([]);
  });
});

describe("a host's limits", () => {
  test("a large file is named, whoever wrote it", async () => {
    const dir = writeFiles({ ...HOME, "film.mp4": "" });
    truncateSync(join(dir, "film.mp4"), 24 * 1024 * 1024);
    expect(await warningsOf(dir)).toEqual(["file-too-large film.mp4"]);
  });
});

describe("a page past our limits", () => {
  test("is named and left alone, in little memory, and the rest is built", async () => {
    const files = {
      ...HOME,
      "deep.html": page("Deep", "<div>".repeat(100_000)),
      "zipped.html": gzipSync(`<p>${"<a>".repeat(50)}`, { level: 0 }),
    };
    const dir = writeFiles({ ...files, "huge.html": page("Huge", "") });
    truncateSync(join(dir, "huge.html"), 2 ** 32);
    const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=128" };
    const { code, stderr, stdout } = await sitehand([dir, "--json"], { env });
    expect(code).toBe(0);
    expect(stderr).toMatch(/huge\.html.*64 MB/);
    expect(stderr).toMatch(/deep\.html.*2,000/);
    expect(stderr).toMatch(/zipped\.html.*gzipped/);
    expect(JSON.parse(stdout)).toMatchObject({ pages: [{ file: "index.html" }], edited: ["index.html"] });
    expect((await clean({ dir })).restored).toEqual(["index.html"]);
    expect(statSync(join(dir, "huge.html")).size).toBe(2 ** 32);
  });

  test("nesting just under the limit is read", async () => {
    const { search } = await builtSite({ "index.html": page("Deep", `${"<div>".repeat(1990)}bedrock`) });
    expect(await search("bedrock")).toEqual(["/"]);
  });
});
