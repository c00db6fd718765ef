import { rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { toString as textOf } from "mdast-util-to-string";
import { expect, test } from "vitest";
import { build } from "../../src/index.ts";
import { indexOf } from "../../src/pipeline/output/llms/llms-index.ts";
import { nodesOf, parseGfm } from "../support/markdown.ts";
import { builtSite, page, readFiles } from "../support/site.ts";

const linksOf = (text) => [...text.matchAll(/^- \[.*?\]\((\S+)\)/gm)].map(([, url]) => url);

/** The pages that an index leads to, through any further indexes. */
const reach = (text, read) =>
  linksOf(text).flatMap((url) => (url.endsWith(".txt") ? reach(read(url), read) : url));

/** Two small sections around one whose 300 long titles fill several files. */
const LARGE = {
  "index.html": page("Home", "<p>Welcome.</p>"),
  "guide/start.html": page("Start", "<p>Begin here.</p>"),
  ...Object.fromEntries(
    Array.from({ length: 300 }, (_, n) => [
      `reference/${n < 150 ? "classes" : "functions"}/p${n}.html`,
      page(`Entry ${n} ${"***".repeat(100)}`, `<p>Text ${n}.</p>`),
    ]),
  ),
};

test("llms.txt is a title, a summary, details and sections of links", async () => {
  const head = '<meta name="description" content="How to begin.">';
  const { read } = await builtSite(
    { "index.html": page("Home", "<p>Hi.</p>"), "guide/start.html": page("Start", "<p>Go.</p>", { head }) },
    {
      site: "https://example.com/docs/",
      title: "Acme",
      description: "Tools.",
      mcpUrl: "https://example.com/mcp",
    },
  );
  expect(read("llms.txt")).toBe(`# Acme

> Tools.

All pages are joined in \`https://example.com/docs/llms-full.txt\`. To search them, connect to the MCP server at \`https://example.com/mcp\`.

## Pages

- [Home](https://example.com/docs/index.md): Hi.

## guide

- [Start](https://example.com/docs/guide/start.md): How to begin.
`);
});

test.each(["# Not a heading", "1. Not a list", "- [x](y) <b>z</b>"])(
  "the summary %j stays text",
  async (description) => {
    const { read } = await builtSite({ "index.html": page("Home", "<p>Hi.</p>") }, { description });
    const quote = parseGfm(read("llms.txt")).children[1];
    expect(nodesOf(quote).map(({ type }) => type)).toEqual(["blockquote", "paragraph", "text"]);
    expect(textOf(quote)).toBe(description);
  },
);

test("on a large site, small sections stay in view and large ones say what their files hold", async () => {
  const { read } = await builtSite(LARGE);
  const top = read("llms.txt");
  expect(linksOf(top)).toEqual(["index.md", "guide/start.md", "llms-1.txt", "llms-2.txt", "llms-3.txt"]);
  expect(top).toMatch(
    /## reference\n\n- \[reference\]\(llms-1\.txt\): Index of \d+ pages, in classes; from “Entry/,
  );
  expect(reach(top, read).sort()).toEqual(
    Object.keys(LARGE)
      .map((file) => file.replace(".html", ".md"))
      .sort(),
  );
});

test("any site's index reaches each page once, in files that fit", () => {
  const shape = fc.record({
    pages: fc.integer({ min: 0, max: 3000 }),
    sections: fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constant(3000)),
    title: fc.integer({ min: 1, max: 200 }),
    heading: fc.integer({ min: 0, max: 400 }),
    room: fc.constantFrom(8000, 49_000),
  });
  const holds = ({ pages, sections, title, heading, room }) => {
    const entries = Array.from({ length: pages }, (_, n) => ({
      heading: `${n % sections}${"_".repeat(heading)}`,
      title: "]".repeat(title),
      url: `${n}.md`,
      topic: `${n % 50}${"*".repeat(heading)}`,
    }));
    const files = [];
    const top = indexOf(entries, room, (list) => `${files.push(list) - 1}.txt`);
    expect(Math.max(...[top, ...files].map(({ length }) => length))).toBeLessThanOrEqual(room);
    const reached = reach(top, (name) => files[Number.parseInt(name, 10)]);
    expect(reached.sort()).toEqual(entries.map(({ url }) => url).sort());
  };
  fc.assert(fc.property(shape, holds), { seed: 1, numRuns: 15 });
});

test("the owner's files are left alone: a taken part's name is skipped, and their llms.txt gets no parts", async () => {
  const beside = await builtSite({ ...LARGE, "llms-1.txt": "mine" });
  expect(beside.read("llms-1.txt")).toBe("mine");
  expect(reach(beside.read("llms.txt"), beside.read)).toHaveLength(302);
  const { dir } = await builtSite({ ...LARGE, "llms.txt": "mine" });
  expect(Object.keys(readFiles(dir)).filter((path) => path.startsWith("llms"))).toEqual([
    "llms-full.txt",
    "llms.txt",
  ]);
});

test("past 20 MB the full text is in parts, and a build without its own folder gives the same files", async () => {
  const long = (name) => page(name, `<pre>${`${name} ${"-".repeat(1000)}\n`.repeat(7000)}</pre>`);
  const options = { search: false, description: "長".repeat(5000) };
  const { dir, read } = await builtSite(
    { ...LARGE, "a.html": long("a"), "b.html": long("b"), "c.html": long("c") },
    options,
  );
  const parts = linksOf(read("llms-full.txt")).map(read);
  expect(parts).toHaveLength(2);
  for (const part of parts) expect(Buffer.byteLength(part)).toBeLessThanOrEqual(20_000_000);
  for (const twin of ["a.md", "b.md", "c.md"])
    expect(parts.filter((part) => part.includes(read(twin))).length).toBe(1);

  const before = readFiles(dir);
  for (const path of Object.keys(before).filter((path) => /^llms(?:-\d+)?\.txt$/.test(path)))
    expect(read(path).length).toBeLessThan(50_000);
  rmSync(join(dir, "sitehand"), { recursive: true });
  const { notices } = await build({ dir, ...options });
  const after = readFiles(dir);
  expect(notices.map(({ code }) => code)).not.toContain("file-kept");
  // The ledger no longer knows which folders the first build made.
  const differing = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
  expect(differing.filter((path) => path !== "sitehand/ledger.txt")).toEqual([]);
});
