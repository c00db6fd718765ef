import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { build, openSite } from "../../src/index.ts";
import { withPagefind } from "../support/pagefind.ts";
import { builtSite, page, writtenText } from "../support/site.ts";

/** Each is tried with MARK as a filter and as metadata. */
const FORMS = {
  text: "<p>By <span MARK=author>Ada\n  <b>Love</b>lace &amp; Co</span></p>",
  repeated: '<i MARK="author">Ada</i> <i MARK="author">Grace</i>',
  nested: '<span MARK="place">In <span MARK="place">Leeds</span></span>',
  attribute: '<img MARK="photo[src], by[DATA-BY]" src="/a.png" data-by="Ada &lt;3" alt="">',
  classAndId: '<span MARK="kind[class], code[id]" class="big red" id="k1">Hot</span>',
  inline: '<br MARK="time:12:30, or so">',
  list: '<a href="/" title="Home" MARK="label, hint[title], note:Free text, to the end">Go back</a>',
  empty: '<span MARK="nothing"></span><span MARK="some:thing"></span>',
  hidden: '<span hidden MARK="stock">yes</span>',
  inIgnored:
    '<div data-pagefind-ignore><span MARK="a">one</span></div><i data-pagefind-ignore="index" MARK="b">two</i>',
  inExcluded: '<div data-pagefind-ignore="all"><span MARK="a">one</span></div><i MARK="b">two</i>',
  holdsIgnored:
    '<span MARK="a">one <i data-pagefind-ignore>two</i><svg><title>icon</title></svg><script>x</script></span>',
  inLongMenu: `<nav>${'<a href="/">Somewhere else</a>'.repeat(99)}<span MARK="part">Guides</span></nav>`,
  unspaced: '<span MARK="分类">水壶</span>',
  oddKey: '<span MARK="__proto__:x"></span><span MARK="constructor">y</span>',
};

const FILES = {
  ...Object.fromEntries(
    Object.entries(FORMS).flatMap(([name, html]) =>
      ["filter", "meta"].map((mark) => [
        `${name}-${mark}.html`,
        page(
          `${name} ${mark}`,
          `${html.replaceAll("MARK", `data-pagefind-${mark}`)}<p>Boil ${name} ${mark}.</p>`,
        ),
      ]),
    ),
  ),
  "head.html": page("Head", "<p>Boil it.</p>", {
    head: `<meta content="Ada" data-pagefind-filter="author[content]" data-pagefind-meta="author[content]">
      <meta content="1" data-pagefind-default-meta="author[content], rank[content], title:Unused">`,
  }),
  "titled.html": page("Old heading", '<p data-pagefind-meta="title:New title">Boil more.</p>'),
};

/** What Pagefind has stored of each page, by file. */
function fragmentsOf(dir) {
  const folder = `${dir}/pagefind/fragment`;
  const all = readdirSync(folder).map((file) => String(gunzipSync(readFileSync(`${folder}/${file}`))));
  return new Map(
    all.map((text) => JSON.parse(text.slice(text.indexOf("{")))).map((each) => [each.url.slice(1), each]),
  );
}

describe("beside Pagefind itself", () => {
  let call;
  let theirs;
  const ourFilters = new Map();
  beforeAll(async () => {
    const dir = await withPagefind(FILES);
    theirs = fragmentsOf(dir);
    await build({ dir });
    ({ call } = await openSite(dir));
    for (const filter of (await call("get_site_info")).filters)
      for (const { url } of (await call("list_pages", { filters: [filter] })).pages)
        ourFilters.set(url.slice(1), [...(ourFilters.get(url.slice(1)) ?? []), filter]);
  });

  test.each(Object.keys(FILES))("%s has the same filters, metadata and title", async (file) => {
    const { filters, meta } = theirs.get(file);
    const expected = Object.entries(filters).flatMap(([key, values]) =>
      values.map((value) => `${key}:${value}`),
    );
    expect((ourFilters.get(file) ?? []).sort()).toEqual(expected.sort());
    const [result] = (await call("search_documentation", { query: "boil", within: `/${file}` })).results;
    // Pagefind adds a page's first image by itself.
    const { image, image_alt, ...stated } = meta;
    expect({ ...result.meta, title: result.title }).toEqual(stated);
  });
});

