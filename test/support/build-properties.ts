/** Properties of the head splicer, the ledger and link resolution: run briefly by the tests, and at length by fuzzing. */
import assert from "node:assert/strict";
import fc from "fast-check";
import { parse, serialize } from "parse5";
import { encodePath, folderOf, pageKey } from "../../src/core/paths.ts";
import { ledgerLine, parseLedger, serializeLedger } from "../../src/pipeline/folder/ledger.ts";
import { destinationOf, fileAt, linkResolver, sitePathOf } from "../../src/pipeline/model/links.ts";
import { decodePage } from "../../src/pipeline/plumbing/text.ts";
import { spliceTags } from "../../src/pipeline/source/head-splice.ts";
import { nodesOf, parseGfm } from "./markdown.ts";

const joined = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((parts) => parts.join(""));

const TAGS = '<meta name="sitehand" content="{}"><script type="module" src="l.js" data-sitehand></script>';

const HEAD_PIECES = [
  ..."html head body title script style noscript template noframes p br SCRIPT Head textarea frameset"
    .split(" ")
    .flatMap((name) => [`<${name}>`, `</${name}>`]),
  ...[
    "<!doctype html>",
    '<?xml version="1.0"?>',
    "<!--",
    "-->",
    "--!>",
    "<!-->",
    "<!-- </head> -->",
    "<![CDATA[",
    "]]>",
  ],
  ...[
    "<title>T</title>",
    "<script>a</script>",
    "<script><!--<script></script>--></script>",
    "<script/>",
    "</script ",
  ],
  ...[
    "<meta charset=utf-8>",
    '<link rel="a>b" href=c/>',
    "<base href=/>",
    '<meta a="',
    "</ head>",
    "</>",
    "<!x>",
    "</head\n>",
  ],
  ...[" ", "\n", "\r\n", "text", "é", "&lt;", "<", ">", "/", '"', "-", "<img src=x>", "<div>"],
];

const encoders = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

/** Asserts that a browser finds our tags in the head, and all else as it was. */
export function assertSplices(page) {
  const tagged = spliceTags(page, () => TAGS);
  const [before, after] = [page, tagged].map((bytes) => parse(decodePage(bytes)));
  const headOf = (document) =>
    document.childNodes.find((node) => node.tagName).childNodes.find((node) => node.tagName === "head");
  const isOurs = (node) =>
    node.attrs?.some(({ name, value }) => name === "data-sitehand" || value === "sitehand");
  assert.ok(headOf(after).childNodes.filter(isOurs).length >= 2, "our tags are in the head");
  // Where the page has no head tag, ours opens the head, and takes in the white space and comments that follow.
  const rest = (document) => {
    const head = headOf(document);
    head.childNodes = head.childNodes.filter((node) => !isOurs(node) && node.nodeName !== "#text");
    return `${document.mode} ${serialize(document).replace(/<!--.*?-->/gs, "")}`;
  };
  assert.equal(rest(after), rest(before));
  assert.deepEqual(
    spliceTags(tagged, () => TAGS),
    tagged,
    "a second run changes nothing",
  );
  assert.deepEqual(
    spliceTags(tagged, () => ""),
    page,
    "taking them out gives the page back",
  );
}

export const SPLICE_PROPERTIES = {
  "our tags land in the head, and nothing else changes": fc.property(
    joined(HEAD_PIECES, 14),
    fc.constantFrom(...encoders),
    (text, encode) => assertSplices(encode(text)),
  ),
  "any bytes come back as they were": fc.property(fc.uint8Array(), joined(HEAD_PIECES, 4), (bytes, text) => {
    const page = Buffer.concat([Buffer.from(text), bytes]);
    assert.deepEqual(
      spliceTags(
        spliceTags(page, () => TAGS),
        () => "",
      ),
      page,
    );
  }),
};

const entry = fc.tuple(
  fc.oneof(
    fc.string({ unit: "binary", minLength: 1 }),
    joined([..." .%\n\r#/a", "%20", " ."], 8).filter(Boolean),
  ),
  fc.stringMatching(/^[0-9a-f]{16}$/),
);
const flat = (ledger) =>
  [...ledger].flatMap(([path, hashes]) => [...hashes].map((hash) => `${hash} ${path}`)).sort();
