import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { blocksOf } from "../../src/core/markdown/blocks.ts";
import { shownTextOf } from "../../src/core/markdown/shown-text.ts";
import { post } from "../support/blog.ts";
import { markdownOf } from "../support/markdown.ts";
import { builtSite, page } from "../support/site.ts";

const OVEN = `<p>Read <a href="faq.html">the questions</a> first.</p>
<h2 id="dials">Dials</h2><p>Set <em>top</em> heat to a*b*c, or [low](high).</p><p>Nothing here.</p>
<table id="modes"><tr><th>Mode<th>Fan<th>Use<tr><td>bake<td><td>bread<tr><td>grill<td>on<td>toast<tr><td>roast<td>on<td><code>a|b</code> bread</table>
<h3>Flags</h3><dl><dt>-S<dd><p>Adds steam.<p>Needs water.<dt>-s<dd><p>Stays silent.</dl>
<h2 id="code">Scripts</h2><ul><li>First<pre>heat(200)\n\n# wait\nbake("**loaf**")</pre><li>Second</ul>`;

let call;
const find = (text, input = {}) => call("get_page", { url: "/oven.html", find: text, ...input });
const withoutComments = (content) => content.replace(/<!-- .* -->\n\n/g, "");

beforeAll(async () => {
  ({ call } = await builtSite({
    "faq.html": page("Questions", "<p>None yet.</p>"),
    "oven.html": page("Oven", OVEN),
    "care.html": page(
      "Care",
      `<h2 id="a">Soot</h2><p>Don’t wait.</p><p>Soot burns.</p>
      <dl><dt id="wipe"><code>wipe(soot)</code></dt><dd>Takes soot away.</dd></dl>`,
    ),
    "long.html": page("Long", "<p>A crumb falls here.</p><p>Between.</p>".repeat(400)),
  }));
});

test.each([
  ["top heat to a*b*c, or [low](high)", "## Dials\n\nSet *top* heat to a\\*b\\*c, or [low\\](high)."],
  ["read the  questions first", "# Oven\n\nRead [the questions](/faq.html) first."],
  ["toast", "## Dials\n\n| Mode | Fan | Use |\n| --- | --- | --- |\n| grill | on | toast |"],
  ["a|b", "## Dials\n\n| Mode | Fan | Use |\n| --- | --- | --- |\n| roast | on | `a\\|b` bread |"],
  ["-S", "### Flags\n\n- **-S**\n\n  Adds steam.\n\n  Needs water."],
  ["water", "### Flags\n\n- **-S**\n\n  Needs water."],
  ['"**loaf**"', '## Scripts\n\n- First\n\n  ```\n  heat(200)\n\n  # wait\n  bake("**loaf**")\n  ```'],
])("%j gives its one block under its heading", async (text, content) => {
  const reply = await find(text);
  expect([reply.matches, withoutComments(reply.content)]).toEqual([1, content]);
});

test("case counts only with a capital, and rows share one header", async () => {
  expect((await find("-s")).matches).toBe(2);
  const { matches, content } = await find("bread");
  expect(matches).toBe(2);
  expect(content).toMatch(/\| --- \|\n\| bake \| +\| bread \|\n\| roast /);
});

test("a heading and the text under it count apart, and an entry counts once", async () => {
  expect((await find("soot", { url: "/care.html" })).matches).toBe(3);
});

test("a straight quote finds a curly one", async () => {
  expect((await find("don't", { url: "/care.html" })).content).toContain("Don’t wait.");
});

test.each(["faq.html", "llms.txt", "**-S**", "nowhere"])("%j is not what a reader sees", async (text) => {
  const reply = await find(text);
  expect(reply).toMatchObject({ matches: 0, content: "", truncated: false });
  expect(reply.outline.length).toBeGreaterThan(0);
});

test.each(["questions", "Nothing", "toast", "silent", "Second"])(
  "reading on from %j starts at it",
  async (text) => {
    const [, url, offset, block] = /<!-- url: (\S+) offset: (\d+) -->\n\n(.*)/.exec(
      (await find(text)).content,
    );
    expect((await call("get_page", { url, offset: Number(offset) })).content.split("\n")[0]).toBe(block);
  },
);

test("with an anchor it looks in that section alone, and a blank text is an error", async () => {
  expect((await find("heat", { url: "/oven.html#code" })).matches).toBe(1);
  expect((await find(" ")).error.code).toBe("invalid_input");
});

test("many matches come in pages", async () => {
  let content = "";
  for (let offset = 0; offset !== undefined; ) {
    const reply = await find("crumb", { url: "/long.html", offset });
    expect(reply.matches).toBe(400);
    content += reply.content;
    offset = reply.nextOffset;
  }
  expect([content.match(/crumb/g).length, content.includes("Between")]).toEqual([400, false]);
});

test("read_post finds too, with offsets in the whole post", async () => {
  const blog = await builtSite({ "a.html": post("Rye", "2020-01-01", { body: OVEN }) });
  const { matches, markdown } = await blog.call("read_post", { id: "a", find: "Nothing" });
  const offset = Number(/<!-- offset: (\d+) -->/.exec(markdown)[1]);
  expect(matches).toBe(1);
  expect((await blog.call("read_post", { id: "a", offset })).markdown).toMatch(/^Nothing here/);
});

test("any text that a page shows can be found, however Markdown escapes it", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab1 .*_~`[]()<>!|#&\\-"), minLength: 1, maxLength: 12 });
  const holder = fc.constantFrom(
    "<p>",
    "<h2>",
    "<p><code>",
    "<p><b>",
    '<p><a href="x">',
    "<ul><li>",
    "<table><tr><th>a<th>b<tr><td>c<td>",
  );
  const property = fc.property(holder, text, (opening, shown) => {
    const markdown = markdownOf(opening + shown.replaceAll("&", "&amp;").replaceAll("<", "&lt;"));
    expect(blocksOf(markdown).map(shownTextOf).join(" ")).toContain(shown.trim().replace(/ +/g, " "));
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

describe("reading from", () => {
  test("a table's anchor starts at the table", async () => {
    const { url, content } = await call("get_page", { url: "/oven.html#modes" });
    expect([url, content.split("\n")[0]]).toEqual(["/oven.html#modes", "| Mode | Fan | Use |"]);
  });

  test("an outline's item starts at it, also if it has no id", async () => {
    const { outline } = await call("get_page", { url: "/oven.html", maxChars: 10 });
    expect(outline.map(({ heading }) => heading)).toEqual(["Dials", "Flags", "-S", "-s", "Scripts"]);
    for (const { heading, url, offset } of outline)
      expect((await call("get_page", { url, offset })).content.split("\n")[0]).toContain(heading);
  });
});
