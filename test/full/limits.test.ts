// Pages at and past the limits of docs/reference/limits.md, built with a heap of 1 GB.
import { expect, test } from "vitest";
import { sitehand } from "../support/cli.ts";
import { page, writeFiles } from "../support/site.ts";

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("");
const letters = (number) => number.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
const words = (first, count) =>
  repeat(count / 100, (line) => `<p>${repeat(100, (word) => `w${letters(first + 100 * line + word)} `)}</p>`);
const table = (rows, cell) =>
  `<table>${repeat(rows, () => `<tr>${`<td>${cell}</td>`.repeat(4)}</tr>`)}</table>`;

async function buildCapped(bodies, ...flags) {
  const pages = Object.entries(bodies).map(([file, body]) => [file, page(file, body)]);
  const dir = writeFiles({ "index.html": page("Home", "<p>Welcome.</p>"), ...Object.fromEntries(pages) });
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=1024" };
  const { code, stdout, stderr } = await sitehand([dir, "--json", "--no-cache", ...flags], { env });
  return {
    code,
    stderr,
    files:
      code === 0 &&
      JSON.parse(stdout)
        .pages.map(({ file }) => file)
        .sort(),
  };
}

test("a 60 MB table and a page of three million words are named, and the rest is built", async () => {
  const { stderr, files } = await buildCapped({
    "table.html": table(1_200_000, "1"),
    "words.html": words(0, 3e6),
  });
  expect(stderr).toMatch(/table\.html was left alone.*1,000,000 elements/);
  expect(stderr).toMatch(/words\.html was left alone.*500,000 distinct words/);
  expect(files).toEqual(["index.html"]);
});

test("a table just under the limit is built", async () => {
  expect((await buildCapped({ "table.html": table(199_000, "two words") })).files).toContain("table.html");
});

test("too many distinct words in a site fail the build, with the pages that add the most", async () => {
  const sizes = [480_000, 490_000, 200_000, 470_000, 370_000];
  const bodies = sizes.map((size, index) => [`p${index}.html`, words(500_000 * index, size)]);
  const { code, stderr } = await buildCapped(Object.fromEntries(bodies));
  expect(stderr).toMatch(/2,000,000 distinct words\. The most come from p1\.html, p0\.html, p3\.html;/);
  expect(code).toBe(1);
});

test("the owner can lift the limits", async () => {
  const { files } = await buildCapped(
    { "words.html": words(0, 510_000) },
    "--no-limits",
    "--search",
    "false",
  );
  expect(files).toContain("words.html");
});
