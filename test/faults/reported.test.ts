/** Faults that users have met in similar tools. Those of hosts and browsers are in test/browser/. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { build } from "../../src/index.ts";
import { nodesOf, parseGfm } from "../support/markdown.ts";
import { builtSite, page, writeFiles, writtenText } from "../support/site.ts";

const siteOf = (bodies, options = {}) =>
  builtSite(
    Object.fromEntries(
      Object.entries(bodies).map(([name, body], index) => [`${name}.html`, page(`${index}`, body, options)]),
    ),
  );
const linksIn = (markdown) => nodesOf(parseGfm(markdown)).flatMap(({ url }) => url ?? []);

test.each([
  ["ja", "美術館で絵を見る", "手術を受ける", ["美術館", "術館"]],
  ["zh-CN", "在火车站买票", "汽车很快", ["火车站", "车站"]],
])(
  "%s without spaces is found by part of a word, but not by one shared character",
  async (lang, right, wrong, queries) => {
    const { search } = await siteOf({ right: `<p>${right}</p>`, wrong: `<p>${wrong}</p>` }, { lang });
    for (const query of queries) expect(await search(query)).toEqual(["/right.html"]);
  },
);

test("names with symbols or inner punctuation are found, whole and by their parts", async () => {
  const { search } = await siteOf({
    c: "<p>C bindings</p>",
    cpp: "<p>C++ bindings</p>",
    sharp: "<p>C# bindings</p>",
    names: "<p>min_idle_time, --skip-hooks, Pool.closeIdle()</p>",
  });
  const firsts = {
    "C++": "cpp",
    "C#": "sharp",
    min_idle_time: "names",
    idle: "names",
    "skip-hooks": "names",
    closeIdle: "names",
  };
  for (const [query, name] of Object.entries(firsts))
    expect((await search(query))[0], query).toBe(`/${name}.html`);
});

test("a hit links to its section, wherever the id stands", async () => {
  const { search } = await siteOf({
    a: '<p>pump</p><section id="tank"><h2>Tank</h2><p>litres</p></section><h2 id="hose">Hose</h2><p>metres</p><h2>Tap</h2><p>brass</p>',
  });
  const urls = { pump: "", litres: "#tank", metres: "#hose", brass: "#hose" };
  for (const [query, anchor] of Object.entries(urls))
    expect(await search(query)).toEqual([`/a.html${anchor}`]);
});

test("a page that becomes noindex leaves none of its own text", async () => {
  const plans = (head) => ({ "takeover.html": page("Merger plans", "<p>Confidential.</p>", { head }) });
  const home =
    '<p>Our news.</p><ul><li><a href="takeover.html">Merger plans</a></li></ul><p>Read <a href="/takeover#x">this</a>. <a href="takeover.html"><img src="a.png" alt="Merger plans"></a></p>';
  const { dir } = await builtSite({ "index.html": page("Home", home), ...plans("") });
  expect(writtenText(dir)).toContain("Confidential");
  await build({ dir: writeFiles(plans('<meta name="robots" content="nofollow,NOINDEX">'), dir) });
  expect(writtenText(dir)).not.toMatch(/confidential|takeover\.md/i);
});

describe.each([{}, { base: "/manual/" }, { site: "https://example.com/manual/" }])(
  "under /manual/ with %j",
  (options) => {
    const SITE = {
      "index.html": page(
        "Home",
        '<p>See <a href="/manual/tools/">tools</a> and <a href="/manual/manual/">gears</a>.</p>',
      ),
      "tools/index.html": page("Tools", '<p>A <a href="saw/#teeth">saw</a>.</p>'),
      "tools/saw/index.html": page(
        "Saw",
        '<h2 id="teeth">Teeth</h2><p>Back to <a href="../#top">tools</a>. <img src="blade.png" alt="Blade"></p>',
      ),
      "tools/saw/blade.png": "",
      "manual/index.html": page("Gears", "<p>Shift by hand.</p>"),
    };
    const pathsIn = (markdown, from) =>
      linksIn(markdown).map((url) =>
        new URL(url, `https://example.com/manual/${from}`).href.replace("https://example.com", ""),
      );

    test("every address has the base once, and leads to a file", async () => {
      const { dir, read, search } = await builtSite(SITE, options);
      const paths = [
        "llms.txt",
        "llms-full.txt",
        "index.md",
        "tools/saw/index.md",
        "manual/index.md",
      ].flatMap((file) => pathsIn(read(file), file));
      for (const path of paths) {
        expect(path).toMatch(/^\/manual\//);
        expect(
          existsSync(join(dir, path.replace(/^\/manual|#.*/g, "").replace(/\/$/, "/index.html"))),
          path,
        ).toBe(true);
      }
      expect(pathsIn(read("index.md"), "index.md").slice(2)).toEqual(["/manual/tools/", "/manual/manual/"]);
      expect(await search("shift")).toEqual([`${options.site ?? options.base ?? "/"}manual/`]);
    });

    test("relative links lead to the same place from the twin, llms-full.txt and a read", async () => {
      const { read, call } = await builtSite(SITE, options);
      const expected = ["/manual/tools/#top", "/manual/tools/saw/blade.png"];
      expect(pathsIn(read("tools/saw/index.md"), "tools/saw/").slice(2)).toEqual(expected);
      expect(pathsIn(read("llms-full.txt"), "")).toEqual(expect.arrayContaining(expected));
      const links = linksIn((await call("get_page", { url: "tools/saw/#teeth" })).content);
      expect(links).toEqual(
        expected.map((path) => (options.site || options.base ? path : path.replace("/manual", ""))),
      );
      expect((await call("get_page", { url: links[0] })).title).toBe("Tools");
    });
  },
);

test("code, tables and tabs keep their shape in a read, and a hidden tab is searched", async () => {
  const { call, search } = await siteOf({
    a: `<h2 id="x">X</h2><pre><code class="language-md">\`\`\`js\n  go()\n\`\`\`</code></pre>
<table><tr><th>Key</th><th>Value</th></tr><tr><td></td><td><code>a | b</code></td></tr></table>
<div role="tablist"><button role="tab">Shell</button><button role="tab">Batch</button></div>
<div role="tabpanel"><pre>start.sh</pre></div><div role="tabpanel" hidden><pre>launch.cmd</pre></div>`,
  });
  const { content } = await call("get_page", { url: "a#x" });
  const [, code, table] = parseGfm(content).children;
  expect(code).toMatchObject({ lang: "md", value: "```js\n  go()\n```" });
  expect(table.children[1].children).toMatchObject([{ children: [] }, { children: [{ value: "a | b" }] }]);
  expect(content).toMatch(/Shell\W+start\.sh\W+Batch\W+launch\.cmd/);
  expect(await search("launch.cmd")).toEqual(["/a.html#x"]);
});

test("text from a legacy charset is UTF-8 in all that we write", async () => {
  const { read } = await builtSite({
    "a.html": Buffer.from('<meta charset="shift_jis"><h1>\x90\xa2\x8a\x45</h1>', "latin1"),
  });
  for (const file of ["a.md", "llms.txt", "llms-full.txt"]) expect(read(file)).toContain("世界");
});
