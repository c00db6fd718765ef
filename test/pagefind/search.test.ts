import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { build, openSite } from "../../src/index.ts";
import { serve } from "../../src/node/serve/serve.ts";
import { post, rss } from "../support/blog.ts";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { sitehand } from "../support/cli.ts";
import { overHttp, resultOf } from "../support/mcp.ts";
import { withPagefind } from "../support/pagefind.ts";
import { builtSite, page, tempDir, writeFiles } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

const FILES = {
  "index.html": page("Orchard", "<p>Notes on growing fruit.</p>"),
  "docs/pruning/index.html": page(
    "Pruning",
    `<p>Sharp shears make clean cuts.</p>
     <section id="winter"><h2>In winter</h2><p>Prune apples while the tree is dormant, if a &lt; b &amp; c.</p></section>
     <h2 id="summer">In summer</h2><p>Cut plums after the harvest.</p>`,
  ),
  "docs/hidden.html": page("Hidden", "<p>Dormant apples, dormant apples: the wombat method.</p>", {
    head: '<meta name="robots" content="noindex">',
  }),
  "de/docs/schnitt.html": page("Schnitt", "<p>Die Leiter steht im Schuppen.</p>", { lang: "de" }),
  "zh/docs/jianzhi.html": page("剪枝", "<p>冬天 修剪 苹果 需要 梯子。</p>", { lang: "zh-CN" }),
  "blog/frost.html": post("A late frost", "2021-04-20", {
    body: "<p>The frost took the plums.</p>",
    tags: ["weather"],
  }),
  "blog/feed.xml": rss([{ link: "/blog/frost.html", date: "2021-04-20" }]),
};
const QUESTION = { query: "When is a dormant apple tree best pruned?" };

let dir;
beforeAll(async () => {
  dir = await withPagefind(FILES);
  await build({ dir, search: "pagefind" });
});

function copy() {
  const other = tempDir();
  cpSync(dir, other, { recursive: true });
  return other;
}

/** What holds wherever the bundle can run. `open` gives a way to call tools, and the root of their URLs. */
function answersFromTheBundle(open) {
  const urls = async (input) => {
    const { call, root } = await open();
    return (await call("search_documentation", input)).results.map(({ url }) => url.replace(root, ""));
  };

  test("a whole question finds its section, and no hidden page", async () => {
    const { call, root } = await open();
    expect((await call("search_documentation", QUESTION)).results).toMatchObject([
      {
        title: "Pruning",
        heading: "In winter",
        url: `${root}docs/pruning/#winter`,
        excerpt: expect.stringMatching(/while the tree is dormant, if a < b & c\.$/),
      },
    ]);
  });

  test("an unknown word, or one that only a hidden page has, finds nothing", async () => {
    expect(await urls({ query: "wombat" })).toEqual([]);
    expect(await urls({ query: "axolotl" })).toEqual([]);
  });

  test("a page in another language is found", async () => {
    expect(await urls({ query: "Schuppen" })).toEqual(["de/docs/schnitt.html"]);
    expect(await urls({ query: "修剪苹果需要什么？", lang: "zh" })).toEqual(["zh/docs/jianzhi.html"]);
    expect(await urls({ query: "Schuppen", lang: "en" })).toEqual([]);
  });

  test("search_posts gives only posts, by text and by tag", async () => {
    const { call } = await open();
    for (const keyword of ["what happened to the plums?", "weather"])
      expect(await call("search_posts", { keyword })).toMatchObject({
        fullText: true,
        posts: [{ abbrlink: "frost" }],
      });
  });
}

describe("from a folder", () => {
  answersFromTheBundle(async () => ({ call: (await openSite(dir)).call, root: "/" }));

  test("the command prints only the result, and ends", async () => {
    const { code, stdout, stderr } = await sitehand([
      "call",
      dir,
      "search_documentation",
      JSON.stringify(QUESTION),
    ]);
    expect([code, stderr, JSON.parse(stdout).results.length]).toEqual([0, "", 1]);
  });

  test("the preview's MCP endpoint answers", async () => {
    const preview = await serve({ dir });
    onTestFinished(preview.close);
    const { results } = await resultOf(await overHttp(`${preview.url}mcp`), "search_documentation", QUESTION);
    expect(results[0].url).toBe(`${preview.url}docs/pruning/#winter`);
  });

  test.each(["wasm.en.pagefind", "pagefind.js"])("a damaged %s is an error result", async (file) => {
    const site = await openSite(writeFiles({ [`pagefind/${file}`]: "<html>" }, copy()));
    expect((await site.call("search_documentation", QUESTION)).error.code).toBe("search_failed");
    expect(await site.call("search_posts", { keyword: "frost" })).toMatchObject({
      fullText: false,
      count: 1,
    });
  });
});

