import { expect, test } from "vitest";
import { markdownOf } from "../support/markdown.ts";

const fence = (code, language = "") => `\`\`\`${language}\n${code}\n\`\`\``;
const TWO_LINES = fence("a\n\n  b");

test.each([
  ["a div for each line", "<pre><div>a</div><div>\n</div><div>  b</div></pre>"],
  ["divs that end in a break", "<pre><div>a<br></div><div><br></div><div>  b<br></div></pre>"],
  ["breaks", "<pre><span class=line>a</span><br><br>&nbsp; b<br></pre>"],
  ["spans and newlines", "<pre><span class=line>a</span>\n<span class=line></span>\n<mark>  b</mark></pre>"],
  [
    "line spans side by side",
    "<pre><span class=line>a</span><span class=line></span><span class=line>  b</span></pre>",
  ],
  [
    "blocks around several lines",
    "<pre><div><a class=viewcode-back>[docs]</a>a</div>\n\n<div>  b</div></pre>",
  ],
  [
    "a div of lines",
    "<div class=fragment><div class=line>a</div>\n<div class=line></div>\n<div class=line>  b</div></div>",
  ],
  ["several elements", "<pre>\n\n<code>a</code><img src=1.png alt=1>\n\n<strong>  b</strong>\n </pre>"],
  ["CRLF", "<pre>\r\na\r\n\r\n  b\r\n</pre>"],
  [
    "numbers in the lines",
    "<pre><span class=linenos>1</span>a\n<span class=ln>2</span>\n<span style='user-select:none'>3</span>  b</pre>",
  ],
  ["numbers after the block", "<pre>a\n\n  b</pre><div class=line-numbers-wrapper>1<br>2<br>3</div>"],
  ["a gutter cell with no class", "<table><tr><td><pre>1\n2\n3</pre><td><pre>a\n\n  b</pre></table>"],
  [
    "a gutter table inside",
    "<pre><code><table><td class=gutter><pre>1\n2\n3</pre><td><pre>a\n\n  b\n</pre></table></code></pre>",
  ],
  [
    "labels and buttons",
    "<div><button>Copy</button><span class=lang>js</span><pre>a\n\n  b<button>Copy</button></pre></div>",
  ],
])("reads code laid out with %s", (_, html) => {
  expect(markdownOf(html)).toBe(TWO_LINES);
});

test.each([
  ["<pre data-language=py>a</pre>", "py"],
  ["<pre><code class='x language-c++'>a</code></pre>", "c++"],
  ["<div class='highlight-go notranslate'><div class=highlight><pre>a</pre></div></div>", "go"],
  [
    "<figure class='highlight js'><table><td class=gutter><pre>1</pre><td><pre>a</pre></table></figure>",
    "js",
  ],
  ["<div class=highlight-default><pre>a</pre></div>", ""],
  ["<div class=lang-de><pre class=screen>a</pre></div>", ""],
  ["<pre data-lang='a`b'>a</pre>", ""],
])("finds the language of %s", (html, language) => {
  expect(markdownOf(html)).toBe(fence("a", language));
});

test("a fence outgrows the backticks in it, and entities are decoded once", () => {
  expect(markdownOf("<pre><code class=language-md>```\n &amp;amp;\n```</code></pre><p>Next")).toBe(
    "````md\n```\n &amp;\n```\n````\n\nNext",
  );
});

test("a block keeps its title, and its indentation inside a list and a quote", () => {
  expect(
    markdownOf("<ol><li><blockquote><figure><figcaption>a.js</figcaption><pre>\ta\n\nb</pre></ol>"),
  ).toBe("1. > a.js\n   >\n   > ```\n   > \ta\n   >\n   > b\n   > ```");
});

test.each([
  [
    "line classes",
    "<pre><span class=line>a</span>\n<span class='line diff remove'>b</span>\n<span class='line diff add'>c</span></pre>",
  ],
  [
    "divs",
    "<pre><div class=ec-line>a</div><div class='ec-line del'>b</div><div class='ec-line ins'>c</div></pre>",
  ],
  ["plain words", "<pre>a\n<span class=removed>b</span>\n<span class=added>c</span></pre>"],
  [
    "attributes",
    "<pre><span data-line>a</span><span data-line data-diff=remove>b</span><span data-line data-diff=+>c</span></pre>",
  ],
  ["elements", "<pre class=language-js>a\n<del>b</del>\n<ins>c</ins></pre>"],
  ["signs that are there already", "<pre class=language-diff> a\n<del>-b</del>\n<ins>+c</ins></pre>"],
])("changes marked by %s are a diff", (_, html) => {
  expect(markdownOf(html)).toBe(fence(" a\n-b\n+c", "diff"));
});

