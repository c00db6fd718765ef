import { expect, test } from "vitest";
import { markdownOf } from "../support/markdown.ts";

const lines = (...parts) => parts.join("\n");
const TABS = "**One**\n\nfirst\n\n**Two**\n\nsecond";

test.each([
  [
    "roles",
    "<ul role=tablist><li role=tab>One<li role=tab>Two</ul><div><div role=tabpanel>first</div><div role=tabpanel hidden>second</div></div>",
  ],
  [
    "buttons that name their panels",
    "<nav><div role=tablist><button role=tab aria-controls=a>One</button><button role=tab aria-controls=b>Two</button></div></nav><div id=a>first</div><div id=b style=display:none>second</div>",
  ],
  [
    "labels before the panels",
    "<div><input type=radio><input type=radio><div><label>One</label><label>Two</label></div><div><div>first</div><div>second</div></div></div>",
  ],
  [
    "a bar of inputs and labels",
    "<div><input type=radio><label>One</label><input type=radio><label>Two</label></div><div><p>first<p>second</div>",
  ],
  [
    "labels among the panels",
    "<div><input type=radio><label>One</label><div>first</div><input type=radio><label>Two</label><div>second</div></div>",
  ],
  [
    "icons for labels",
    "<div><input type=radio><label title=One>&#xf17c;</label><input type=radio><label title=Two>&#xf17a;</label><p>first<p>second</div>",
  ],
])("pairs tabs made of %s", (_, html) => {
  expect(markdownOf(html)).toBe(TABS);
});

test.each([
  "<div class='admonition warning'><p class=admonition-title>Mind<p>this</div>",
  "<aside class=starlight-aside><p class=starlight-aside__title aria-hidden=true>Mind<div>this</div></aside>",
  "<div class=note><h3>Mind</h3><p>this</div>",
  "<div class=sidebar><p class=title><b>Mind</b><div class=para>this</div></div>",
])("quotes the box %s", (html) => {
  expect(markdownOf(html)).toBe("> **Mind**\n>\n> this");
});

test.each([
  [
    "blocks and pipes in cells",
    "<tr><th>A<th>B<tr><td><p>a<p>b<td><code>c | d</code><tr><td><td><pre>e\nf</pre>",
    lines("| A | B |", "| --- | --- |", "| a<br>b | `c \\| d` |", "|  | `e`<br>`f` |"),
  ],
  [
    "merged cells",
    "<tr><th colspan=2>A<th>B<tr><td rowspan=2>a<td>b<td>c<tr><td>d<td>e",
    lines("| A |  | B |", "| --- | --- | --- |", "| a | b | c |", "|  | d | e |"),
  ],
  [
    "no header",
    "<caption>C<tr><td>a<td>www.a.b|",
    lines("**C**", "", "|  |  |", "| --- | --- |", "| a | www\\.a.b\\| |"),
  ],
  [
    "an icon's hidden text",
    "<tr><td><th>B<tr><th>a<td><svg></svg><span class=sr-only>Yes</span>",
    lines("|  | B |", "| --- | --- |", "| a | Yes |"),
  ],
  ["a page laid out in it", "<tr><td>a<td>b<tr><td><h2>H</h2>c", "a b\n\n## H\n\nc"],
])("writes a table with %s", (_, rows, markdown) => {
  expect(markdownOf(`<table>${rows}</table>`)).toBe(markdown);
});

test("merged cells cannot make a table's Markdown grow faster than its HTML", () => {
  const html = `<table><tr>${"<td colspan=999 rowspan=0>a".repeat(300)}${"<tr><td>b<td>c".repeat(300)}`;
  expect(markdownOf(html).length).toBeLessThan(html.length * 20);
});

test.each([
  ["<ol start=9><li>a<ul><li>b</ul><li><p>c<p>d</ol>", "9. a\n   - b\n10. c\n\n    d"],
  ["<ul><li>a<ol><li><li>b</ol></ul>", "- a\n\n  2. b"],
  ["<ul><li>a</li><ul><li>b</ul></ul>", "- a\n  - b"],
  ["<ul><li><input type=checkbox checked> a<li><input type=checkbox>b</ul>", "- [x] a\n- [ ] b"],
  ["<dl><dt>a<dt>b<dd>c</dl>", "- **a**  \n  **b**\n\n  c"],
  [
    "<dl><dt><a href=a>A</a><dt><a href=b>B</a><dd><dl><dt><a href=c>C</a></dl></dl>",
    "- [A](a)\n- [B](b)\n  - [C](c)",
  ],
  ["<details class=note><summary>Why?</summary>So.</details>", "> **Why?**\n>\n> So."],
  ["<hr>a<br><br>b<hr>c<hr>", "a\n\nb\n\n---\n\nc"],
  ["<section class=footnotes><h2 class=sr-only>Footnotes</h2><ol><li>a</ol></section>", "1. a"],
])("writes %s", (html, markdown) => {
  expect(markdownOf(html)).toBe(markdown);
});
