import { describe, expect, test } from "vitest";
import { parseHtml } from "../../src/pipeline/extract/html/parse.ts";
import { rawText } from "../../src/pipeline/extract/html/walk.ts";
import { assertSelector } from "../../src/pipeline/options/selectors.ts";
import { ourTree, standardTree } from "../support/html-trees.ts";
import { extract } from "../support/markdown.ts";

test.each([
  "<p>a<p>b<ul><li>c<li><p>d<ul><li>e</ul><li>f</ul><dl><dt>g<dd>h<dt>i</dl>",
  "<table><caption>c<thead><tr><th>a<th>b<tbody><tr><td><p>c<td><table><td>d</table>e<tfoot><td>f</table>",
  "<table>a<div>b</div><tr>c<td>d</td></tr><script>1</script></table>",
  "<table><tr><td>a</td></tr><table><tr><td>b",
  "<td>a</td></tr></table>b</p></br>",
  "<TITLE>a &amp; <b></TITLE><META charset=utf-8><P ID=Top>b</P>",
  "<html id=a><head></head><script>1</script><body id=b>c</body></html><p>d",
  "</body><script>1</script>",
  "<h1>a</h2><h2>b<h3>c",
  "<b>a<p>b</b>c</p>",
  "<a id=x>a<a id=y>b</a>",
  "<span><div>a</span>b</div>c",
  "<svg><path/><style>a</style><foreignObject><p>b</p></foreignObject><![CDATA[c]]></svg>d",
  "<svg><g><p>a",
  "<p>a<math><mi>x<b>y</b></mi><mspace/></math>b",
  "<div/>a<br/>b<textarea><p>&lt;</textarea><xmp>&lt;</xmp>",
  "<select><option>a<option>b</select><ruby>c<rp>(<rt>d</ruby>",
  "<form><form>a</form><template><p>b</template>c",
  "<?xml version='1.0'?><!-- <p> -->a &notit; &#x1F600; &#150; < b",
  "a<p id=cut",
])("builds the standard's tree for %s", (html) => {
  expect(ourTree(`<!doctype html>${html}`)).toBe(standardTree(`<!doctype html>${html}`));
});

describe("a long menu", () => {
  const links = "<li><a href=x>entry</a>".repeat(200);
  const textOf = (html) => rawText(parseHtml(html, { menus: true }).body);

  test.each([
    `<nav>${links}</nav>`,
    `<NAV><nav>${links}</nav><!-- </nav> -->${links}</NAV >`,
    `<div role=navigation><div>${links}</div></div>`,
  ])("is not parsed (%#)", (menu) => {
    expect(textOf(`a${menu}<p>b</p>${menu}c`)).toBe("abc");
  });

  test.each([
    `<nav>${links}<script>"</nav>"</script>kept</nav>`,
    `<nav>${links}<div data-pagefind-body>kept</div></nav>`,
    `<div><nav>${links}</div>kept`,
    `<table><td><div role=navigation>${links}<td>kept</table></div>`,
  ])("is parsed if its end or its content is in doubt (%#)", (html) => {
    expect(textOf(html)).toContain("kept");
  });

  test("can be the owner's content", () => {
    expect(extract(`<nav><ul id=all>${links}</ul></nav>`, { content: "#all" }).body.links).toHaveLength(200);
  });
});

test.each(["<h2><span><h3></h2>a", "<span><svg></span>a", "<span hidden><span class=k><b>a</span>b</span>c"])(
  "leaving token spans out of %s changes nothing else",
  (html) => {
    expect(extract(html)).toEqual(extract(html, { ignore: "unused" }));
  },
);

describe("nesting", () => {
  test("past the limit is refused", () => {
    expect(() => extract("<div>".repeat(2001))).toThrow("nested more than 2,000 deep");
  });

  test.each([
    ["<div>", 2000],
    ["<b>", 2000],
    ["<pre>", 2000],
    ["<blockquote>", 2000],
    ["<math>", 2000],
    ["<ul><li>", 1000],
    ["<dl><dt id=a>a<dd>", 1000],
    ["<table><tr><td>", 500],
  ])("of %s up to the limit is read, and stays small", (tags, times) => {
    const { markdown } = extract(`${tags.repeat(times)}deepest`).body;
    expect(markdown).toContain("deepest");
    expect(markdown.length).toBeLessThan(20_000);
  });
});

describe("selectors", () => {
  test.each(["main", ".a > b:not([hidden]), #c", "div:has(> h1)"])("%s is valid", (selector) => {
    expect(() => assertSelector(selector)).not.toThrow();
  });

  test.each(["", "a[", "a >", "> a", "a,,b", ":nonsense", "a::before"])("%j is not", (selector) => {
    expect(() => assertSelector(selector)).toThrow("is not a valid CSS selector");
  });
});
