import { describe, expect, test } from "vitest";
import { extract } from "../support/markdown.ts";

function sectionsOf(content) {
  const { markdown, sections } = extract(`<main><h1 id=top>Title</h1>${content}</main>`).body;
  return sections.map((section) => ({ ...section, markdown: markdown.slice(section.start, section.end) }));
}

test.each([
  ["<h2 id=Né>Name<a class=headerlink href=#N%C3%A9>¶</a></h2>", "Né"],
  ["<h2 id=x><a class=header-anchor href=#x>Name</a></h2>", "x"],
  ["<div><h2 id=x>Name</h2><a href=#x><span class=sr-only>Section titled Name</span></a></div>", "x"],
  ["<section id=x><span id=label></span><h2>Name</h2></section>", "x"],
  ["<section id=x><p>New</p><h2>Name</h2></section>", "x"],
  ["<div id=x><div><h2><a id=i class=indexterm></a>Name</h2></div></div>", "x"],
  ["<h2><a name=x></a>Name</h2>", "x"],
  ["<a name=x></a><h2>Name</h2>", "x"],
  ["<div id=s-x><span id=x></span><h2>Name<a href=#x>&#xf0c1;</a></h2></div>", "x"],
  ["<h2 id=user-content-x><a href=#x>#</a>Name</h2>", "user-content-x"],
  ["<h2 id=x><button>Name</button></h2>", "x"],
  ["<p id=x>Taken</p><h2 id=x>Name</h2>", undefined],
  ["<h2>Name</h2>", undefined],
])("reads the heading and anchor of %s", (html, anchor) => {
  const [, section] = sectionsOf(html);
  expect([section.heading, section.anchor]).toEqual(["Name", anchor]);
  expect(section.markdown).toBe("## Name");
});

test("sections nest, and each has its own text and ids", () => {
  expect(
    sectionsOf("<p>a<h2 id=b>B</h2><ul><li id=i>c<li>d</ul><h4>E</h4><pre>f\n g</pre><h2>H</h2>"),
  ).toMatchObject([
    { kind: "lead", heading: "Title", parent: -1, ids: ["top"], text: "a", start: 0 },
    {
      kind: "heading",
      parent: 0,
      ids: ["i"],
      text: "c\n\nd",
      markdown: "## B\n\n- c\n- d\n\n### E\n\n```\nf\n g\n```",
    },
    { heading: "E", parent: 1, text: "f\n g" },
    { heading: "H", parent: 0, text: "" },
  ]);
});

describe("API entries", () => {
  const term = (id) =>
    `<dt class=sig id=${id}><b>${id}</b>(<a href=t><i>*n</i></a>)<a class=headerlink href=#${id}>¶</a>`;

  test("cover themselves alone, even inside a quote", () => {
    const html = `<h2>API</h2><blockquote><dl>${term("A")}<dd>a<dl>${term("m")}<dd>b</dl>c</dl></blockquote><p>after`;
    expect(sectionsOf(html).slice(1)).toMatchObject([
      { heading: "API", text: "after" },
      { kind: "entry", heading: "A(*n)", anchor: "A", parent: 1, text: "a\n\nc" },
      { kind: "entry", anchor: "m", parent: 2, markdown: "#### `m(*n)`\n\nb" },
    ]);
  });

  test("that share a description each reach to its end", () => {
    expect(
      sectionsOf(`<dl>${term("f")}${term("g")}<dt class=sig>g()<dd><p>both<p>more</dl>`).slice(1),
    ).toMatchObject([
      { anchor: "f", text: "g()\n\nboth\n\nmore" },
      { anchor: "g", parent: 1, text: "both", markdown: "## `g(*n)`\n\n`g()`\n\nboth\n\nmore" },
    ]);
  });

  test("take in parameters that are described after their list", () => {
    const [, entry] = sectionsOf(
      `<dl>${term("f")}<dd>a</dl><p><strong>Parameters</strong><p>b<dl>${term("g")}</dl>`,
    );
    expect(entry.text).toBe("a\n\nParameters\n\nb");
  });

  test.each([
    ["<dl><dt id=x><code>size</code> (int)<dd>a</dl>", "## `size` (int)\n\na"],
    [
      "<section id=x><a class=srclink href=s>source</a><h4 class=code-header>fn <a href=#x>f</a>()</h4></section>a",
      "## `fn f()`\n\na",
    ],
    [
      "<ul><li><section class=detail id=x><h3>f</h3><div class=member-signature>int <b>f</b>()</div></ul>",
      "## f\n\n`int f()`",
    ],
    [
      "<a id=x></a><h2 class=memtitle><a href=#x>◆&nbsp;</a>f()</h2><div class=memproto><table><td>int f<td>()</table></div>",
      "## f()\n\n`int f ()`",
    ],
  ])("are found in %s", (html, markdown) => {
    expect(sectionsOf(html)[1]).toMatchObject({ kind: "entry", anchor: "x", markdown });
  });
});