test.each([
  ["<pre>wait(<del>1</del><ins>2</ins>)</pre>", fence("-wait(1)\n+wait(2)", "diff")],
  ["<pre class=language-yml><del>- a</del>\n- b</pre>", fence("-- a\n - b", "diff")],
  ["<pre>wait(<ins>2</ins>)</pre>", fence("wait(2)")],
])("reads the changes in %s", (html, markdown) => {
  expect(markdownOf(html)).toBe(markdown);
});

test.each([
  "<span hidden>secret</span>",
  "<span style='display: none'>secret</span>",
  "<span role=tooltip>a number</span>",
  "<span class=twoslash-popup-container><div></div><code>let a: 1</code></span>",
  "<span class=hover-info>a number</span>",
  "<span class=source-line-no>007</span>",
  "<a id=7 data-nosnippet>7</a>",
])("leaves %s out of code", (extra) => {
  expect(markdownOf(`<pre><span class=line>${extra}let <div class=v-popper>a</div> = 1</span></pre>`)).toBe(
    fence("let a = 1"),
  );
});

test("a line that is a number is no line number", () => {
  expect(markdownOf("<pre><span class='code-line line-number'>42</span></pre>")).toBe(fence("42"));
});

test("a highlighter's notes follow the code", () => {
  expect(markdownOf("<pre>open()<i class=conum></i><b>(1)</b>\nshut()</pre>")).toBe(
    `${fence("open()\nshut()")}\n\n- \`open()\`: (1)`,
  );
});

test.each([
  ["<p>\n<code style='white-space: pre'>a\n  b</code>", ""],
  ["<div><code class=language-sh>a\n  b</code><button>Copy</button></div>", "sh"],
  ["<p><code>\n a<br>\n &nbsp;&nbsp;b<br>\n</code>", ""],
  ["<div class=whitespace-pre><b>a</b>\n  <b>b</b></div>", ""],
  ["<div class=mermaid>\na\n  b\n</div>", "mermaid"],
  ["<div class=language-mermaid>a\n  b</div>", "mermaid"],
  ["<mermaid-chart>a\n  b</mermaid-chart>", ""],
  ["<div class=code>a\n  b</div>", ""],
  ["<p class=code-sample>a<br>\n&nbsp;&nbsp;b", ""],
  ["<div class=terminal>\n<div>a</div>\n<div>  b</div>\n</div>", ""],
  ["<div style='font-family: monospace; white-space: pre-wrap'>a\n  b</div>", ""],
  ["<pre><table><tr><td>1<td>a\n<tr><td>2<td>  b\n</table></pre>", ""],
  [
    "<table class=highlight>\n<tr><td class=line-number></td>\n<td>a</td><tr><td class=line-number></td><td>  b</td></table>",
    "",
  ],
  ["<textarea readonly>a\n  b</textarea>", ""],
  ["<pre class=line-numbers>1\n2</pre><pre>a\n  b</pre>", ""],
])("finds the code block in %j", (html, language) => {
  expect(markdownOf(html)).toBe(fence("a\n  b", language));
});

test.each([
  ["<p><code>a\nb</code>", "`a b`"],
  ["<div class=highlight>a\nb</div>", "a b"],
  ["<div class=console><p>a\nb<p>c</div>", "a b\n\nc"],
  ["<table class=highlight><tr><th>a<th>b<tr><td>1<td>2</table>", "| a | b |\n| --- | --- |\n| 1 | 2 |"],
  ["<p style='white-space: pre-wrap'>a\nb", "a b"],
])("finds no code block in %j", (html, markdown) => {
  expect(markdownOf(html)).toBe(markdown);
});

test("two versions of an example in one block are two blocks", () => {
  expect(
    markdownOf(
      "<pre><input type=checkbox><code class=language-js>a</code><code class=language-ts>b</code><button>copy</button></pre>",
    ),
  ).toBe(`${fence("a", "js")}\n\n${fence("b", "ts")}`);
});

test("code in a box loses the indentation of the markup around it", () => {
  expect(markdownOf("<div class=code-block>\n    if a:\n      b\n  </div>")).toBe(fence("if a:\n  b"));
});

test.each([
  "<div class='v-popper v-popper--theme-x'><span>a</span><div class=v-popper__popper>a number</div></div>",
  "<span class=has-popup>a<span class=popup>a number</span></span>",
  "<button aria-haspopup=dialog>a</button>",
  "<span class=twoslash-hover><button>a</button></span>",
  "a<button>Run</button>",
])("keeps the word of code in %s", (word) => {
  expect(markdownOf(`<pre><span class=line>let ${word} = 1</span></pre>`)).toBe(fence("let a = 1"));
});
