import { describe, expect, test } from "vitest";
import { extractPage } from "../../src/pipeline/extract/html-page.ts";
import { extract } from "../support/markdown.ts";

const PROSE = `<p>${"This page has something of its own to say. ".repeat(12)}`;

test.each([
  "<title>Other | Site</title><main><header><h1>Tides 1<a href=#t>¶</a></h1></header>",
  "<h1><a href=../index.html>Site</a></h1><h1>Tides&nbsp;1</h1>",
  "<title>Tides 1 | Site</title><h1>Site</h1><h2>Tides 1</h2>",
  "<title>Tides 1</title><h2>Tides 1</h2><h2>More</h2>",
  "<title>Tides 1 - Site</title><main><h2>Part</h2>",
  "<meta property=og:site_name content=Site><title>Site — Tides 1</title>",
  "<title>Tides 1: Site</title><h1>Tides 1</h1><main><h2>Part</h2></main>",
  "<title>Tides 1</title><div class=page_title>Tides 1</div><h1>First</h1><h1>Second</h1>",
])("finds the title of %s", (html) => {
  const { facts, body } = extract(html);
  expect(facts.title).toBe("Tides 1");
  expect(body.markdown).not.toContain("Tides");
});

test("reads what the page declares", () => {
  const html = `<html lang=de-AT><title> A\n &amp; B </title><base href=/x/><link rel="Canonical" href=https://e.com/a>
    <meta name=Description content=" d "><meta name=application-name content=S><meta name=docusaurus_version content=1.0>
    <meta name=sitehand:draft content=true><meta name=sitehand:searchable content=TRUE>
    <meta http-equiv=Content-Security-Policy content="script-src 'none'">
    <nav><a href=a>A</a><a href=b>B</a></nav><main><p><time>1 May</time><div class=note><p>Box.</div><p>First. Words.
    <nav class=pagination><a rel=next href=b>B</a></nav></main>`;
  expect(extract(html, { withNavigation: true }).facts).toEqual({
    rowPlace: expect.anything(),
    hasText: true,
    role: "content",
    title: "A & B",
    documentTitle: "A & B",
    siteName: "S",
    description: "d",
    summary: "First. Words.",
    lang: "de-AT",
    canonical: "https://e.com/a",
    hasCanonicalLink: true,
    baseHref: "/x/",
    noindex: false,
    searchable: true,
    draft: true,

    contentMissed: false,
    version: "1.0",
    policies: ["script-src 'none'"],
    next: "b",
    navigation: ["a", "b"],
  });
});

test("cuts the summary between characters", () => {
  const { summary } = extract(`<p>${"😀".repeat(200)}`).facts;
  expect(summary).toBe(`${"😀".repeat(149)}…`);
});

test.each([
  ["<META NAME=ROBOTS CONTENT='NoFollow,NOINDEX'>", true],
  ["<meta name=robots content=all><p>a<meta name=robots content=none>", true],
  ["<meta name=robots content='max-image-preview: none'>", false],
  ["<!-- <meta name=robots content=noindex> -->", false],
])("reads robots from %s", (html, noindex) => {
  expect(extract(html).facts.noindex).toBe(noindex);
});

const INDEX_TABLE = "<table class=indextable><tr><td><a href=a.html>Alias</a></table>";
const LETTERS = [..."ABCDEFGHIJ"].map((letter) => `<a href=#${letter}>${letter}</a>`).join(" ");

