import { expect, test } from "vitest";
import { extract, markdownOf, withLinks } from "../support/markdown.ts";

const PROSE = "The tide comes in twice a day, and leaves the stones sorted by size.";
const PAGE = `<h1>Title</h1><p>${PROSE}</p>`;
const MENU = "<ul><li><a href=/>Home</a><li><a href=/a>About</a></ul>";

test.each([
  ["main", `<div>Banner</div><main hidden>Old</main><main>${PAGE}</main><p>Footer`],
  ["its role", `Banner<div role=main>${PAGE}</div>`],
  ["its id", `<div>Banner</div><div id=content>${PAGE}</div><div>Small print</div>`],
  ["being the one article", `<div>Banner</div><article>${PAGE}<footer>Share</footer></article>`],
  [
    "the header before it",
    `<title>Title</title><div id=header><h1>Title</h1></div><div id=content>${PROSE}</div>`,
  ],
  [
    "what is left",
    `<header><h1><a href=/>Site</a></h1></header><div class=menu>${MENU}</div>${PAGE}<div id=footer>c</div>`,
  ],
  ["its place in a layout table", `<table><tr><td>${MENU}<td>${PAGE}</table>`],
  [
    "the cell beside the menu",
    `<h1>Title</h1><table><tr><td><b>Menu</b><ul>${"<li><a href=a>Another page</a>".repeat(8)}</ul><td>${PROSE}</table>`,
  ],
  ["what follows the masthead", `<p><a href=index.html><img src=logo.png></a> Our motto${PAGE}`],
  ["outlasting a menu that is never closed", `<nav>${MENU}${PAGE}`],
  ["a mark", `<main>Other<div data-pagefind-body>${PAGE}</div></main>`],
  [
    "several marks",
    `<h1 data-sitehand-body>Title</h1><p data-pagefind-body>Other<p data-sitehand-body>${PROSE}`,
  ],
])("finds the content by %s", (_, html) => {
  const { facts, body } = extract(html);
  expect([facts.title, body.markdown]).toEqual(["Title", PROSE]);
});

test("keeps every article of a page that has several", () => {
  const { body } = extract(
    `<h1>News</h1><article><header><h2>A</h2></header>${PROSE}</article><article><h2>B</h2>b</article>`,
  );
  expect(body.markdown).toBe(`## A\n\n${PROSE}\n\n## B\n\nb`);
});

test.each([
  `<nav>${MENU}</nav>`,
  `<div class=breadcrumbs>${MENU}</div>`,
  "<aside><h2>On this page</h2><a href=#a>A</a></aside>",
  "<aside><p>Made by <a href=a>Ann</a><ul><li><a href=b>Tides</a></ul></aside>",
  "<div class=toc><a href=page.html#a>A</a></div>",
  "<p class=reading-time>Two minutes",
  "<p>Next: <a rel=next href=b>B</a>",
  "<ul><li><a href=a>Contents</a><li> <a href=b>Previous Chapter</a><li><a href=c>Next Chapter</a></ul>",
  "<p hidden>a<p style='color:red; display: none'>b",
  "<p data-pagefind-ignore=all>a<p><span data-sitehand-ignore>b</span>",
  "<pre><span data-sitehand-ignore>a</span></pre>",
  "<script>a</script><style>b</style><template>c</template><noscript>d</noscript><select><option>e</select>",
])("drops %s", (html) => {
  expect(markdownOf(html)).toBe("");
});

