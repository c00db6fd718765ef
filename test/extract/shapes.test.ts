// What is told from the shape of the markup, with names that no rule knows.
import { describe, expect, test } from "vitest";
import { extract, markdownOf, withLinks } from "../support/markdown.ts";

const PROSE = "The tide comes in twice a day.";
const ICON = "<svg><path/></svg>";

describe("a pager", () => {
  const MENU =
    "<nav><a href=/d/ebb>Ebb</a><a href=/d/tides>Tides</a><a href=/d/neap>Neap</a><a href=/d/x>X</a></nav>";
  const card = (name) => `<a class=c href=/d/${name}><p>${name}</p><p>All about it</p></a>`;
  const endOf = (end, head = MENU) =>
    withLinks(
      extract(`${head}<main><h1>Tides</h1><div><p>${PROSE}</div>${end}</main>`, {}, "tides.html").body,
    );

  test.each([
    ["links to the neighbours in the menu", `<div>${card("ebb")}${card("neap")}</div>`],
    ["links to the page that the head names", `<div>${card("z")}</div>`, "<link rel=next href=/d/z>"],
    ["says so in words", "<p>Previous: <a href=a>Ebb</a> | Next: <a href=b>Neap</a>"],
    ["says so with an arrow", "<div><a href=b>Neap →</a></div>"],
    ["is a table", "<table><tr><th>Previous<th>Next<tr><td><a href=a>Ebb</a><td><a href=b>Neap</a></table>"],
    ["names its links", "<ul><li class=prevPage_x1Yz><a href=a>Ebb</a></ul>"],
  ])("goes if it %s", (_, end, head) => {
    expect(endOf(end, head)).toBe(PROSE);
  });

  test.each([
    ["cards of other pages", `<div>${card("neap")}${card("x")}</div>`],
    ["first card of many", ["neap", ..."uvwxyz"].map((name) => `<div class=k>${card(name)}</div>`).join("")],
    ["cards under a heading", `<h2>Read on</h2><div>${card("neap")}</div>`],
    ["a paragraph", "<p>Next: <a href=/d/neap>neap</a>"],
    ["a list", "<ul><li><a href=/d/neap>neap</a></ul>"],
    ["table", "<table><tr><th>Next tide<tr><td><a href=n>neap</a></table>"],
    ["ancestry", "<dl><dt>Inherits<dd><ul><li class=next><a href=n>neap</a></ul></dl>"],
    ["a declaration", "<div><div>fun <a href=/d/neap>neap</a>()</div></div>"],
  ])("is not taken for the author's %s", (_, end) => {
    expect(endOf(end)).toContain("[neap]");
  });
});

describe("a breadcrumb", () => {
  const topOf = (top) =>
    withLinks(
      extract(`<main>${top}<div><h1>Neap</h1><p>${PROSE}</div></main>`, {}, "sea/tides/neap.html").body,
    );

  test.each([
    `<div><a href=/docs/sea/>Sea</a>${ICON}<a href=/docs/sea/tides/>Tides</a>${ICON}<span>Small</span></div>`,
    "<div><a href=../index.html>Sea</a></div>",
    "<div><a href=ebb.html>Tides</a> / Neap</div>",
    "<div>Tides › Neap</div>",
    "<div class=warning>You are reading about release 1. Go to <a href=/v2/>the latest</a>.</div>",
    `<div><span>Sea</span>${ICON}<span>Tides</span></div>`,
    "<nav><b>Ebb &amp; flow</b><a href=ebb.html>Ebb</a></nav><p class=e>Ebb &amp; flow</p>",
  ])("goes in %s", (top) => {
    expect(topOf(top)).toBe(PROSE);
  });

  test.each([
    "<p>This is part of the <a href=../>Sea</a> guide.",
    "<div>By <a href=/people/ann>Sea Ann</a></div>",
    "<p><a href=../>Sea</a>.<a href=./>tides</a>",
    "<div>Sea class</div>",
    "<div class=warning>This is gone in the latest release. Use <a href=/v2/>Sea</a>.</div>",
    "<div><span class=badge>Sea</span></div>",
  ])("is not %s", (top) => {
    expect(topOf(top)).toContain("Sea");
  });
});

