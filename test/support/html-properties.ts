// Properties of the tree builder and the Markdown writer. Tests try a few cases, scripts/fuzz/html.ts many.
import assert from "node:assert/strict";
import fc from "fast-check";
import { escapeText } from "../../src/pipeline/extract/markdown/escape.ts";
import { ourTree, standardTree } from "./html-trees.ts";
import { extract, nodesOf, parseGfm, shownText, withLinks } from "./markdown.ts";

const words = (list: string) => list.split(/\s+/);
const joined = (piece: fc.Arbitrary<string>, maxLength: number) =>
  fc.array(piece, { maxLength, size: "max" }).map((pieces) => pieces.join(""));
const tagsOf = (list: string) =>
  fc
    .tuple(fc.constantFrom("<", "<", "</"), fc.constantFrom(...words(list)))
    .map(([open, name]) => `${open}${name}>`);
const withoutSpace = (text: string) => text.replace(/\s+/g, "");
const escapeHtml = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

const STRUCTURE = `p div span ul ol li dl dt dd h1 h2 pre blockquote section table caption colgroup col thead tbody
  tr td th br hr img button address x-y body`;

const soup = joined(
  fc.oneof(
    // parse5 lets the end tag of a row group that is not open end the row; the standard ignores it.
    { weight: 6, arbitrary: tagsOf(STRUCTURE).filter((tag) => tag !== "</thead>" && tag !== "</tbody>") },
    { weight: 2, arbitrary: fc.constantFrom("a", "b", "&amp;", "&lt", "<!-- c -->", "<P ID=i>", "<div/>") },
    fc.constantFrom(
      "<svg><g/><title>t</title>",
      "</svg>",
      "<math><mi>x</mi></math>",
      "<script>1<p></script>",
    ),
  ),
  30,
);

/** Tokens, whole and broken, with character references that their tags cut in two. */
const highlighted = joined(
  fc.oneof(
    { weight: 1, arbitrary: tagsOf(`${STRUCTURE} b a svg title textarea`) },
    {
      weight: 3,
      arbitrary: fc.constantFrom('<span class="k">', '<span class="pre">', "<span>", "</span>", "</span>"),
    },
    { weight: 3, arbitrary: fc.constantFrom(...words("a &amp; & &l t; &# 60; > < <span>x</span>")) },
  ),
  30,
);

/** Every character and sequence that means something to GFM, among some that do not. */
const text = joined(
  fc.constantFrom(
    ...words(`* ** _ __ ~ ~~ ~~~ \` \`\`\` [ ] ( ) ]( ]: ! < > <b> </b> <!-- & &amp; &#35; # ## - --- + = | : . 1 1. 2) \\
      a b é 字 ， “ € 😀 [x] [^1] http://a.b www.a.b a@b.c`),
    ...[" ", " ", " ", "\n", "\t", "\u3000"],
  ),
  6,
);

/** Markup, and the text that a reader sees in it. */
type Sample = { html: string; shown: string };
const wrap = (open: string, { html, shown }: Sample): Sample => ({
  html: `<${open}>${html}</${words(open)[0]}>`,
  shown,
});
const sequence = (samples: fc.Arbitrary<Sample>, maxLength: number) =>
  fc.array(samples, { maxLength }).map((parts) => ({
    html: parts.map((part) => part.html).join(""),
    shown: parts.map((part) => part.shown).join(""),
  }));
const inside = (opens: string[], samples: fc.Arbitrary<Sample>) =>
  fc.tuple(fc.constantFrom(...opens), samples).map(([open, sample]) => wrap(open, sample));
const spaced = ({ html, shown }: Sample): Sample => ({ html, shown: ` ${shown} ` });
const plain = text.map((shown) => ({ html: escapeHtml(shown), shown }));

function phrasing(depth: number): fc.Arbitrary<Sample> {
  if (depth === 0) return plain;
  const image = text.map((alt) => ({
    html: `<img src=i alt="${escapeHtml(alt.trim())}">`,
    shown: alt.trim(),
  }));
  const styled = inside(["b", "em", "del", "code", "span", "a href=u"], phrasing(depth - 1));
  return sequence(
    fc.oneof(plain, plain, styled, styled, image, fc.constant({ html: "<br>", shown: " " })),
    4,
  );
}

function flow(depth: number): fc.Arbitrary<Sample> {
  // Code that is only a number would be taken for a line number in a table.
  const code = plain.filter(({ shown }) => !/^[\d\s]+$/.test(shown));
  const leaf = fc.oneof(inside(["p", "h2", "h3 id=h"], phrasing(2)), inside(["pre"], code)).map(spaced);
  if (depth === 0) return leaf;
  const inner = flow(depth - 1);
  const many = (opens: string[], maxLength: number) => sequence(inside(opens, inner).map(spaced), maxLength);
  const rows = sequence(inside(["tr"], many(["td", "th", "td colspan=2", "td rowspan=2"], 3)), 3);
  return sequence(
    fc.oneof(
      leaf,
      leaf,
      inside(["blockquote", "div class=note", "details"], inner),
      inside(["ul", "ol", "ol start=9"], many(["li"], 3)),
      inside(["dl"], many(["dt", "dd", "dt id=e"], 3)),
      inside(["table"], rows),
      fc.constant({ html: "<hr>", shown: " " }),
    ),
    3,
  );
}