test.each([
  ["old.html", "<meta http-equiv=refresh content='0; url=/new/'>", "redirect"],
  [
    "old.html",
    "<script>location.replace('/new/')</script><p>Redirecting to <a href=/new/>it</a>",
    "redirect",
  ],
  ["live.html", "<meta http-equiv=refresh content=5><p>Scores", "content"],
  ["app.html", `<script>if (old) location.href = '/new/'</script>${PROSE}`, "content"],
  ["404.html", "<div id=app></div>", "not-found"],
  ["de/404/index.html", "<h1>Seite fehlt</h1>", "not-found"],
  ["errors/404.html", "<h1>404 Not Found</h1><p>The item is gone.", "content"],
  ["404.html", `<h1>Area code 404</h1>${PROSE}`, "content"],
  ["a.html", "<h1>潮汐</h1>", "content"],
  ["search.html", "<h1>Search</h1><div id=search-results></div>", "generated"],
  ["search.html", `<h1>Search</h1>${PROSE}<div id=search-results></div>`, "content"],
  ["index.html", "<h1>Home</h1><div id=search-results></div>", "content"],
  ["terms.html", `<h1>Concept Index</h1>${LETTERS}`, "generated"],
  ["genindex-A.html", `<h1>Stichwortverzeichnis</h1>${INDEX_TABLE}`, "generated"],
  ["genindex/index.html", `<h1>Stichwortverzeichnis</h1>${INDEX_TABLE}`, "generated"],
  ["en/index.html", `<h1>Server manual</h1>${INDEX_TABLE}`, "content"],
  ["api-index.html", "<h1>API Index</h1><a href=a>open</a>", "content"],
])("tells the role of %s with %s", (file, html, role) => {
  expect(extract(html, {}, file).facts.role).toBe(role);
});

describe("however a page was saved", () => {
  const html = "<h1>Grüße</h1>\n<pre>“a”\nb</pre>\n";
  const legacy = html.replace("“", "\x93").replace("”", "\x94");

  test.each([
    ["with a BOM", Buffer.from(`\ufeff${html}`)],
    ["with CRLF", Buffer.from(html.replaceAll("\n", "\r\n"))],
    ["in upper case", Buffer.from(html.replace(/<.*?>/g, (tag) => tag.toUpperCase()))],
    ["as UTF-16", Buffer.from(`\ufeff${html}`, "utf16le")],
    ["as big-endian UTF-16", Buffer.from(`\ufeff${html}`, "utf16le").swap16()],
    ["as windows-1252", Buffer.from(`<meta charset=iso-8859-1>${legacy}`, "latin1")],
    ["with an XML prolog", Buffer.from(`<?xml version="1.0" encoding="windows-1252"?>${legacy}`, "latin1")],
  ])("%s, it reads the same", (_, bytes) => {
    expect(extractPage(bytes, "page.html", {})).toEqual(extract(html));
  });

  test("Shift_JIS is decoded", () => {
    const bytes = Buffer.from("<meta charset=shift_jis><h1>\x93\xfa\x96\x7b", "latin1");
    expect(extractPage(bytes, "page.html", {}).facts.title).toBe("日本");
  });
});

test.each([
  [
    "<title>Tide.Table</title><h3>Class</h3><h1>Tide<span class=dot></span>Table</h1>",
    "Tide.Table",
    "**Class**",
  ],
  ["<title>Sea.Tide::turn</title><h1>Sea<span class=dot></span>Tide::turn</h1>", "Sea.Tide::turn", ""],
  [
    "<title>Tides</title><h1 class=title>Tides</h1><nav>Menu</nav><div id=content><div class=section id=t><h1>Types</h1>Spring and neap</div></div>",
    "Tides",
    "## Types\n\nSpring and neap",
  ],
  [
    "<title>Tides</title><div><h1>The harbour</h1><h2>Tides</h2></div><p>They turn.",
    "Tides",
    "**The harbour**\n\nThey turn.",
  ],
  ["<title>3. Tides</title><h2>Chapter 3 - Tides</h2><p>They turn.", "Chapter 3 - Tides", "They turn."],
  ["<title>Tide.Table</title><p class=caption>Tide.Table<h1>Functions</h1>", "Tide.Table", "## Functions"],
  [
    "<title>Docs: Tides</title><h1>Tides</h1><main><h3>Methods</h3><h4>ebb</h4></main>",
    "Tides",
    "## Methods\n\n### ebb",
  ],
  [
    "<div class=header><div class=headertitle><div class=title>Tides</div></div></div><h1>Intro</h1>",
    "Tides",
    "## Intro",
  ],
])("tells the title from the headings in %s", (html, title, markdown) => {
  const { facts, body } = extract(html);
  expect([facts.title, body.markdown]).toEqual([title, markdown]);
});

test("a front page's title is the site's name, and not its first section", () => {
  const html = `<title>Tides</title><meta property=og:site_name content=Tides>
    <main><h1>Tides</h1><p>This page last modified on 4 May.<p>It tells the tide.<h1>Install</h1></main>`;
  expect(extract(html).facts).toMatchObject({ title: "Tides", summary: "It tells the tide." });
});