describe("a note", () => {
  test.each([
    ["<div class=x-callout><div class=x-callout__title>Mind</div><p>Hot.</div>", "> **Mind**\n>\n> Hot."],
    ["<div class='box hint-danger'>Hot.</div>", "> **Warning**\n>\n> Hot."],
    ["<div style='--callout-color: var(--warning)'>Hot.</div>", "> **Warning**\n>\n> Hot."],
    ["<div data-type=tip>Hot.</div>", "> Hot."],
    ["<aside>Hot.</aside>", "> Hot."],
    ["<p>Tea.</p><aside class=success>Hot.</aside>", "Tea.\n\n> Hot."],
    ["<p>Tea.</p><div class='border px-4'>Hot.</div>", "Tea.\n\n> Hot."],
    ["<dl class='section warning'><dt>Warning<dd>Hot.</dl>", "> **Warning**\n>\n> Hot."],
    [
      "<div class=note><p class=note-title>Mind<h2>Tea</h2>Hot.<h2>Ice</h2>Cold.</div>",
      "> **Mind**\n>\n> ## Tea\n>\n> Hot.\n>\n> ## Ice\n>\n> Cold.",
    ],
    ["<div role=note>Hot.</div>", "> Hot."],
    ["<x-callout>Hot.</x-callout>", "> Hot."],
    ["<div class=flex><div>💡</div><div>Hot.</div></div>", "> 💡\n>\n> Hot."],
    [`<div class='tw:flex tw:border'>${ICON}<div>Hot.</div></div>`, "> Hot."],
    ["<div class=b><b>Note:</b> Hot.</div>", "> **Note:** Hot."],
    ["<div class=callout><div class=alert>Hot.</div></div>", "> Hot."],
    [
      "<div class=callout><div class=callout-title><span class=sr-only>Tip</span>Steam</div>Hot.</div>",
      "> **Tip Steam**\n>\n> Hot.",
    ],
  ])("is a quote in %s", (html, markdown) => {
    expect(markdownOf(html)).toBe(markdown);
  });

  test.each([
    "<div class=release-note>Hot.</div>",
    "<div class=text-warning>Hot.</div>",
    "<div class=grid><div class='border px-4'>Hot.</div></div>",
    `<div class=grid><div class='flex border'>${ICON}<div>Hot.</div></div></div>`,
  ])("is not in %s", (html) => {
    expect(markdownOf(html)).toBe("Hot.");
  });
});

describe("tabs", () => {
  test.each([
    "<div class=x-tabs><div><div>Gas</div><div>Coal</div></div><div><div>Turn.</div><div>Light.</div></div></div>",
    "<ul class=tabs><li><a href=#a>Gas</a><li><a href=#b>Coal</a></ul><div id=a>Turn.</div><div id=b>Light.</div>",
    "<div><div><button>Gas</button><button>Coal</button></div><div>Turn.</div><div hidden>Light.</div></div>",
    "<ul role=tablist><li role=tab>Gas<li role=tab>Coal</ul><br><div role=tabpanel>Turn.</div><div role=tabpanel>Light.</div>",
    "<div class=tab data-title=Gas><p>Turn.</div><div class=tab data-title=Coal><p>Light.</div>",
    "<x-tab label=Gas>Turn.</x-tab><x-tab label=Coal>Light.</x-tab>",
    "<x-tab><template #title>Gas</template>Turn.</x-tab><x-tab><template #title>Coal</template>Light.</x-tab>",
  ])("are unfolded in %s", (html) => {
    expect(markdownOf(html)).toBe("**Gas**\n\nTurn.\n\n**Coal**\n\nLight.");
  });

  test("are not any buttons before as many blocks", () => {
    expect(markdownOf("<div><button>Run</button><button>Stop</button></div><div>A</div><div>B</div>")).toBe(
      "A\n\nB",
    );
  });
});

