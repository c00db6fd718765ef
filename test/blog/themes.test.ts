import { describe, expect, test } from "vitest";
import { post, rss } from "../support/blog.ts";
import { builtSite, page } from "../support/site.ts";

const TEXT = "<p>The kiln took nine hours to cool.</p>";
const html = (body, head = "") =>
  `<!doctype html><html lang="en"><title>First firing | Clay</title>${head}<body>${body}`;
const linkedData = (value) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`;
const SIDEBAR =
  '<a rel="tag" href="/tags/other/">other</a><a href="/categories/misc/">misc</a><time datetime="2019-01-01">2019-01-01</time>';

/** One post as different kinds of theme mark it up, and what must be read from it. */
const THEMES = {
  "a JSON-LD graph": [
    html(
      `<main><h1>First firing</h1>${TEXT}</main>`,
      linkedData({
        "@graph": [
          { "@type": "WebPage", datePublished: "2001-01-01" },
          {
            "@type": ["Article"],
            datePublished: "2020-03-07T09:00:00+09:00",
            dateModified: "2020-04-01",
            keywords: "kiln, glaze &amp; slip",
            articleSection: ["Studio"],
          },
        ],
      }),
    ),
    {
      date: "2020-03-07T09:00:00+09:00",
      updated: "2020-04-01",
      tags: ["kiln", "glaze & slip"],
      categories: ["Studio"],
    },
  ],
  "a date in a span's title, and tags in the footer": [
    html(
      `<main><article><h1>First firing</h1><div><span title="2020-03-07 21:00:00 -0800 PST">March 7, 2020</span>&nbsp;·&nbsp;2 min</div>${TEXT}
      <footer><ul><li><a href="https://example.com/tags/kiln/">Kiln<sup>4</sup></a></ul></footer></article></main>`,
      '<link rel="icon" href="https://example.com/i.png">',
    ),
    { date: "2020-03-07T21:00:00-08:00", tags: ["Kiln"] },
  ],
  "a header above the content, and a sidebar inside it": [
    html(`<header><h1>First firing</h1><span>更新于</span><time datetime="2020-05-01T00:00:00Z">2020-05-01</time>
      <span>发表于</span><time datetime="2020-03-06T20:00:00Z">2020年3月7日</time><a href="/categories/studio/">studio</a></header>
      <main><article>${TEXT}</article><a href="/tags/kiln/"># kiln</a><div class="aside-content">${SIDEBAR}</div></main>`),
    { date: "2020-03-07", updated: "2020-05-01T00:00:00Z", tags: ["kiln"], categories: ["studio"] },
  ],
  "microformats, with comments and other posts below": [
    html(`<main><article><h1>First firing</h1>${TEXT}<p>See also my <a href="/tags/wheel/">wheel notes</a> from last year.</p>
      <footer><time class="entry-date published updated" datetime="2020-03-07T10:00:00+00:00">7th March 2020</time>
      <a rel="category tag" href="/?cat=2">Studio</a><a rel="tag" href="/t/kiln">kiln</a></footer></article>
      <div id="comments">${SIDEBAR}</div><article>${SIDEBAR}</article></main>`),
    { date: "2020-03-07T10:00:00+00:00", tags: ["kiln"], categories: ["Studio"] },
  ],
  "folders that are not named in English": [
    post("First firing", "2020-03-07", {
      body: '<a href="/%E6%A0%87%E7%AD%BE/kiln/">kiln</a> <a href="/kategorien/studio/">Studio</a>',
    }),
    { tags: ["kiln"], categories: ["Studio"] },
  ],
  "one meta element for all tags": [
    post("First firing", "2020-03-07", { tags: ["kiln,low fire"], body: '<a href="/tags/kiln">kiln</a>' }),
    { tags: ["kiln", "low fire"] },
  ],
  "plain text, and tags as fragments of one page": [
    html(
      `<h1><a href="/">Clay</a></h1><div><h2>First firing</h2><p>7. März 2020</p>${TEXT}<p>Tags: <a href="../tags.html#kiln">kiln</a></p></div>`,
    ),
    { date: "2020-03-07", tags: ["kiln"] },
  ],
};

