import { toString as textOf } from "mdast-util-to-string";
import { expect, test } from "vitest";
import { nodesOf, parseGfm } from "../support/markdown.ts";
import { builtSite, NOINDEX, page } from "../support/site.ts";

/** Each section as its heading and its pages' titles. */
const sectionsOf = (text) =>
  text
    .split(/^## /m)
    .slice(1)
    .map(
      (part) => `${part.split("\n")[0]}: ${[...part.matchAll(/^- \[(.*?)\]/gm)].map(([, title]) => title)}`,
    );

const pagesAt = (...paths) =>
  Object.fromEntries(
    paths.map((path) => [
      `${path}.html`,
      page(path.split("/").at(-1), `<p>About ${path.replace("/", " ")}.</p>`),
    ]),
  );

test("the owner's introduction, sections, optional pages and exclusions", async () => {
  const llms = {
    intro: "Read *this* first.\n\n- Then the rest.",
    sections: [
      { title: "Reference", include: ["api/b.html", "api/**"] },
      { title: "Start", include: "guide" },
      { title: "Typo", include: "nope/**" },
    ],
    optional: ["**/old.html"],
    exclude: "legal.html",
  };
  const { read, search, report } = await builtSite(
    pagesAt("index", "api/a", "api/b", "api/old", "guide/go", "misc/x", "legal"),
    { llms },
  );
  expect(sectionsOf(read("llms.txt"))).toEqual([
    "Reference: b,a",
    "Start: go",
    "Pages: index",
    "misc: x",
    "Optional: old",
  ]);
  expect(read("llms.txt")).toMatch(/^> .*\n\nRead \*this\* first\.\n\n- Then the rest\.\n\nAll pages/m);
  expect(
    read("llms-full.txt")
      .match(/(?<=^# ).*/gm)
      .slice(1),
  ).toEqual(["b", "a", "go", "index", "x", "old"]);
  expect(await search("legal")).toEqual(["/legal.html"]);
  expect(report.notices.filter(({ code }) => code === "pattern-unmatched")).toHaveLength(1);
});

test.each([
  [{ optinal: "a" }, /did you mean "optional"/],
  [{ sections: [{ title: "A" }] }, /"sections".* must be a list such as/],
  [{ intro: "Hi\n## More" }, /without Markdown headings/],
  ["yes", /true, false or an object/],
])("llms: %j is refused", async (llms, message) => {
  await expect(builtSite(pagesAt("index"), { llms })).rejects.toThrow(message);
});

const a = (name) => `<a href="/${name}.html">${name}</a>`;
const items = (...names) => `<ul>${names.map((name) => `<li>${a(name)}</li>`).join("")}</ul>`;
const withMenu = (menu, files) =>
  Object.fromEntries(
    Object.entries(files).map(([file, html]) => [file, html.replace("<main>", `<nav>${menu}</nav><main>`)]),
  );

test.each([
  ["captions", `<p>Learn:</p>${items("b", "a")}<p>Look up</p>${items("c", "d")}`],
  [
    "nested lists under a title",
    `<label>Contents</label><ul><li>Learn${items("b", "a")}</li><li><details><summary>Look up ▸</summary>${items("c", "d")}</details></li></ul>`,
  ],
  [
    "items without links",
    `<ol><li>Learn</li><li><b>1.</b> ${a("b")}</li><li>${a("a")}</li><li>Look up</li><li>${a("c")}</li><li>${a("d")}</li></ol>`,
  ],
  [
    "names that are links",
    `<ul><li><a href="/b.html">Learn</a>${items("a")}</li><li><div><a href="/c.html">Look up</a></div>${items("d")}</li></ul>`,
  ],
  ["headings", `<h3>Learn</h3>${a("b")} ${a("a")}<h3>Look up</h3>${a("c")} ${a("d")}`],
])("sections follow a menu with %s", async (_, menu) => {
  const { read } = await builtSite(withMenu(menu, pagesAt("index", "a", "b", "c", "d")));
  expect(sectionsOf(read("llms.txt"))).toEqual(["Pages: index", "Learn: b,a", "Look up: c,d"]);
});

test("a page that the menu does not show goes with its folder", async () => {
  const menu = `<p>Learn</p>${items("g/a", "g/b")}<p>Look up</p>${items("c")}`;
  const { read } = await builtSite(withMenu(menu, pagesAt("g/a", "g/b", "g/deep/z", "c", "other/y")));
  expect(sectionsOf(read("llms.txt"))).toEqual(["Learn: a,b,z", "Look up: c", "other: y"]);
});

test("a pager's labels and an unreadable page's menu make no sections", async () => {
  const names = ["a", "b", "c", "d"];
  const pager = (index) =>
    `<h4>Previous topic</h4><p>${a(names.at(index - 1))}</p><h4>Next topic</h4><p>${a(names[(index + 1) % 4])}</p>`;
  const { read } = await builtSite({
    ...Object.assign({}, ...names.map((name, index) => withMenu(pager(index), pagesAt(name)))),
    ...withMenu(`<p>Secret</p>${items("a", "b")}<p>Plans</p>${items("x")}`, {
      "x.html": page("X", "<p>X.</p>", { head: NOINDEX }),
    }),
  });
  expect(sectionsOf(read("llms.txt")).map((section) => section.split(":")[0])).toEqual(["Pages"]);
});

test("the site's main language comes first", async () => {
  const files = Object.fromEntries(
    ["de", "en", "fr"].map((lang) => [`${lang}/a.html`, page(lang, `<p>Text ${lang}.</p>`, { lang })]),
  );
  const { read } = await builtSite(files, { lang: "fr" });
  expect(sectionsOf(read("llms.txt"))).toEqual(["Pages (fr): fr", "Pages (de): de", "Pages (en): en"]);
});

test.each([
  ["Use a jar, e.g. Weck No.5 or v1.2. Then close it.", "Use a jar, e.g. Weck No.5 or v1.2."],
  ["It calls os.path.join! Really.", "It calls os.path.join!"],
  ["瓶に入れます。次に閉めます。", "瓶に入れます。"],
])("without a description, %j gives its first sentence", async (text, sentence) => {
  const { read } = await builtSite({ "index.html": page("Home", `<p>${text}</p>`) });
  expect(read("llms.txt")).toContain(`(index.md): ${sentence}\n`);
});

test("a title with brackets suits a parser that ends it at the first one, and its note has it as it is", async () => {
  const files = { "a.html": page("operator[]", "<p>Hi.</p>"), "b.html": page("[a](b) `c\\]", "<p>Hi.</p>") };
  const text = (await builtSite(files, { title: "Site" })).read("llms.txt");
  expect(text).toContain("- [operator［］](a.md): `operator[]`. Hi.\n");
  expect([...text.matchAll(/^- \[[^\]]+\]\(([^)]+)\)/gm)].map(([, url]) => url)).toEqual(["a.md", "b.md"]);
  const items = nodesOf(parseGfm(text)).filter(({ type }) => type === "listItem");
  expect(items.map(textOf).at(-1)).toBe("［a］(b) `c\\］: [a](b) `c\\]. Hi.");
});