describe("an entry", () => {
  /** Each section as its anchor, after those of the sections around it. */
  function outlineOf(html) {
    const { sections } = extract(`<main><h1>Title</h1>${html}</main>`).body;
    const pathOf = ({ anchor, heading, parent }) =>
      (parent > 0 ? `${pathOf(sections[parent])}/` : "") + (anchor ?? heading);
    return sections.slice(1).map(pathOf);
  }
  const both = (entry) => entry("ebb") + entry("neap");

  test.each([
    [
      "a summary in a note's box",
      (id) => `<details class=callout><summary><a id=${id} href=#${id}>${id}</a></summary>Low.</details>`,
    ],
    ["a summary", (id) => `<details><summary id=${id}>${id}</summary>Low.</details>`],
    [
      "a line with a link to itself",
      (id) => `<div id=${id}><div>${id} of a day<a href=#${id}></a></div><p>Low.</div>`,
    ],
    ["a line in bold", (id) => `<a name=${id}></a><i hidden>x</i><hr><p><b>SET ${id} =</b> <i>n</i><p>Low.`],
    ["an item", (id) => `<ul><a name=${id}></a><li><p><b>The ${id}</b><p>Low.</ul>`],
    ["a row of boxes", (id) => `<a id=${id}></a><div class=r><div>${id}</div><div>Low.</div></div>`],
    [
      "a call that the id names",
      (id) => `<div class=${id} id=${id}><div>${id}(port, day)</div><p>Low.</div>`,
    ],
    ["code before its description", (id) => `<div class=r id=${id}><code>${id}()</code><p>Low.</div>`],
  ])("starts at %s", (_, entry) => {
    expect(outlineOf(both(entry))).toEqual(["ebb", "neap"]);
  });

  test.each([
    "<p id=a>It falls twice a day.<a href=#a>¶</a><p>Low.",
    "<a name=a></a><p><b>Table 1. Ports</b><p>Low.",
    "<ol><li id=a><p><b>Wait</b><p>Low.<li id=b><p><b>Sail</b><p>High.</ol>",
    "<div class=note><p id=a><b>Mind this</b><p>Low.</div>",
  ])("does not start at %s", (html) => {
    expect(outlineOf(html)).toEqual([]);
  });

  test("holds the headings and entries of its box, and nothing after it", () => {
    const box = (id, inner = "") =>
      `<div id=${id}><div><code>${id}</code><a href=#${id}></a></div><p>Low.</p>${inner}</div>`;
    const html = `<h3 id=api>API</h3>${box("Tide", `<h2>Description</h2>${box("ebb")}`)}${box("Port")}`;
    expect(outlineOf(html)).toEqual([
      "api",
      "api/Tide",
      "api/Tide/Description",
      "api/Tide/Description/ebb",
      "api/Port",
    ]);
  });

  test("with an id does not swallow those without", () => {
    expect(markdownOf("<dl><dt id=if>if<dd>Tests.<dt>timing<dd>Times.</dl>")).toBe(
      "## if\n\nTests.\n\n## timing\n\nTimes.",
    );
  });

  test("is each row of a table whose rows have anchors", () => {
    const row = (id) => `<tr id=${id}><td><code>${id}</code><td>number<td>Low.`;
    const html = `<table><tr><th>Option<th>Type<th>Use${both(row)}</table>`;
    expect(outlineOf(html)).toEqual(["ebb", "neap"]);
    expect(markdownOf(html)).toContain("**Option**\n\n## `ebb`\n\nType: number\n\nUse: Low.");
  });

  test("is not a row whose id only counts the rows", () => {
    const html = "<table><tr><th>Type<th>Method<tr id=i0><td><code>int</code><td>ebb()</table>";
    expect(markdownOf(html)).toContain("| `int` | ebb() |");
  });

  test("keeps an id that the theme also uses outside the content", () => {
    const { sections } = extract("<aside id=side>a</aside><main><h1>T</h1><h2 id=side>Side</h2></main>").body;
    expect(sections[1].anchor).toBe("side");
  });
});

test("a table of contents may spell out its page's address", () => {
  const html = `<main><h1>Neap</h1><ul class=toc><li><a href=/docs/sea/neap#ebb>Ebb</a></ul>${PROSE}</main>`;
  expect(extract(html, {}, "sea/neap/index.html").body.markdown).toBe(PROSE);
});

test("any block's id leads to that block", () => {
  const { markdown, figures } = extract(
    "<h1>T</h1><p>a<ul><li>b<li id=x>c</ul><p>d <a id=y href=z>e</a>",
  ).body;
  expect(figures.map(({ id, start }) => [id, markdown.slice(start, start + 3)])).toEqual([["x", "- c"]]);
});