test.each(Object.entries(THEMES))("a post is read from %s", async (_, [markup, facts]) => {
  const { call } = await builtSite({ "first-firing/index.html": markup });
  expect((await call("list_posts")).posts).toMatchObject([
    { title: "First firing", categories: [], ...facts },
  ]);
});

const dated = (title, day) => page(title, `<time datetime="${day}">${day}</time><p>A note on ${title}.</p>`);
const list = (title, entries, intro = "") =>
  page(
    title,
    `${intro}<ul>${entries.map(([href, text, day = ""]) => `<li><a href="${href}">${text}</a> <time>${day}</time>`).join("")}</ul>`,
  );
const docs = (count, more = (_index) => "", head = "") =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `setup/step-${index}.html`,
      page(`Step ${index}`, `${more(index)}<p>Turn the dial.</p>`, { head }),
    ]),
  );

async function outcomeOf(files, options = {}) {
  const { report, call } = await builtSite(files, options);
  return {
    preset: report.preset,
    posts: report.preset === "docs" ? [] : (await call("list_posts")).posts.map(({ abbrlink }) => abbrlink),
    listings: report.leftOut.filter(({ reason }) => reason === "listing").map(({ file }) => file),
  };
}

describe("docs stay docs", () => {
  const published = (date) => `<meta property="article:published_time" content="${date}">`;
  test.each([
    [
      "a last-updated time",
      docs(3, (index) => `<p>Last updated: <time datetime="2020-01-0${index + 1}">then</time></p>`),
    ],
    [
      "one in German",
      docs(3, () => '<p>Zuletzt aktualisiert am <b><time datetime="2020-01-01">1.1.2020</time></b></p>'),
    ],
    ["a time with no label", docs(3, (index) => `<time datetime="2020-01-0${index + 1}"></time>`)],
    ["og:type article", docs(3, undefined, '<meta property="og:type" content="article">')],
    ["dated release notes", docs(3, (index) => `<p><em>May ${index + 1}, 2020</em></p>`)],
    ["the build's time on every page", docs(3, undefined, published("2020-01-01T10:00:00Z"))],
    [
      "a link to a release's tag",
      docs(3, () => '<time>2020-01-01</time> <a href="https://example.org/x/releases/tag/v1">v1</a>'),
    ],
    [
      "a feed of every page",
      {
        ...docs(2, undefined, published("2020-01-01")),
        "setup/index.html": post("Setup", "2020-02-02", { tags: ["basics"] }),
        "index.xml": rss(
          [0, 1].map((index) => ({ link: `/setup/step-${index}.html`, date: "2020-01-01" })),
          "Hugo",
        ),
      },
    ],
  ])("with %s", async (_, files) => expect((await outcomeOf(files)).preset).toBe("docs"));
});

