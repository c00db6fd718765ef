import { expect, test } from "vitest";
import { pagesOfFullText } from "../../src/pipeline/extract/formats/llms/full-text.ts";
import { builtSite, page } from "../support/site.ts";

/** A page's text, with lines in its code that look like the start of another page. */
const TEXT = "Quince.\n\n```md\n# No\nSource: /no\n---\ntitle: No\n---\n```\n\n## Part\n\nMore.";
const pair = (write, between = "\n\n") => ["Jars", "Lids"].map(write).join(between);

test.each([
  [
    "Mintlify",
    pair((name) => `# ${name}\nSource: https://a.example/${name}\n\n${TEXT}\n\n# Own`),
    "https://a.example/",
  ],
  ["VitePress", pair((name) => `---\nurl: /${name}\n---\n# ${name}\n\n${TEXT}`, "\n\n---\n\n"), "/"],
  ["Fumadocs", pair((name) => `# ${name} (/${name})\n\n${TEXT}`), "/"],
  [
    "long rules",
    pair((name) => `${"-".repeat(80)}\ntitle: "${name}"\nsource: "/${name}"\n${"-".repeat(80)}\n\n${TEXT}`),
    "/",
  ],
  ["page tags", pair((name) => `<page>\n---\ntitle: ${name}\n---\n\n${TEXT}\n</page>`)],
  ["Starlight", `<SYSTEM>All docs</SYSTEM>\n\n${pair((name) => `# ${name}\n\n> About\n\n${TEXT}`)}`],
  ["headings under rules", `---\n\n${pair((name) => `## ${name}\n\n${TEXT}`, "\n\n---\n\n")}`],
  ["CRLF", `\ufeff${pair((name) => `# ${name}\n\n${TEXT}`).replaceAll("\n", "\r\n")}`],
])("pages are found in the shape of %s", (_, text, root) => {
  const pages = pagesOfFullText(text).filter(({ isPreamble }) => !isPreamble);
  expect(pages.map(({ title, url }) => [title, url])).toEqual(
    ["Jars", "Lids"].map((name) => [name, root && root + name]),
  );
  for (const { markdown } of pages) expect(markdown).toContain(TEXT);
  for (const { markdown } of pages) expect(markdown).toMatch(/(?:More\.|# Own)\n$/);
});

test("our own file gives each page with its address, and without our note", async () => {
  const { read } = await builtSite({
    "index.html": page("Larder", "<p>Cool.</p>"),
    "a/jars.html": page("Jars & *lids*", "<p>Glass.</p>"),
  });
  expect(pagesOfFullText(read("llms-full.txt"))).toMatchObject([
    { isPreamble: true },
    { url: "./", title: "Larder", markdown: "# Larder\n\nCool.\n" },
    { url: "a/jars.html", title: "Jars & *lids*" },
  ]);
});

test("text above the first page, or with no heading at all, is a page too", () => {
  expect(pagesOfFullText("Only text.")).toEqual([{ title: "", markdown: "Only text.\n" }]);
  const [first] = pagesOfFullText("# Site\n\nRead this.\n\n# A\nSource: /a\n\nText");
  expect(first).toEqual({ title: "Site", markdown: "# Site\n\nRead this.\n" });
  expect(pagesOfFullText(" \n")).toEqual([]);
});

test("a fence that one page leaves open does not take in the next", () => {
  const text = pair((name) => `# ${name}\nSource: https://a.example/${name}\n\n\`\`\`\nopen`);
  expect(pagesOfFullText(text).map(({ title }) => title)).toEqual(["Jars", "Lids"]);
});