test.each([
  ["<p><a href=e>Edit this page on GitHub</a>", ""],
  ["<div><a href=e>Edit this page</a> or <a href=https://x.test/new>tell us</a></div>", ""],
  ["<h2 id=a><a href=#a>Ebb<span class=h>#</span></a></h2>", "## Ebb"],
  ["<div><h2 id=c>Contents</h2></div><nav><a href=#a>A</a></nav>", "## Contents"],
  ["<div class=u>Last updated on <time>4 May</time></div>", ""],
  ["<div><div class=l>On this page</div><nav><a href=#a>A</a></nav></div>", ""],
  ["<aside><p>Page last updated 2024-05-04. See <a href=h>its history</a>.</aside>", ""],
  ["<div><a href=https://x.test/o/r/edit/main/a.md>Bearbeiten</a></div>", ""],
  ["<div class=f><h2>Tell us</h2><div>Was this page helpful?</div><p>Thank you.</div>", ""],
  ["<div class=f><p>Ebb.</p><div>Was this page helpful?</div></div>", "Ebb."],
  ["<div class=layout-footer>4 May</div>", ""],
  ["<div><div><input placeholder='Filter members'></div><ul><li>Public<li>All</ul></div>", ""],
  ["<input type=checkbox id=s><label for=s>View source</label>", ""],
  ["<p>Last updated: May<p>We keep no data.", "Last updated: May\n\nWe keep no data."],
  [
    "<div class=b>Last modified time of the file</div><div class=b>Print the page.</div>",
    "Last modified time of the file\n\nPrint the page.",
  ],
  ["<ul><li>Edit this page</ul>", "- Edit this page"],
])("a theme's own words go from %s, and an author's stay", (html, markdown) => {
  expect(markdownOf(html)).toBe(markdown);
});

test.each([
  ["<time>4 May</time><span>2 min</span>", "4 May 2 min"],
  ["<span>depth</span><span>number</span>", "depth number"],
  ["<code>depth</code><span>number</span>", "depth number"],
  ["Tides<span class=flag>Beta</span>", "Tides Beta"],
  ["<a href=u>chart<span class=link-sr-only>opens a tab</span></a>", "chart"],
  ["<svg aria-label='clock icon'></svg>A minute", "A minute"],
])("tells the words of %s", (html, text) => {
  expect(extract(`<main><h1>Title</h1><p>${html}`).body.sections[0].text).toBe(text);
});

describe("text that a script would show", () => {
  test("is moved to its place if it was streamed", () => {
    const { facts, body } =
      extract(`<main><!--$?--><template id="B:0"></template><p>Wait<p>here</p><!--/$--><p>End</main>
      <div hidden id="S:0"><h1>Ebb</h1><template id="P:1"></template></div><div hidden id="S:1">It falls.</div>`);
    expect([facts.title, body.markdown]).toEqual(["Ebb", "It falls.\n\nEnd"]);
  });

  test("is decoded if it was taken for an email address", () => {
    const hidden = Buffer.from([7, ...Buffer.from("tide@1.2.0").map((byte) => byte ^ 7)]).toString("hex");
    const link = `<a href=/cdn-cgi/l/email-protection data-cfemail=${hidden}>[email protected]</a>`;
    expect(markdownOf(`<pre>npm i ${link}</pre>`)).toBe("```\nnpm i tide@1.2.0\n```");
  });

  test("is read from a popover", () => {
    const mark = `<a data-bs-toggle=popover data-bs-content="&lt;p&gt;In &lt;b&gt;May&lt;/b&gt;.&lt;/p&gt;"><sup>1</sup></a>`;
    expect(markdownOf(`<p>It falls${mark} fast.`)).toBe("It falls^1 (In **May**.) fast.");
  });

  test("is counted if it is not in the file, and the button that opens it is kept", () => {
    const { facts, body } =
      extract(`<main><h1>T</h1><p>Loading…</p><div><svg class=animate-spin></svg></div><img class=loading>
      <div><button aria-controls=p aria-expanded=false><code>depth</code><span>number</span></button><div id=p hidden></div></div>`);
    expect(facts.unfilled).toEqual({ panels: 1, loadingMarks: 2 });
    expect(body.sections[0].text).toContain("depth number");
  });
});
