import { expect, test } from "vitest";
import { drawPdf } from "../../src/pipeline/extract/formats/pdf/draw.ts";
import { readDrawn } from "../support/formats.ts";
import { pdfOf } from "../support/pdf.ts";
import { builtSite, page } from "../support/site.ts";

const framed = (pages) =>
  pages.map((lines, index) => [[50, 770, "The Larder Manual"], ...lines, [290, 30, `- ${index + 7} -`]]);
const draw = (bytes) => drawPdf(bytes, "manual");
const CODE = { isCode: true };

const PAGES = framed([
  [
    [50, 720, "1 Jars", { size: 16 }],
    [50, 690, "A jar is a well-made thing, and its lid is sealed with a rubber gas-"],
    [50, 678, "ket that is boiled first. Keep a spare gasket, as even a very well-"],
    [50, 666, "made one wears out."],
    [50, 640, "if hot:", CODE],
    [74, 628, "seal(jar)", CODE],
    [50, 590, "2 Lids", { size: 16 }],
    [50, 560, "• Tin"],
    [50, 548, "• Glass"],
    [50, 80, "The lids of glass last for many years, but only where they are kept"],
  ],
  [[50, 720, "away from the stove."]],
  [
    [50, 720, "Wash them."],
    [50, 600, "Oak is best."],
  ],
]);

test("sections come from the outline, and paragraphs, words and code are whole again", async () => {
  const outline = [
    ["Jars", 1, 740],
    ["2 Lids", 1, 610],
    ["Shelves", 3, 620],
  ];
  const drawn = await draw(pdfOf(PAGES, { outline, title: "Larder" }));
  const { markdown, sections } = readDrawn(drawn);
  expect(drawn.title).toBe("Larder");
  expect(markdown).toBe(`## 1 Jars

A jar is a well-made thing, and its lid is sealed with a rubber gasket that is boiled first. Keep a spare gasket, as even a very well-made one wears out.

\`\`\`
if hot:
    seal(jar)
\`\`\`

## 2 Lids

- Tin
- Glass

The lids of glass last for many years, but only where they are kept away from the stove.

Wash them.

## Shelves

Oak is best.`);
  expect(sections.slice(1).map(({ anchor, ids }) => [anchor, ...ids])).toEqual([
    ["page=1"],
    [undefined, "page=2"],
    ["page=3"],
  ]);
});

test("with no outline each page is a section, and a page that is a picture says so", async () => {
  const drawn = await draw(pdfOf([...PAGES, "picture"], { title: "draft3.docx" }));
  const { sections, markdown } = readDrawn(drawn);
  expect(drawn.title).not.toMatch(/docx/);
  expect(sections.slice(1).map(({ heading, anchor }) => `${heading}#${anchor}`)).toEqual(
    [1, 2, 3].map((page) => `Page ${page}#page=${page}`),
  );
  expect(markdown).toContain("Page 4 is a picture");
});

test("a long section is parted at its large lines, or else every few pages, and a rule is an underscore", async () => {
  const text = (word) => [[50, 600, `It is about ${word} and a few other things.`]];
  const name = [
    [50, 700, "seal", { size: 12 }],
    [72.5, 700, "_"],
    [77, 700, "jar", { size: 12 }],
  ];
  const pages = [text("a"), [...name, ...text("b")], text("c"), text("d"), text("e")];
  const { sections } = readDrawn(await draw(pdfOf(pages, { outline: [["Calls", 1, 700]] })));
  expect(sections.slice(1).map(({ heading, anchor }) => `${heading}#${anchor}`)).toEqual([
    "Calls#page=1",
    "seal_jar#page=2",
    "Calls, page 5#page=5",
  ]);
});

test("sentences that count the pages are no running heads", async () => {
  const pages = [1, 2, 3].map((page) => [
    [50, 720, `Step ${page} is short.`],
    [50, 600, `Rinse jar ${"abc"[page - 1]}`],
  ]);
  expect((await draw(pdfOf(pages))).html.match(/Step|Rinse/g)).toHaveLength(6);
});

test.each([
  ["scanned", pdfOf(["picture"])],
  ["encrypted", pdfOf(PAGES, { isEncrypted: true })],
  ["broken", pdfOf(PAGES).subarray(0, 40)],
  ["no PDF", Buffer.alloc(0)],
  ["no text", pdfOf([[]])],
])("the cause is named: %s", async (cause, bytes) => {
  await expect(draw(bytes)).rejects.toThrow(cause);
});

test("a site's PDF is searched by section, each at its page, and one that cannot be read is a warning", async () => {
  const outline = [
    ["1 Jars", 1, 740],
    ["2 Lids", 1, 610],
  ];
  const files = { "a.pdf": pdfOf(PAGES, { outline }), "scan.pdf": pdfOf(["picture"]) };
  const { call, report } = await builtSite(
    { "index.html": page("Home", "<p>Hi.</p>"), ...files },
    { documents: "*.pdf" },
  );
  const [first] = (await call("search_documentation", { query: "tin lids" })).results;
  expect(first.url).toBe("/a.pdf#page=1");
  expect(JSON.stringify(first)).toContain("2 Lids");
  expect((await call("get_page", { url: first.url })).content).toContain("- Tin");
  expect(report.warnings).toMatchObject([
    { files: ["scan.pdf"], message: expect.stringContaining("scanned") },
  ]);
});
