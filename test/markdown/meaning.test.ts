import { expect, test } from "vitest";
import { extract, markdownOf } from "../support/markdown.ts";

test.each([
  [
    "<h2><button aria-controls=a>Why?</button></h2><div id=a hidden>So.</div><p id=t hidden>Copied",
    "## Why?\n\nSo.",
  ],
  [
    "<div><button aria-expanded=false>Why?</button><div style=display:none>So.</div></div>",
    "**Why?**\n\nSo.",
  ],
  ["<p><a href=#a>Why?</a><div id=a hidden>So.</div>", "[Why?](#a)\n\nSo."],
  [
    '<button onclick="terms.showModal()">Open</button><dialog id=terms>No refunds.</dialog><dialog>Wait</dialog>',
    "No refunds.",
  ],
  ["<button aria-controls=m>Menu</button><div id=m hidden><a href=a>A</a> | <a href=b>B</a></div>", ""],
  ["<button aria-controls=s>Copy</button><p id=s role=status hidden>Copied", ""],
  ["<x-note><template shadowrootmode=open><p>Mind the step.</template></x-note>", "Mind the step."],
  [
    "<svg><title>Flow</title><style>a{}</style><text>In</text><text><tspan>Way</tspan><tspan>out</tspan></text></svg>",
    "Flow: In · Way out",
  ],
  ["<p>Size: <select><option>Small<option>Large</select>", "Size: Small / Large"],
  ["<select><option value=/v1/>1<option value=/v2/>2</select>", ""],
  ["<input readonly value='npm i tide'><input value=search>", "`npm i tide`"],
  ["<article>A<footer>£4 a month</footer></article><article>B</article>", "A\n\n£4 a month\n\nB"],
  ["<h2 onclick=flip(this)>Why?</h2><div style=display:none>So.</div>", "## Why?\n\nSo."],
  ["<div><button>Why?</button><div hidden>So.</div></div>", "**Why?**\n\nSo."],
  [
    `<div><button>Terms</button><p hidden>${"No refunds. ".repeat(8)}</div>`,
    `**Terms**\n\n${"No refunds. ".repeat(8).trim()}`,
  ],
  ["<div><button>Share</button><p hidden>The link was copied.</div>", ""],
  ["<x-fold summary='Why?'>So.</x-fold>", "**Why?**\n\nSo."],
  ["<iframe srcdoc='<p>Low tide.<p data-sitehand-ignore>Advert'></iframe>", "Low tide."],
  ["<div role=list><span role=listitem>Ebb</span><span role=listitem>Flood</span></div>", "- Ebb\n- Flood"],
  [
    "<div role=table><div role=row><b role=columnheader>Day</b><b role=columnheader>Tide</b></div><div role=row><i role=cell>1</i><i role=cell>low</i></div></div>",
    "| Day | Tide |\n| --- | --- |\n| 1 | low |",
  ],
  [
    "<div role=table>Today<div role=row><span role=cell>1</span><span role=cell>low</span></div></div>",
    "Today\n\n1 low",
  ],
  [
    "<div><div class=table-header>Day</div><div class=table-header>Tide</div><div>1</div><div>low</div></div>",
    "| Day | Tide |\n| --- | --- |\n| 1 | low |",
  ],
  [
    "<div role=tablist><button role=tab aria-controls=p>New</button><button role=tab aria-controls=p aria-selected=true>All</button></div><div id=p role=tabpanel>Ebb</div>",
    "**All**\n\nEbb",
  ],
  [
    "<h2>Tides <small><a href=#>collapse</a></small></h2><p>Ebb<p><a href=#top>↑ Back to top</a>",
    "## Tides\n\nEbb",
  ],
  ["<p>Run <a href=#top>top</a> to see it.", "Run [top](#top) to see it."],
  ["<div role=heading aria-level=2>Tides</div>", "## Tides"],
])("keeps what a visitor sees or can open in %s", (html, markdown) => {
  expect(markdownOf(html)).toBe(markdown);
});

test.each([
  ["Linux <svg role=img aria-label=Yes><path/></svg>", "Linux Yes"],
  ["Linux <i class=icon title=Yes>&#xf00c;</i>", "Linux Yes"],
  ["<span role=img aria-label='2 of 3'>★★☆</span>", "★★☆ (2 of 3)"],
  ["<a href=g aria-label=Source><svg aria-hidden=true></svg></a>", "[Source](g)"],
  ["<a href=g><svg></svg><span class=sr-only>Source</span></a>", "[Source](g)"],
  ["<a href=g>Source<svg aria-label='opens a tab'></svg></a>", "[Source](g)"],
  ["A<a href=#a aria-label=Permalink></a>", "A"],
  ["<abbr title='high water'>HW</abbr> to <abbr title='high water'>HW</abbr>", "HW (high water) to HW"],
  ["<img src=wait.gif data-lazy-src=a.jpg alt=A>", "![A](a.jpg)"],
  ["<img data-original=a.jpg aria-label=A>", "![A](a.jpg)"],
  ["<img src=a.jpg data-lazy=true alt=A>", "![A](a.jpg)"],
  ["<img src='data:,' srcset='s.jpg 300w,w_9,h_9/l.jpg 900w, m.jpg 600w' alt=A>", "![A](w_9,h_9/l.jpg)"],
  ["<img src=wait.gif data-srcset='a.jpg, b.jpg 2x' alt=A>", "![A](b.jpg)"],
  ["<img src=/i/spinner.svg data-full=a.png data-id=7 alt=A>", "![A](a.png)"],
  ["<img src=a.png data-zoom=large.png alt=A>", "![A](a.png)"],
  ["<amp-img src=a.png alt=A></amp-img>", "![A](a.png)"],
  ["<picture><source srcset=a.webp><img alt=A></picture>", "![A](a.webp)"],
  ["<img src=wait.gif alt=A><noscript><img src=a.jpg alt=A></noscript>", "![A](a.jpg)"],
])("reads the attributes of %s", (html, markdown) => {
  expect(markdownOf(`<p>${html}`)).toBe(markdown);
});