describe("terms without an id", () => {
  test("are entries, and stay list items", () => {
    const html =
      "<h2 id=o>Options</h2><p>Give:<dl><dt>-q<dt>--quiet<dd>Say less.<dt>-v<dd>Say more.</dl><p>Done.<h3>Notes</h3>";
    const [, options, quiet, verbose, notes] = sectionsOf(html);
    expect(options.text).toBe("Give:\n\nDone.");
    expect(quiet).toMatchObject({
      kind: "entry",
      heading: "-q, --quiet",
      parent: 1,
      text: "Say less.",
      terms: [],
    });
    expect(quiet.anchor).toBeUndefined();
    expect(verbose.markdown).toBe("- **-v**\n\n  Say more.");
    expect(notes).toMatchObject({ kind: "heading", parent: 1 });
  });

  test.each([
    ["labels", "<dl><dt>Returns:<dd>the depth</dl>"],
    ["a list of fields", "<dl class=field-list><dt>Returns<dd>the depth</dl>"],
    ["a table of contents", "<dl><dt><a href=a>Tides</a><dd><a href=b>Neap</a></dl>"],
    ["a list in a table", "<table><tr><th>A<th>B<tr><td>a<td><dl><dt>neap<dd>low</dl></table>"],
  ])("are no entries in %s", (_, html) => {
    expect(sectionsOf(html)).toHaveLength(1);
  });

  test("inside an entry describe it, unless they are many", () => {
    const mode = (count) => `<dl><dt>--mode<dd><dl>${"<dt>fast<dd>Hurry.".repeat(count)}</dl></dl>`;
    expect(sectionsOf(mode(1))[1]).toMatchObject({ text: "fast\n\nHurry.", terms: [[0, 4]] });
    expect(sectionsOf(mode(8))).toHaveLength(10);
  });
});

test("a section says where its code and tables stand, and rows keep their empty cells", () => {
  const [{ text, code, tables }] = sectionsOf(`<p>a<pre>b\n\nc</pre>
    <table><tr><th>Port<th>Day<th>Night<tr><td rowspan=2>Hull<td><td>yes<tr><td>yes<td></table><table><td>d<td>e</table>`);
  expect(code.map((range) => text.slice(...range))).toEqual(["b\n\nc"]);
  expect(
    tables.map(([start, headerEnd, end]) => [text.slice(start, headerEnd), text.slice(headerEnd, end)]),
  ).toEqual([
    ["Port | Day | Night", "\n\nHull |  | yes\n\n | yes | "],
    ["", "d | e"],
  ]);
});

test.each([
  ["<table id=x><caption>Ports</caption><td>a<td>b</table>", "**Ports**"],
  ["<span id=x></span><table><tr><th>A<th>B<tr><td>a<td>b</table>", "| A | B |"],
  ["<table><tr><th>A<th>B<tr id=x><td>a<td>b</table>", "| A | B |"],
  ["<div class=table><a name=x></a><p>Table 1</p><table><td>a<td>b</table></div>", "Table 1"],
  ["<figure id=x><img src=i alt=Map><figcaption>Coast</figcaption></figure>", "![Map](\0)"],
])("the id in %s leads to its first line", (html, line) => {
  const { markdown, figures } = extract(`<main><h1>Title</h1><p id=p>Before</p>${html}<p id=q>After`).body;
  expect(figures.map(({ id, start }) => [id, markdown.slice(start).split("\n")[0]])).toEqual([
    ["x", line],
    ["q", "After"],
  ]);
});

test("a line in bold after a named anchor is an entry, and a sentence that starts in bold is not", () => {
  const { sections } = extract(`<h1>Settings</h1>
    <a name="depth"></a><hr><p><b>SET</b> <i>bed</i> <b>depth;</b></p><p>How deep.</p>
    <a name="note"></a><p><b>Note:</b> it is slow.</p>`).body;
  expect(sections.slice(1)).toMatchObject([{ kind: "entry", anchor: "depth", heading: "SET bed depth;" }]);
});