test("from a URL no code of the site runs", async () => {
  const host = await staticHost(dir);
  const site = await openSite(host.url);
  const [docs, posts] = [
    await site.call("search_documentation", QUESTION),
    await site.call("search_posts", { keyword: "frost" }),
  ];
  await host.close();
  expect(docs.error).toMatchObject({
    code: "index_unavailable",
    message: expect.stringContaining("builtin"),
  });
  expect(posts.code).toBe("INDEX_UNAVAILABLE");
  expect(host.requests.filter(({ path }) => path.includes("pagefind"))).toEqual([]);
});

describeInBrowser("in a browser, under a base path", () => {
  let browser;
  let host;
  let tab;
  beforeAll(async () => {
    [host, browser] = await Promise.all([staticHost(dir, { base: "/fruit/" }), launch()]);
    tab = await openTab(browser, host.url);
  });
  afterAll(() => Promise.all([browser.close(), host.close()]));

  answersFromTheBundle(() => ({ call: tab.call, root: host.url }));

  test("nothing is logged", () => expect(tab.noise).toEqual([]));

  test.each(["pagefind-search.js", "pagefind/pagefind.js", "pagefind-entry.json"])(
    "a failed %s is tried again",
    async (file) => {
      const fresh = await openTab(browser, host.url);
      host.intercept = (request, response) => request.url.includes(file) && response.writeHead(500).end();
      expect((await fresh.call("search_documentation", QUESTION)).error.code).toBe("search_failed");
      host.intercept = undefined;
      expect((await fresh.call("search_documentation", QUESTION)).results).toHaveLength(1);
    },
  );
});

describe("a bundle made with --force-language en", () => {
  let forced;
  beforeAll(async () => {
    const files = {
      "index.html": page("Garten", "<p>Die Leiter steht im Schuppen.</p>", { lang: "de" }),
      "fr.html": page("Jardin", "<p>Un Schuppen est un abri.</p>", { lang: "fr" }),
    };
    forced = await withPagefind(files, { forceLanguage: "en" });
    await build({ dir: forced, search: "pagefind" });
  });

  async function expectFound(call) {
    const titles = async (input) =>
      (await call("search_documentation", input)).results.map(({ title }) => title);
    expect(await titles({ query: "Schuppen" })).toEqual(["Garten"]);
    expect(await titles({ query: "Schuppen", lang: "fr" })).toEqual(["Jardin"]);
    expect(await titles({ query: "abri" })).toEqual(["Jardin"]);
  }

  test("finds the pages of other languages, the current one first", async () => {
    await expectFound((await openSite(forced)).call);
  });

  describeInBrowser("in a page", () => {
    test("too", async () => {
      const [host, browser] = await Promise.all([staticHost(forced), launch()]);
      onTestFinished(() => Promise.all([browser.close(), host.close()]));
      await expectFound((await openTab(browser, host.url)).call);
    });
  });
});

describe("the build", () => {
  test("writes no index of its own", () => {
    expect(
      readdirSync(`${dir}/sitehand`, { recursive: true }).filter((file) => /terms-|text-/.test(file)),
    ).toEqual([]);
  });

  test.each([
    [undefined, /no Pagefind bundle.*run Pagefind before/],
    ['{"version":"1.4.0","languages":{}}', /"1\.4\.0".*1\.5\.2 or newer/],
    ["{", /damaged/],
  ])("refuses the entry file %s before it writes", async (entry, message) => {
    const other = writeFiles({
      ...FILES,
      "pagefind/pagefind.js": "",
      "pagefind/pagefind-entry.json": entry ?? "",
    });
    if (!entry) rmSync(`${other}/pagefind`, { recursive: true });
    await expect(build({ dir: other, search: "pagefind" })).rejects.toThrow(message);
    expect(existsSync(`${other}/sitehand`)).toBe(false);
  });

  test("with search off, no tool searches or points to one that does", async () => {
    const { site, dir } = await builtSite(FILES, { search: false });
    expect(site.tools).toHaveLength(8);
    expect(JSON.stringify(site.tools)).not.toContain("search_");
    expect(existsSync(`${dir}/sitehand/pagefind-search.js`)).toBe(false);
  });
});
