import { expect, test } from "vitest";
import { escapeText } from "../../src/pipeline/extract/markdown/escape.ts";
import { extract, markdownOf } from "../support/markdown.ts";

test.each([
  "max_retry_count and _private",
  "2 * 3 * 4 < 25 > 1 & more",
  "a[0], [draft] and *.txt",
  "~/.profile or C:\\Users",
  "#1 costs $5 (or 1.5 | 2)!",
  "https://example.com/a_b_c",
])("leaves %s as it is", (text) => {
  expect(markdownOf(`<p>${text.replace("<", "&lt;")}`)).toBe(text);
});

test.each([
  ["&lt;script>x&lt;/script>", "\\<script>x\\</script>"],
  ["&amp;amp; `a` *b* __c__", "\\&amp; \\`a\\` \\*b\\* \\_\\_c__"],
  ["[a](b)", "[a\\](b)"],
  ["[<br>a]:b<br>[^c]: d", "\\[  \na]:b  \n\\[^c]: d"],
  ["[a]: b", "\\[a]: b"],
  ["# a<br>1. b<br>- c<br>===", "\\# a  \n1\\. b  \n\\- c  \n\\==="],
  ["Go!<a href=u>[a]</a>", "Go\\![\\[a\\]](u)"],
  ["http://a.b/<code>c</code>", "http\\://a.b/`c`"],
  ["<a href=u><code>]:</code></a>", "[\\]:](u)"],
  ["a\x1b[0m&#13;b\0&shy;c&nbsp; d", "a[0m bc d"],
  ["a<b> b </b>c <i><b>d</b> e</i> <s>f</s>", "a **b** c *d e* ~~f~~"],
  ["<b>注意：</b>文字", "注意：文字"],
  ["<code><span class=pre>a</span> <span class=pre>b</span></code> <code>`c</code>", "`a b` `` `c ``"],
  ["<code><a href=u>A</a>.b</code>", "[`A`](u)`.b`"],
  ["<a href=' javascript:go()'>a</a> <img src='data:,x' alt=b>", "a b"],
  ["<a href=u><img src=i alt='a ]'></a>", "[![a \\]](i)](u)"],
  ["2<sup>31</sup> on the 1<sup>st</sup>, <q>no</q>", "2^31 on the 1st, “no”"],
  ["<span class=math>$$ www.a.b$$&lt;b></span>", "$$www .a.b$$\\<b>"],
  ["Tile<sup>TM</sup>", "Tile™"],
  ["<ruby>図<rt>と</rt>書<rp>(<rt>しょ<rp>)</ruby><ruby>館<rt>かん</ruby>へ", "図書館(としょかん)へ"],
  ["这是数\n  据，\n用\ngit 한\n글", "这是数据，用 git 한 글"],
  ["Press <button>Save</button>.", "Press Save."],
  ["a<sup><a href=#n>1</a></sup> b <a href=#r>↩︎</a>", "a[1](#n) b"],
  ["[<a role=doc-backlink href=#r>1</a>] note", "[1] note"],
  ["<iframe src=v title=Demo></iframe>", "[Demo](v)"],
])("writes %j", (html, markdown) => {
  expect(markdownOf(`<p>${html}`)).toBe(markdown);
});

test.each([
  [
    "<span class=katex><math><semantics><mi>a</mi><annotation encoding=application/x-tex>a_{1} * b_*</annotation></semantics></math><span class=katex-html>a1</span></span>",
    "$a_{1} * b_*$",
  ],
  [
    "<mjx-container class=MathJax><svg></svg><math><msup><mi>d</mi><mn>3</mn></msup></math></mjx-container>",
    "d^3",
  ],
  ["<p>so \\(x_{1} \\le y\\), not \\(this\\)", "so $x_{1} \\le y$, not \\\\(this\\\\)"],
  ["<div class=math>\\[\na \\\\[1pt] % why\n- b\n\\]</div>", "$$a \\\\[1pt] - b$$"],
  ["<div class=math><p><img src=m.png alt='\\sum_i x_i'></div>", "$$\\sum_i x_i$$"],
  ["<script type=math/tex>a<b</script>", "$a< b$"],
])("writes the formula in %s once", (html, markdown) => {
  expect(markdownOf(html)).toBe(markdown);
});

test("links are listed in the order of their destinations, with their sections", () => {
  const { body } = extract(
    "<h1>T</h1><a href='a?x&amp;y'>A <img src=i></a><h2>H</h2><a href=b><p>B</p><p>more</p></a>",
  );
  expect(body.markdown).toBe("[A ![](\0)](\0)\n\n## H\n\n[B](\0)\n\nmore");
  expect(body.links).toEqual([
    { href: "i", text: "", section: 0 },
    { href: "a?x&y", text: "A", section: 0 },
    { href: "b", text: "B", section: 1 },
  ]);
});

test("escapeText gives one safe line", () => {
  expect(escapeText(" a_b\n[c] <d> *e\x07 #")).toBe("a_b \\[c\\] \\<d> \\*e \\#");
});

test.each(["", " ", "\u3000"])("a heading's last # stays text before %j", (space) => {
  expect(markdownOf(`<h2>Press #${space}</h2>`)).toBe("## Press \\#");
});