describe("a blog", () => {
  const entries = [
    ["/glaze.html", "Glaze tests", "2020-03-03"],
    ["/wheel.html", "A new wheel", "2020-02-02"],
    ["/clay.html", "Digging clay", "2020-01-01"],
  ];
  const posts = Object.fromEntries(entries.map(([href, title, day]) => [href.slice(1), dated(title, day)]));
  const all = ["glaze", "wheel", "clay"];

  test("is known by its front page alone, and its listings by what they hold", async () => {
    const files = {
      ...posts,
      "index.html": list("Clay", entries.slice(0, 2)),
      "index2.html": list("Clay", entries.slice(2)),
      "everything.html": list("Everything", entries),
      "tag/mud.html": list("mud", entries.slice(2)),
      "tags.html": list("Tags", [["/tag/mud.html", "mud"]]),
      "about.html": page(
        "About",
        '<time>2019-05-05</time><p>I pot. Start with <a href="/clay.html">Digging clay</a>.</p>',
      ),
      "start.html": list(
        "Start here",
        entries,
        `<p>${"Pottery is slow, and this is the order to learn it in. ".repeat(8)}</p>`,
      ),
      "topics/safety.html": page("Safety", `<p>${"Wear a mask when you mix a glaze. ".repeat(5)}</p>`),
    };
    expect(await outcomeOf(files)).toEqual({
      preset: "blog",
      posts: all,
      listings: ["everything.html", "index.html", "index2.html", "tag/mud.html", "tags.html"],
    });
  });

  test("has no archive among its posts, though its links name an address that is not known", async () => {
    const rows = entries.map(
      ([href, title, day]) => `<dt>${day}<dd><a href="https://pots.example/log${href}">${title}</a>`,
    );
    const files = {
      ...posts,
      "index.html": list("Clay", entries),
      "archives.html": page("Archives", `<dl>${rows.join("")}</dl>`),
    };
    expect(await outcomeOf(files)).toEqual({
      preset: "blog",
      posts: all,
      listings: ["archives.html", "index.html"],
    });
  });

  test("is known by a <time> under each title, if the posts are articles or the front page lists them", async () => {
    const front = list(
      "Clay",
      entries.map(([href, title]) => [href, title]),
    );
    expect(await outcomeOf({ ...posts, "index.html": front })).toEqual({
      preset: "blog",
      posts: all,
      listings: ["index.html"],
    });
    const articles = Object.fromEntries(
      Object.entries(posts).map(([file, markup]) => [file, markup.replaceAll("main>", "article>")]),
    );
    expect(await outcomeOf(articles)).toMatchObject({ preset: "blog", posts: all });
    expect(await outcomeOf({ ...articles, ...docs(3) })).toMatchObject({ preset: "docs" });
  });

  test("is known by its feed alone, under a base, whose categories are tags", async () => {
    const { call } = await builtSite({
      "glaze.html": page("Glaze tests", TEXT),
      "wheel.html": page("A new wheel", TEXT),
      "feed/index.xml": rss([
        { link: "/me/glaze.html", date: "2020-03-03T05:00:00Z", categories: ["ash &amp; salt"] },
      ]),
    });
    expect((await call("list_posts")).posts).toMatchObject([
      { date: "2020-03-03T05:00:00Z", tags: ["ash & salt"], categories: [] },
    ]);
  });

  test("is known by the days in its paths, which give no categories", async () => {
    const { call } = await builtSite({ "pots/2020/03/07/firing.html": page("First firing", TEXT) });
    expect((await call("list_posts")).posts).toMatchObject([{ date: "2020-03-07", categories: [] }]);
  });

  test("keeps a short post that links to many others, and posts under a listing's name", async () => {
    const cards = entries.map(([href, title]) => `<h2><a href="${href}">${title}</a></h2>`).join("");
    const files = {
      ...posts,
      "best.html": post("Best of", "2020-12-31", { body: cards }),
      "archives/17/index.html": dated("Slip", "2020-06-06").replace(
        "</main>",
        '<a rel="tag" href="/t/a">a</a></main>',
      ),
      "series/raku/one.html": post("Raku", "2020-05-05", { body: cards }),
    };
    expect(await outcomeOf(files)).toEqual({
      preset: "blog",
      posts: ["best", "17", "one", ...all],
      listings: [],
    });
  });

  test("tells a numbered post from a numbered page of the list", async () => {
    const files = {
      "posts/1.html": dated("Slip", "2020-01-01"),
      "posts/2.html": dated("Raku", "2020-02-02").replace(
        "</main>",
        '<p>After <a href="1.html">Slip</a>.</p></main>',
      ),
      "blog/2/index.html": list("Older", [["/posts/1.html", "Slip", "2020-01-01"]]),
    };
    expect(await outcomeOf(files)).toEqual({
      preset: "blog",
      posts: ["2", "1"],
      listings: ["blog/2/index.html"],
    });
  });

  test("takes the author's own description, and not one cut from the text", async () => {
    const described = (text) => ({
      head: `<meta name="description" content="${text}">`,
      body: `<pre>fire(cone, six)\nwait()</pre>${TEXT}`,
    });
    const { call } = await builtSite({
      "index.html": list("Clay", []),
      "a.html": post("A", "2020-01-02", described("Why patience pays.")),
      "b.html": post("B", "2020-01-01", described("12fire(cone, six)wait() The")),
    });
    expect((await call("list_posts")).posts.map(({ desc }) => desc)).toEqual([
      "Why patience pays.",
      "The kiln took nine hours to cool.",
    ]);
  });

  test("can be pinned either way", async () => {
    expect(await outcomeOf(posts)).toMatchObject({ preset: "docs" });
    expect(await outcomeOf(posts, { preset: "blog" })).toMatchObject({ posts: all });
    expect(await outcomeOf({ ...posts, "index.html": list("Clay", entries) }, { preset: "docs" })).toEqual({
      preset: "docs",
      posts: [],
      listings: [],
    });
  });
});

