import { expect, test } from "vitest";
import { builtSite, page } from "../support/site.ts";

const KNOTS = "<p>A bowline makes a loop that does not slip.</p>";
const SAILS = "<p>Reef the mainsail before the wind rises.</p>";
const BASE = {
  "index.html": page("Home", "<p>Welcome."),
  "knots.html": page("Knots", KNOTS),
  "sails.html": page("Sails", SAILS),
};
const canonical = (href) => ({ head: `<link rel=canonical href="${href}">` });
const CODE = `<pre>${"tie(bowline);\n".repeat(20)}</pre>`;
const termsAt = (href) =>
  Array.from({ length: 50 }, (_, at) => `<p><a href=${href}${at}>bowline ${at}</a>`).join("");

test.each([
  [
    "print/knots.html",
    page("Knots to print", `${KNOTS}<p>Printed.`, canonical("../knots.html")),
    "canonical",
    "knots.html",
  ],
  ["a/old.html", page("Knots", KNOTS), "same-text", "knots.html"],
  ["all.html", page("Everything", `<h2>1 Knots</h2>${KNOTS}<h2>2 Sails</h2>${SAILS}`), "joins-pages"],
  ["knots.js.html", page("Source: knots.js", "<pre>tie(bowline);</pre>"), "source-listing"],
  ["src/knots.c.html", page("knots.c", CODE), "source-listing"],
  ["knot-members.html", page("List of All Members for Knot", "<p>bowline"), "member-index"],
  ["index_values.html", page("Index of values", "<p>bowline"), "member-index"],
  ["node9.html", page("Index", termsAt("knots.html#t")), "member-index"],
  [
    "all-documents.html",
    page("All Documents", "<p>bowline", { head: "<meta name=generator content='pydoctor 22'>" }),
    "member-index",
  ],
  ["class-use/Knot.html", page("Uses of Class Knot", "<p>bowline"), "member-index"],
])("%s is read by its URL, and is not searched or listed", async (file, html, reason, original) => {
  const files = { ...BASE, [file]: html };
  const { report, call, search, read } = await builtSite(files);
  expect(report.unlisted).toEqual([{ file, reason, original }]);
  expect((await call("get_page", { url: `/${file}` })).content).toContain("bowline");
  expect(await search("bowline")).toEqual(["/knots.html"]);
  expect((await call("list_pages", {})).total).toBe(3);
  expect(read("llms.txt") + read("llms-full.txt")).not.toContain(file.replace(".html", "."));

  const overruled = await builtSite(files, { listed: file });
  expect((await overruled.call("list_pages", {})).total).toBe(4);
});

test.each([
  ["a translation", { "de/knots.html": page("Knots", KNOTS, { lang: "de", ...canonical("../knots.html") }) }],
  ["a version", { "1.x/knots.html": page("Knots", KNOTS, canonical("../knots.html")) }],
  [
    "a page whose canonical link wrongly names the home page",
    { "ropes.html": page("Ropes", "<p>Coil them.", canonical("/")) },
  ],
  [
    "a page whose og:url names another",
    { "ropes.html": page("Ropes", "<p>Coil.", { head: "<meta property=og:url content=knots.html>" }) },
  ],
  [
    "a copy of a private page",
    {
      "a.html": page("A", "<p>a", canonical("b.html")),
      "b.html": page("A", "<p>a", { head: "<meta name=robots content=noindex>" }),
    },
  ],
  [
    "pages that name each other",
    { "a.html": page("A", "<p>a", canonical("b.html")), "b.html": page("B", "<p>b", canonical("a.html")) },
  ],
  [
    "the same words with another picture",
    {
      "a.html": page("Photo", "<p>Dawn over the north pier <img src=1.jpg>"),
      "b.html": page("Photo", "<p>Dawn over the north pier <img src=2.jpg>"),
    },
  ],
  [
    "a page that adds to those that it joins",
    {
      "all.html": page(
        "Course",
        `<p>Learn these two in this order, on land.<h2>Knots</h2>${KNOTS}<h2>Sails</h2>${SAILS}`,
      ),
    },
  ],
  [
    "a reference whose entries have only their headings",
    Object.fromEntries(
      [1, 2, 9].map((count) => [
        `${count}.html`,
        page(
          count === 9 ? "Rigging" : "Types",
          `<h2>Types</h2>${`<h3>rope${count}(length, colour, strands)</h3><p>See its source.`.repeat(count === 9 ? 3 : count)}`,
        ),
      ]),
    ),
  ],
  ["an example that is all code", { "example.html": page("Example", CODE) }],
  ["a program among the examples", { "examples/knots.lua.html": page("knots.lua", CODE) }],
  [
    "an index with a subject",
    { "all-knots.html": page("Sailing knots - flat index", termsAt("knots.html#t")) },
  ],
  ["an index of whole pages", { "plans.html": page("Plan index", termsAt("plan-")) }],
  [
    "a page about sources",
    { "source.html": page("Source code", `<p>${"Clone it, and then build it. ".repeat(9)}${CODE}`) },
  ],
  [
    "a page that is named like an index",
    { "functions.html": page("Functions", "<a href=knots.html>tie</a>") },
  ],
])("%s stays listed", async (_, files) => {
  expect((await builtSite({ ...BASE, ...files })).report.unlisted).toBeUndefined();
});

test("classes of one name are told apart by their folders, and other pages keep their titles", async () => {
  const titles = {
    "sea/Knot.html": "Class Knot",
    "sea/speed/Knot.html": "Class Knot",
    "sea/Sail.html": "Class Sail",
    "v2/sea/Sail.html": "Class Sail",
    "a/start.html": "Quick start",
    "b/start.html": "Quick start",
  };
  const files = Object.entries(titles).map(([file, title]) => [file, page(title, `<p>About ${file}`)]);
  const { report } = await builtSite(Object.fromEntries(files));
  expect(Object.fromEntries(report.pages.map(({ file, title }) => [file, title]))).toEqual({
    ...titles,
    "sea/Knot.html": "Class Knot (sea)",
    "sea/speed/Knot.html": "Class Knot (sea/speed)",
  });
});

test("the owner can unlist a page", async () => {
  const { report, search, read } = await builtSite(BASE, { unlisted: "sails.html" });
  expect(report.unlisted).toEqual([{ file: "sails.html", reason: "unlisted" }]);
  expect(await search("mainsail")).toEqual([]);
  expect(read("sails.md")).toContain("mainsail");
});
