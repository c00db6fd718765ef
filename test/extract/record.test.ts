import fc from "fast-check";
import { expect, test } from "vitest";
import { extract } from "../support/markdown.ts";

/** Start tags that some rule has an opinion on. */
const OPENINGS =
  `p|div|span|h1|h2 id=h|ul|li|dl|dt id=t|dd|pre|code|b|table|tr id=r|td|th|nav|aside|header|footer|details|summary id=s
  |button|button aria-expanded=false|label for=x|select|option|svg|svg aria-label=Yes|text|math|mi|annotation|template|template #title|x-tab
  |noscript|script|style|iframe|video src=v|ruby|rt|rp|a href=#h|a href=../|a href=b rel=next|a name=n|div hidden|div role=tablist
  |i role=tab|i role=tab aria-controls=p|div role=tabpanel|div role=table|div role=row|i role=cell|div class=tabs|div class=note|div class=toc
  |div class=menu|div class=breadcrumb|span class=sr-only|a class=headerlink href=#h|span class=math|span class=lineno|span class=popup
  |div class=edit-link|div data-sitehand-ignore|input type=radio|input type=search|code class=language-js|div class=code|sup|caption|colgroup|img alt=A`
    .split("|")
    .map((tag) => tag.trim());

const { markup } = fc.letrec((tie) => ({
  markup: fc.array(tie("node"), { maxLength: 4 }).map((nodes) => nodes.join("")),
  node: fc.oneof(
    { maxDepth: 5 },
    fc.constant("WORD"),
    ...Array.from({ length: 3 }, () =>
      fc
        .tuple(fc.constantFrom(...OPENINGS), tie("markup"))
        .map(([tag, inner]) => `<${tag}>${inner}</${tag.split(" ")[0]}>`),
    ),
  ),
}));

test("each text of a page is in its Markdown or in the record, and keeping a record changes nothing", () => {
  const property = fc.property(markup, markup, fc.boolean(), (outside, inside, isMarked) => {
    let count = 0;
    const html = `<body>${outside}${isMarked ? `<main>${inside}</main>` : inside}`.replaceAll(
      "WORD",
      () => `w${count++}x`,
    );
    const { reading, ...page } = extract(html, { explains: true });
    expect(page).toEqual(extract(html));
    // These rules write other words in a text's place. The other rewrites must keep it.
    const gone = reading.effects.filter(
      ({ action, rule }) => action === "dropped" || /stand-in|formula/.test(rule),
    );
    const told = [page.facts.title, page.body.markdown, ...gone.map(({ text }) => text)].join(" ");
    const words = html.match(/w\d+x/g) ?? [];
    expect(words.filter((word) => !told.includes(word))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test("the record names the content, the title, and each rule with its element and text", () => {
  const { reading } = extract(
    "<div id=top>Banner</div><main><h1>Ebb</h1><p>It falls.<p class=aid hidden>Secret</p></main>",
    { explains: true },
  );
  expect(reading).toEqual({
    content: { by: "markup", element: "main" },
    title: { text: "Ebb", by: "content", element: "main > h1" },
    effects: [
      { rule: "hidden", action: "dropped", element: "p.aid", text: "Secret" },
      { rule: "title", action: "rewritten", element: "main > h1", text: "Ebb" },
      { rule: "outside-content", action: "dropped", element: "div#top", text: "Banner" },
    ],
  });
});