const expected = (entries) => [...new Set(entries.map(([path, hash]) => `${hash} ${path}`))].sort();

export const LEDGER_PROPERTIES = {
  "any path comes back from the ledger, with either line end": fc.property(
    fc.array(entry),
    fc.constantFrom("\n", "\r\n"),
    (entries, end) =>
      assert.deepEqual(flat(parseLedger(serializeLedger(entries).replaceAll("\n", end))), expected(entries)),
  ),
  "a torn line claims no file and spoils no other": fc.property(
    fc.array(entry),
    entry,
    fc.nat(),
    fc.array(entry),
    (before, torn, cut, after) => {
      const line = ledgerLine(torn);
      const text =
        serializeLedger(before) + line.slice(0, cut % line.length) + after.map(ledgerLine).join("");
      assert.deepEqual(flat(parseLedger(text)), expected([...before, ...after]));
    },
  ),
  "any text can be read as a ledger": fc.property(
    joined([..." .%\n\ra-", "%E0", "\ud800", " .\n"], 30),
    (text) => {
      for (const path of parseLedger(text).keys()) assert.notEqual(path, "");
    },
  ),
};

const FILES = [
  "index.html",
  "a.html",
  "a/index.html",
  "a/b c.html",
  "docs/a.html",
  "é/(x).htm",
  "a:b/100%.html",
  "a/i.png",
];
const href = joined(
  [
    ...[
      "/",
      "/",
      "../",
      "./",
      "a",
      "a/",
      "docs/",
      "b c",
      "b%20c",
      "a.html",
      "index.html",
      "é/",
      "(x).htm",
      "a:b/",
      "i.png",
    ],
    ...[
      "?",
      "#",
      "q=1",
      "&amp;",
      "%",
      "%2F",
      "\\",
      ")",
      "<",
      "|",
      '"',
      " ",
      "https://example.com/",
      "//other.test/",
      "mailto:",
    ],
  ],
  6,
).map((text) => text.trim().replace(/ +#/, "#"));
const ROOTS = ["https://example.com/", "https://example.com/docs/", "/docs/", undefined];

export const LINK_PROPERTIES = {
  "a link in a twin is one Markdown link, and leads where the page's did": fc.property(
    fc.constantFrom(...FILES),
    href,
    fc.constantFrom(...ROOTS),
    fc.boolean(),
    (file, link, root, atRoot) => {
      const served = new URL(root ?? "/", "https://host.test");
      const files = new Set(FILES);
      const target = linkResolver(file, undefined, {
        root,
        mount: served.pathname,
        files,
        pathByFile: new Map(),
        fileByPath: new Map(),
        fileByKey: new Map(),
        fileByGeneratedKey: new Map(),
        linkedFolders: new Map(),
        bareFolders: new Set(),
      })(link);
      const folder = atRoot ? "" : folderOf(sitePathOf(file));
      const written = destinationOf(target, folder, root);
      const [{ url }, ...others] = nodesOf(parseGfm(`[x](${written})`)).filter(({ type }) => type === "link");
      assert.equal(others.length, 0);
      const pageUrl = new URL(`./${sitePathOf(file)}`, served);
      if (!URL.canParse(link, pageUrl)) return;
      const bytesOf = (text) => unescape(text.replace(/[^ -~]+/g, encodeURIComponent));
      const placeOf = ({ protocol, host, pathname: asWritten, search, hash }) => {
        const pathname = asWritten.replace(/\/+/g, "/");
        const own = host === served.host && `${pathname}/`.startsWith(served.pathname);
        const path = (own && fileAt(pathname.slice(served.pathname.length), files)) || pathname;
        return [protocol, host, path, search, hash].map(bytesOf);
      };
      assert.deepEqual(
        placeOf(new URL(url, new URL(`./${folder}`, served))),
        placeOf(new URL(link, pageUrl)),
      );
    },
  ),
  "a page, its twins and its address without the extension share a key": fc.property(
    joined(["a", "index", ".html", ".md", "/", "é", "%", " "], 6),
    (stem) => {
      const spellings = [`${stem}.html`, `${stem}.md`, `${stem}.html.md`, stem].map(encodePath);
      for (const path of spellings) assert.equal(pageKey(path), pageKey(sitePathOf(`${stem}.html`)));
    },
  ),
};