const wild = joined(
  fc.oneof(
    tagsOf(
      `${STRUCTURE} a b code sup math mfrac svg template select form nav main article label title summary`,
    ),
    fc.constantFrom(
      ...[
        "<a href=#i>",
        "<a href=u>",
        "<dt id=i>",
        "<h2 id=j>",
        "<div class=note>",
        "<dt class=sig id=k>",
        "<img src=i>",
      ],
      ...[
        "<p role=tablist>",
        "<i role=tab>",
        "<div role=tabpanel>",
        "<input type=radio>",
        "<span class=math>",
      ],
      ...[
        "\0",
        "&#0;",
        "&#13;",
        "\r",
        "\x1b",
        "&#x9d;",
        "<",
        "</",
        '="',
        "<!--",
        "<![CDATA[",
        "\\(",
        "\\)",
        "$$",
      ],
    ),
    text,
  ),
  40,
);

/** Space between Chinese characters parts no words, and goes if it was a wrapped line. */
const collapsed = (shown: string) =>
  shown
    .replace(/(?<=[字，])\s+(?=[字，])/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** Misnested tags leave empty copies of a formatting element, around whatever was there, even an empty span. */
const withoutEmptyCopies = (tree: string): string => {
  const shorter = tree.replace(/<[ab]><\/>/g, "");
  return shorter === tree ? tree : withoutEmptyCopies(shorter);
};

/** Text that may be read as a formula, whose delimiters then change. */
const DELIMITED_TEX = /\\[([][^<]*\\[)\]]/;

export const PROPERTIES = {
  "tag soup gives the standard's tree": fc.property(soup, (html) => {
    assert.equal(ourTree(`<!doctype html>${html}`), standardTree(`<!doctype html>${html}`));
  }),

  "text survives HTML, Markdown and a GFM parser": fc.property(flow(2), ({ html, shown }) => {
    fc.pre(!DELIMITED_TEX.test(html));
    const { body } = extract(`<main><h1>Title</h1>${html}</main>`);
    const tree = parseGfm(withLinks(body));
    assert.equal(withoutSpace(shownText(tree)), withoutSpace(shown));
    const links = nodesOf(tree).filter((node) => "url" in node && node.url.length === 1);
    assert.equal(links.length, body.links.length);
  }),

  "words keep their bounds": fc.property(phrasing(3), ({ html, shown }) => {
    fc.pre(!html.includes("<img") && !DELIMITED_TEX.test(html));
    const { body } = extract(`<main><h1>Title</h1><p>${html}</main>`);
    assert.equal(collapsed(shownText(parseGfm(withLinks(body)))), collapsed(shown));
    assert.equal(collapsed(body.sections[0].text), collapsed(shown));
  }),

  "escaped text is text in a heading and in a link": fc.property(text, (title) => {
    for (const markdown of [`# ${escapeText(title)}`, `- [${escapeText(title)}](u)`]) {
      assert.equal(collapsed(shownText(parseGfm(markdown))), collapsed(title));
    }
  }),

  "token spans can be left out of the tree": fc.property(highlighted, (html) => {
    const [skipped, parsed] = [{ tokens: true }, {}].map((omit) =>
      withoutEmptyCopies(ourTree(html, ["span"], omit)),
    );
    assert.equal(skipped, parsed);
  }),

  "any markup gives a well-formed page": fc.property(wild, (html) => {
    const { facts, body } = extract(html);
    const { markdown, links, sections } = body;
    assert.equal(markdown.split("\0").length - 1, links.length);
    const texts = sections.flatMap((section) => [section.heading, section.text]);
    assert.doesNotMatch([markdown.replaceAll("\0", ""), facts.title, ...texts].join(), /[^\P{Cc}\n\t]/u);
    assert.doesNotMatch(markdown, /^\n|\n$/);
    for (const node of nodesOf(parseGfm(withLinks(body))))
      assert(node.type !== "html" || node.value === "<br>");
    for (const [index, { parent, start, end }] of sections.slice(1).entries()) {
      assert(
        parent <= index && sections[parent].start <= start && start < end && end <= sections[parent].end,
      );
      assert.match(
        markdown.slice(start, end),
        sections[index + 1].kind === "entry" ? /^[^\n]/ : /^[-> \d.]*#{2,6}(?:\s|$)/,
      );
    }
  }),
};