describe("metadata", () => {
  test("is searched, apart from addresses, and is in results from Pagefind's index too", async () => {
    const files = {
      "a.html": page(
        "A",
        '<p data-pagefind-meta="by:Hopper">Boil.</p><br data-sitehand-meta="image:/img/dugong.png">',
      ),
    };
    const { search } = await builtSite(files);
    expect(await search("hopper")).toEqual(["/a.html"]);
    expect(await search("dugong")).toEqual([]);
    const dir = await withPagefind(files);
    await build({ dir, search: "pagefind" });
    const { results } = await (await openSite(dir)).call("search_documentation", { query: "boil" });
    expect(results[0].meta).toEqual({ by: "Hopper", image: "/img/dugong.png" });
  });

  test("a title keeps the heading that it replaces as text", async () => {
    const { read, search } = await builtSite({
      "a.html": FILES["titled.html"],
      "b.html": page("B", "<p>Tea.</p>"),
    });
    expect(read("a.md")).toMatch(/^# New title\n.*\nOld heading\n\nBoil more/s);
    expect(await search("new title")).toEqual(["/a.html"]);
  });

  test("too much of it is cut, with a notice, and takes nothing from the excerpts", async () => {
    const body = (name) => `<p>${`Boil the water in the ${name} kettle. `.repeat(70)}</p>`;
    const meta = `<br data-pagefind-meta='about:${'A "long" story. '.repeat(900)}'><br data-pagefind-meta="by:Ada">`;
    const replyOf = async (marks) => {
      const { call, report } = await builtSite(
        Object.fromEntries([..."abcde"].map((name) => [`${name}.html`, page(name, body(name) + marks)])),
      );
      return { report, reply: await call("search_documentation", { query: "kettle" }) };
    };
    const [plain, marked] = [await replyOf(""), await replyOf(meta)];
    const excerpts = ({ reply }) => reply.results.map(({ excerpt }) => excerpt.length);
    expect(excerpts(marked)).toEqual(excerpts(plain));
    expect(JSON.stringify(marked.reply).length).toBeLessThan(8000);
    expect(marked.reply.results[4].meta).toEqual({
      by: "Ada",
      about: expect.stringMatching(/^A "long".*…$/),
    });
    expect(marked.report.notices.at(-1).message).toMatch(/500 characters, so "about" is cut/);
  });
});

describe("weights", () => {
  const weighed = (name, weight, tag = "p") =>
    page(
      name,
      `<${tag}${weight === undefined ? "" : ` data-pagefind-weight="${weight}"`}>Rinse the <b>sp</b>out.</${tag}>`,
    );

  test("order pages as they do in Pagefind", async () => {
    const files = {
      "a.html": weighed("A", 0.2),
      "b.html": weighed("B"),
      "c.html": weighed("C", 2),
      "d.html": weighed("D", 10),
    };
    for (const search of ["builtin", "pagefind"]) {
      const dir = await withPagefind(files);
      await build({ dir, search });
      const { results } = await (await openSite(dir)).call("search_documentation", { query: "spout" });
      expect(results.map(({ title }) => title)).toEqual(["D", "C", "B", "A"]);
    }
  });

  test.each([
    ["a word", '<p>Rinse the <span data-pagefind-weight="5">spout</span>.</p>'],
    ["a list", '<ul data-pagefind-weight="5"><li>Rinse the spout.</li></ul>'],
    ["a cell", '<table><tr><td>Rinse the</td><td data-pagefind-weight="5">spout</td></tr></table>'],
    ["code", '<pre data-pagefind-weight="5">rinse the spout</pre>'],
    [
      "the inner of two",
      '<div data-pagefind-weight="0.1"><p data-pagefind-weight="5">Rinse the spout.</p></div>',
    ],
  ])("one on %s lifts its own section", async (_, html) => {
    const plain = (id) => `<h2 id="${id}">Part</h2><p>Rinse the spout.</p>`;
    const { search } = await builtSite({
      "a.html": page("A", `${plain("a")}<h2 id="b">Part</h2>${html}${plain("c")}`),
    });
    expect((await search("spout"))[0]).toBe("/a.html#b");
  });

  test("a low one holds for the headings inside it too", async () => {
    const entry = '<h2 id="x">Spout guard</h2><p>A part.</p>';
    const { search } = await builtSite({
      "a.html": page("A", `<div data-pagefind-weight="0.3">${entry}</div>`),
      "b.html": page("B", "<p>Rinse the spout.</p>"),
      "c.html": page("C", entry),
    });
    expect(await search("spout")).toEqual(["/c.html#x", "/b.html", "/a.html#x"]);
  });

  test("hidden words with a high one are searched, and stay out of the Markdown", async () => {
    const { search, read } = await builtSite({
      "a.html": page(
        "A",
        '<p>Rinse it.</p><span hidden data-pagefind-weight="5">urn samovar</span><p hidden>Cauldron</p>',
      ),
      "b.html": page("B", "<p>A samovar.</p>"),
    });
    expect(await search("samovar")).toEqual(["/a.html", "/b.html"]);
    expect(await search("cauldron")).toEqual([]);
    expect(read("a.md")).not.toContain("samovar");
  });

  test("one on a title counts, and text of weight 0 is still found", async () => {
    const titled = (name, weight) =>
      page("Spout", `<p>Rinse ${name}.</p>`).replace("<h1>", `<h1 data-pagefind-weight="${weight}">`);
    const { search } = await builtSite({
      "a.html": titled("a", 1),
      "b.html": titled("b", 9),
      "c.html": weighed("C", 0),
    });
    expect(await search("spout")).toEqual(["/b.html", "/a.html", "/c.html"]);
  });
});

test("attributes are found in their own section, and stay out of the Markdown", async () => {
  const { search, read } = await builtSite({
    "a.html": page(
      "A",
      `<h2 id="one" data-also="urn" data-pagefind-index-attrs="data-also">One</h2>
       <div data-pagefind-index-attrs="data-tags, title" data-tags="samovar" title="Cauldron">Any vessel.</div>
       <h2 id="two">Two</h2><p>Press it.</p><button aria-label="whistle" data-pagefind-index-attrs="aria-label"></button>`,
    ),
  });
  for (const word of ["urn", "samovar", "cauldron"]) expect(await search(word)).toEqual(["/a.html#one"]);
  expect(await search("whistle")).toEqual(["/a.html#two"]);
  expect(read("a.md")).not.toMatch(/urn|samovar|cauldron/i);
});

test.each(["data-sitehand-ignore", 'data-pagefind-ignore="all"', 'class="secret" data-pagefind-ignore'])(
  "no mark brings back what is under %s",
  async (ignore) => {
    const inner = `<b title="wombat" data-pagefind-index-attrs="title" data-pagefind-weight="9"
      data-pagefind-filter="a, b[title]" data-pagefind-meta="title, c[title]">wombat</b>`;
    const { dir } = await builtSite(
      {
        "a.html": page(
          "A",
          `<p data-sitehand-filter="kind" data-pagefind-weight="3">Open <i ${ignore}>${inner}</i></p>`,
        ),
        "b.html": page("B", inner).replace("<body>", `<body><div ${ignore}>`),
      },
      { ignore: ".secret" },
    );
    expect(writtenText(dir)).toContain('"kind:Open"');
    expect(writtenText(dir)).not.toContain("wombat");
  },
);

test("a mark that is not followed gets a notice", async () => {
  const { report } = await builtSite({
    "a.html": page("A", '<p data-pagefind-sort="date" data-pagefind-weight="heavy">2021</p>'),
    "b.html": page(
      "B",
      `<p data-pagefind-sort="date" data-pagefind-filter="about">${"Long. ".repeat(40)}</p>`,
    ),
    "c.html": page("C", '<p data-pagefind-body data-pagefind-filter="kind">Fine.</p>'),
  });
  expect(
    report.notices.filter(({ code }) => code === "mark-not-followed").map(({ message }) => message),
  ).toEqual([
    "sitehand does not follow data-pagefind-sort, so that mark has no effect: a.html, b.html.",
    "A weight is no number from 0 to 10, and so has no effect: a.html.",
    'A filter of "about" has over 200 characters, and is left out: b.html.',
  ]);
});