test("docs with a blog get both sets of tools, and keep their own home and category pages", async () => {
  const entry = ["/blog/launch/", "We have launched", "2020-01-01"];
  const files = {
    "index.html": list("Dial", [entry]),
    "docs/category/setup.html": list("Setup", [["/docs/intro.html", "Intro"]]),
    "docs/intro.html": page(
      "Intro",
      '<p>Updated <time datetime="2020-02-02">lately</time></p><p>Turn the dial.</p>',
    ),
    "blog/index.html": list("Blog", [entry]),
    "blog/tags/index.html": list("Tags", [["/blog/tags/news/", "news"]]),
    "blog/tags/news/index.html": list("news", [entry]),
    "blog/launch/index.html": post(entry[1], entry[2], { body: "<p>The dial ships today.</p>" }),
    "blog/rss.xml": rss([{ link: entry[0], date: entry[2] }]),
  };
  expect(await outcomeOf(files)).toEqual({
    preset: "both",
    posts: ["launch"],
    listings: ["blog/index.html", "blog/tags/index.html", "blog/tags/news/index.html"],
  });
  const { search, call } = await builtSite(files);
  expect(await search("ships")).toEqual(["/blog/launch/"]);
  expect((await call("search_posts", { keyword: "dial" })).count).toBe(1);
});

test("what a post quotes of related posts is no part of it", async () => {
  const related =
    '<div class="relatedPosts"><a href="/b.html">B</a><p>Celadon needs a smoky fire, and patience.</p></div>';
  const { call } = await builtSite({
    "a.html": post("A", "2020-01-02", { body: TEXT + related }),
    "b.html": post("B", "2020-01-01", { body: "<p>Celadon needs a smoky fire, and patience.</p>" }),
  });
  expect((await call("search_posts", { keyword: "celadon" })).posts).toMatchObject([{ abbrlink: "b" }]);
});

describe("a small manual with dated pages", () => {
  const manual = {
    "index.html": page("Dial", '<p>A small tool.</p><a href="setup/step-0.html">Start</a>'),
    ...docs(2),
    "blog/hello.html": post("Hello", "2020-01-01"),
  };
  const both = (posts) => ({ preset: "both", posts, listings: [] });

  test("stays docs with one of them, unless a feed or the owner says that it is a post", async () => {
    expect(await outcomeOf(manual)).toEqual({ preset: "docs", posts: [], listings: [] });
    const feed = rss([{ link: "/blog/hello.html", date: "2020-01-01" }]);
    expect(await outcomeOf({ ...manual, "feed.xml": feed })).toEqual(both(["hello"]));
    expect(await outcomeOf(manual, { posts: "blog" })).toEqual(both(["hello"]));
    expect(await outcomeOf(manual, { preset: "blog" })).toMatchObject({ posts: ["hello"], listings: [] });
  });

  test("has just the posts that the owner names, with or without a date, and none of their listings", async () => {
    const files = {
      ...manual,
      "notes/index.html": list("Notes", [["oil.html", "On oil"]]),
      "notes/oil.html": page("On oil", TEXT),
      "notes/wax.html": post("On wax", "2019-01-01"),
    };
    expect(await outcomeOf(files, { posts: ["notes/**"] })).toEqual({
      preset: "both",
      posts: ["wax", "oil"],
      listings: ["notes/index.html"],
    });
    expect(await outcomeOf(files, { posts: [] })).toMatchObject({ preset: "docs" });
  });

  test("has a post that the owner names in full, though it looks like a year's archive", async () => {
    const files = {
      ...manual,
      "notes/oil.html": page("On oil", TEXT),
      "notes/2024.html": page(
        "The year in clay",
        `<p>It began with <a href="oil.html">On oil</a>.</p>${TEXT}`,
      ),
      "notes/2023.html": page("A short year", TEXT),
    };
    const posts = ["notes/2023.html", "/notes/2024.html", "notes/oil.html"];
    expect(await outcomeOf(files, { posts })).toEqual({
      preset: "both",
      posts: ["2023", "2024", "oil"],
      listings: [],
    });
    // A page that leads to no post lists nothing, so a glob is enough for it.
    expect((await outcomeOf(files, { posts: "notes/**" })).posts).toContain("2023");
  });
});