test.each([
  ["<div class=toc><a href=other.html>kept</a></div>"],
  ["<section id=navigation><h2>Navigation</h2><a href=a>kept</a></section>"],
  [`<div class=has-sidebar><p>${PROSE} <a href=a>kept</a></div>`],
  ["<aside>kept</aside>"],
  ["<p>It is <span role=tooltip tabindex=0 aria-label=Stays>kept</span>."],
  [
    "<aside class=s><p>Overrides <a href=a>Sea</a>.<a href=b>ebb</a><ul><li>Set in <a href=c>kept</a></ul></aside>",
  ],
  [`<table><tr><td><ul>${"<li><a href=a>kept</a>".repeat(8)}</ul><td>${PROSE}<tr><td>a<td>b</table>`],
  ["<ul><li><a href=a>Next page</a><li><a href=b>kept</a></ul>"],
  ["<aside class=tip>See <a href=a>kept</a></aside>"],
  ["<blockquote>a<footer>kept</footer></blockquote>"],
  ["<div class=accordion-body hidden>kept</div>"],
])("keeps %s", (html) => {
  expect(markdownOf(html)).toContain("kept");
});

test.each([
  [
    "<h1>Neap <div>in package <ul class=crumbs><li class=crumb><a href=s>Sea</a></ul></div></h1>",
    "in package\n\n- [Sea](s)\n\n",
  ],
  ["<h1><a href=https://code.test/neap><i></i><span class=sr-only>Source</span></a> Neap</h1>", ""],
])("the title is only the name in %s", (top, under) => {
  const { facts, body } = extract(`<main>${top}<p>${PROSE}</main>`);
  expect([facts.title, withLinks(body)]).toEqual(["Neap", `${under}${PROSE}`.trim()]);
});

test("the owner's selectors win", () => {
  const html =
    "<main>a</main><div class=x>b<p>c<p>d<span class=k>e</span></div><div class=x data-pagefind-body>f</div>";
  const { facts, body } = extract(html, { content: "main ~ .x", ignore: "p:first-child, .k" });
  expect([body.markdown, facts.contentMissed]).toEqual(["b\n\nd\n\nf", false]);
  expect(extract(html, { content: "#none" })).toMatchObject({
    facts: { contentMissed: true },
    body: { markdown: "f" },
  });
});

test.each([
  ["<main data-sitehand-ignore>a</main>", ""],
  ["<body data-pagefind-ignore><main>a</main>", ""],
  ["<div data-pagefind-ignore>a<p data-sitehand-body>b</div>", "b"],
])("an ignore mark around the content counts in %s", (html, markdown) => {
  expect(extract(html).body.markdown).toBe(markdown);
});

test("a title above the content counts for more than an <h1> late in it", () => {
  const html = `<title>Tides</title><div><h1>Tides</h1></div><article><p>${PROSE}<h1>Sources</h1>A log.</article>`;
  const { facts, body } = extract(html);
  expect([facts.title, body.markdown]).toEqual(["Tides", `${PROSE}\n\n## Sources\n\nA log.`]);
});

test("a title and a summary above the one article belong to it", () => {
  const html = `<title>Tides - Sea</title><div><p>Guide<h1>Tides</h1><p>In short.<div><article><h2>Tides</h2>${PROSE}</article></div></div>`;
  expect(extract(html).body.markdown).toBe(`In short.\n\n## Tides\n\n${PROSE}`);
});

test("Pagefind's mark leaves a code block in, and sitehand's does not", () => {
  const block = (mark, more = "") =>
    markdownOf(`<div data-${mark}-ignore=all><div>a.js</div><pre>ebb()</pre>${more}</div>`);
  expect(block("pagefind")).toBe("a.js\n\n```\nebb()\n```");
  expect([block("sitehand"), block("pagefind", "<p>Keep this out.")]).toEqual(["", ""]);
});

test("a title may say what kind of thing its page is about, under the name of a package", () => {
  const html = `<title>Tide (Sea 2 API)</title><main><div>Package sea</div><h2 class=title>Class Tide&lt;T></h2>${PROSE}`;
  expect(extract(html).facts.title).toBe("Class Tide<T>");
});

test("a title that the text repeats is written once", () => {
  expect(markdownOf(`<div><h1>Title</h1><p>${PROSE}</div>`)).toBe(PROSE);
});