test.each([
  ["<ol type=a start=26><li>x<li><p>y<p>z</ol>", "- z. x\n- aa. y\n\n  z"],
  ["<ol style='list-style: upper-roman' start=4><li><pre>x</pre></ol>", "- IV.\n\n  ```\n  x\n  ```"],
  ["<ol reversed><li>x<li>y</ol>", "2. x\n1. y"],
  ["<ol start=-1><li>x</ol>", "- -1. x"],
])("labels the items of %s", (html, markdown) => {
  expect(markdownOf(html)).toBe(markdown);
});

test.each([
  ["<kbd>Ctrl</kbd><kbd>C</kbd>", "Ctrl C"],
  ["<kbd>Ctrl</kbd>+<kbd>C</kbd>", "Ctrl+C"],
  ["open<span class='badge badge-new'>New</span>", "open New"],
  ["<code class=api-tag>Optional</code><span>depth</span>", "Optional depth"],
  ["<span class=name>depth</span><span class=type>number</span>", "depth number"],
  ["<span class='flex gap-2'><span>depth</span><span>number</span></span>", "depth number"],
  ["<a href=a>red</a><a href=b>blue</a>", "red blue"],
  ["<b>un</b><i>do</i> <code>id</code>s <span class=c1>ti</span><span class=c2>de</span>", "undo ids tide"],
  ["<span class=initial>T</span><span class=rest>ide</span>", "Tide"],
  ["<code><span class=prefix>rb</span><span class=name>uf</span></code>", "rbuf"],
])("tells the words of %s", (html, text) => {
  expect(extract(`<main><h1>Title</h1><p>${html}`).body.sections[0].text).toBe(text);
});

test("a struct's fields are entries", () => {
  const field = (name) => `<span id=f.${name} class=structfield><code>${name}: u8</code></span>`;
  const { sections } = extract(
    `<main><h1>Buoy</h1><h2>Fields</h2>${field("depth")}<p>In metres.</p>${field("tilt")}`,
  ).body;
  expect(sections.slice(2)).toMatchObject([
    { kind: "entry", anchor: "f.depth", heading: "depth: u8", text: "In metres.", parent: 1 },
    { kind: "entry", anchor: "f.tilt", parent: 1 },
  ]);
});

test("a paragraph that declares a member heads its description", () => {
  expect(
    markdownOf(
      "<p class=src><a id=v:ebb>ebb</a> :: Tide <a href=s>Source</a></p><summary>It falls.</summary>",
    ),
  ).toBe("## `ebb :: Tide`\n\nIt falls.");
});

test("a badge before an entry's heading belongs to that entry", () => {
  const entry = (name, badge) => `<section id=${name}>${badge}<h4 class=code-header>${name}</h4></section>`;
  expect(markdownOf(entry("ebb", "") + entry("flood", "<span>Since 2.0</span>"))).toBe(
    "## `ebb`\n\n## `flood`\n\nSince 2.0",
  );
});

test("a large heading inside a function's article does not take its description away", () => {
  const entry = (name) =>
    `<article><h4 id=${name}>${name}</h4><div><h3>Types</h3>int</div><p>It moves.</article>`;
  const { sections } = extract(`<main><h1>Tide</h1>${entry("ebb")}${entry("flood")}`).body;
  expect(sections.slice(1).map(({ heading, text }) => [heading, text])).toEqual([
    ["ebb", "Types\n\nint\n\nIt moves."],
    ["flood", "Types\n\nint\n\nIt moves."],
  ]);
});

test("a heading right above the title starts no section", () => {
  const { sections } = extract(
    "<title>Ebb</title><a href=c.html><h2>The C interface</h2></a><h2>Ebb</h2><p>It falls.",
  ).body;
  expect(sections.map(({ heading }) => heading)).toEqual(["Ebb"]);
});

test("a line that declares a member after its anchor is an entry", () => {
  const { sections } = extract(
    "<h1>Tide</h1><div><a name=ebb> </a><div class=functionHeader>def ebb(): <a href=s>(source)</a></div><p>It falls.</div>",
  ).body;
  expect(sections[1]).toMatchObject({ heading: "def ebb():", anchor: "ebb", text: "It falls." });
});

test("a declaration of several lines is one line of code in its heading", () => {
  expect(markdownOf("<dl><dt id=ebb><pre>proc ebb(a: int;\n    b: int)</pre><dd>It falls.</dl>")).toBe(
    "## `proc ebb(a: int; b: int)`\n\nIt falls.",
  );
});
