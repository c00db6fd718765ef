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
