import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { build, openSite } from "../../src/index.ts";
import { BuiltSite } from "../../src/node/sites/member.ts";
import { severalSites } from "../../src/node/sites/several-sites.ts";
import { post, rss } from "../support/blog.ts";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { withPagefind } from "../support/pagefind.ts";
import { builtSite, DRAFT, NOINDEX, page, readFiles, writeFiles, writtenText } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

const marks = (...filters) => filters.map((each) => `<span data-pagefind-filter="${each}"></span>`).join("");
const kettle = (name, ...filters) => page(name, `<p>Descale the ${name} kettle.</p>${marks(...filters)}`);

const FILES = {
  "index.html": page("Kettles", "<p>Choose a kettle.</p>"),
  "home/classic.html": kettle("Classic", "model:Classic", "colour:red"),
  "home/steel.html": kettle("Steel", "model:Steel", "colour:red", "colour:grey"),
  "travel/mini.html": kettle("Mini", "model:Mini", "colour:grey", "ratio:1:2"),
  "draft.html": page("Next", `<p>A kettle.</p>${marks("model:Wombat")}`, { head: DRAFT }),
  "staff.html": page("Staff", `<p data-pagefind-meta="code:Numbat">A kettle.</p>${marks("quokka:yes")}`, {
    head: NOINDEX,
  }),
};

const CASES = [
  [["model:Classic"], ["classic"]],
  [
    ["model:Classic", "model:Mini"],
    ["classic", "mini"],
  ],
  [["colour:red", "model:Steel", "model:Mini"], ["steel"]],
  [["colour:red", "model:Mini"], []],
  [["ratio:1:2"], ["mini"]],
  [["Colour: GREY"], ["mini", "steel"]],
];

const namesOf = (found) => found.map(({ url }) => /(\w*)\.html/.exec(url)?.[1]).sort();
const searched = async (call, filters, more) =>
  namesOf((await call("search_documentation", { query: "kettle", filters, ...more })).results);
const listed = async (call, filters, more) => namesOf((await call("list_pages", { filters, ...more })).pages);

describe.each(["builtin", "pagefind", false])("with search: %s", (search) => {
  let call;
  beforeAll(async () => {
    const dir = search === "pagefind" ? await withPagefind(FILES) : writeFiles(FILES);
    await build({ dir, search });
    ({ call } = await openSite(dir));
  });

  test.each(CASES)("%j gives %j", async (filters, names) => {
    expect(await listed(call, filters)).toEqual(names);
    if (search) expect(await searched(call, filters)).toEqual(names);
  });

  test("they narrow what the other inputs allow", async () => {
    expect(await listed(call, ["colour:grey"], { section: "home" })).toEqual(["steel"]);
    if (search) expect(await searched(call, ["colour:grey"], { within: "home" })).toEqual(["steel"]);
  });
});

describe("a site with filters", () => {
  let site;
  beforeAll(async () => {
    site = await builtSite(FILES);
  });

  test("lists them by key, with the commonest values first", async () => {
    expect((await site.call("get_site_info")).filters).toEqual([
      "colour:grey",
      "colour:red",
      "model:Classic",
      "model:Mini",
      "model:Steel",
      "ratio:1:2",
    ]);
  });

  test.each(["model:Clasic", "Classic", "modle:Classic"])(
    "%s is an error that names the nearest",
    async (bad) => {
      const filters = ["model:Mini", bad];
      for (const { error } of [
        await site.call("search_documentation", { query: "kettle", filters }),
        await site.call("list_pages", { filters }),
      ]) {
        expect(error.code).toBe("invalid_input");
        expect(error.message).toContain(`"${bad}". Nearest: "model:Classic"`);
      }
    },
  );

  test("an empty list is no filter, and an empty result names the filters", async () => {
    expect(await listed(site.call, [])).toHaveLength(4);
    const { hint } = await site.call("search_documentation", { query: "mini", filters: ["colour:red"] });
    expect(hint).toMatch(/without: filters/);
  });

  test("nothing of a private page's marks is written", () => {
    expect(writtenText(site.dir)).toContain("model:Classic");
    expect(writtenText(site.dir)).not.toMatch(/wombat|numbat|quokka/i);
  });
});

test("a site without filters has no such input, field or file", async () => {
  const { site, dir } = await builtSite({
    "index.html": FILES["index.html"],
    "draft.html": FILES["draft.html"],
  });
  expect(site.tools.filter(({ inputSchema }) => inputSchema.properties.filters)).toEqual([]);
  expect(await site.call("get_site_info")).not.toHaveProperty("filters");
  expect(Object.keys(readFiles(dir)).filter((path) => /filter|sets/.test(path))).toEqual([]);
});

test("an unlisted page gives no filter", async () => {
  const { call } = await builtSite(FILES, { unlisted: ["travel/**"] });
  expect((await call("get_site_info")).filters).not.toContain("model:Mini");
});

test("a new value changes no other page, and no file of the index", async () => {
  const { dir } = await builtSite(FILES);
  writeFiles(
    { "home/steel.html": kettle("Steel", "model:Steel", "colour:red", "colour:grey", "a:new") },
    dir,
  );
  const { written, edited } = await build({ dir });
  expect(edited).toEqual(["home/steel.html"]);
  expect(written.map((path) => /(\w+)[-.]/.exec(path)[1]).sort()).toEqual(["filters", "manifest", "sets"]);
});

test("values that differ only in case are told apart", async () => {
  const { call } = await builtSite({ "a.html": kettle("A", "unit:mW"), "b.html": kettle("B", "unit:MW") });
  expect(await listed(call, ["unit:MW"])).toEqual(["b"]);
  expect(await listed(call, ["unit:mw"])).toEqual(["a", "b"]);
});

test("a post's tags and categories are filters", async () => {
  const { call } = await builtSite(
    {
      ...FILES,
      "blog/lime.html": post("Lime in a kettle", "2021-04-20", { tags: ["water"], categories: ["care"] }),
      "blog/tea.html": post("Tea from a kettle", "2021-05-20", { tags: ["water", "tea"] }),
      "blog/feed.xml": rss(
        ["lime", "tea"].map((name) => ({ link: `/blog/${name}.html`, date: "2021-04-20" })),
      ),
    },
    { posts: ["blog/*.html"] },
  );
  expect(await searched(call, ["tag:water"])).toEqual(["lime", "tea"]);
  expect(await listed(call, ["tag:water", "category:care"])).toEqual(["lime"]);
});

describe("a record's filters", () => {
  const record = (url, filters) => ({ url, title: "Spares", content: "A lid for the kettle.", filters });

  test("join those of its page, and are as private as it is", async () => {
    const records = [
      record("/lid.html", { part: ["lid", "knob"], colour: "red" }),
      record("/home/classic.html#lid", ["part: lid"]),
      record("/staff.html#lid", ["part:bilby"]),
    ];
    const { call, dir } = await builtSite(FILES, { records });
    expect(await listed(call, ["part:lid", "colour:red"])).toEqual(["classic", "lid"]);
    expect(await searched(call, ["part:knob"])).toEqual(["lid"]);
    expect(writtenText(dir)).not.toContain("bilby");
  });

  test.each([["lid"], [["lid"]], [{ "a:b": "c" }], [{ part: 1 }], [null]])(
    "cannot be %j",
    async (filters) => {
      await expect(builtSite(FILES, { records: [record("/lid.html", filters)] })).rejects.toThrow(
        /filters.*record 1/s,
      );
    },
  );
});

test("thousands of values fit in a reply, and each one can be used", async () => {
  const parts = (number) => Array.from({ length: 25 }, (_, at) => `part:number ${25 * number + at}`);
  const pages = Array.from({ length: 160 }, (_, number) => [
    `p${number}.html`,
    kettle(`K${number}`, ...parts(number), "stock:yes"),
  ]);
  const { call } = await builtSite(Object.fromEntries(pages));
  const info = await call("get_site_info");
  expect(JSON.stringify(info).length).toBeLessThan(8000);
  expect(info.filters).toContain("stock:yes");
  expect(info.filters.length + info.moreFilters).toBe(4001);
  expect(await searched(call, ["part:number 3999", "part:number 30"])).toEqual(["p1", "p159"]);
  const seen = [];
  for (let cursor = "0"; cursor; ) {
    const reply = await call("list_pages", { filters: ["stock:yes"], cursor });
    seen.push(...namesOf(reply.pages));
    cursor = reply.nextCursor;
  }
  expect(seen.sort()).toEqual(pages.map((_, number) => `p${number}`).sort());
});

test("among several sites, a filter needs to be known to only one of them", async () => {
  const sites = await Promise.all([
    builtSite(FILES, { site: "https://a.example" }),
    builtSite({ "urn.html": kettle("Urn", "model:Urn") }, { site: "https://b.example" }),
    builtSite({ "plain.html": kettle("Plain") }, { site: "https://c.example" }),
  ]);
  const { call } = severalSites(sites.map(({ dir }) => new BuiltSite(dir)));
  expect(await searched(call, ["model:Mini", "model:Urn"])).toEqual(["mini", "urn"]);
  expect(await listed(call, ["model:Mini", "model:Urn"])).toEqual(["mini", "urn"]);
  expect((await call("list_pages", { filters: ["model:Urm"] })).error.message).toContain(
    'Nearest: "model:Urn"',
  );
  const overviews = (await call("get_site_info")).sites;
  expect(overviews.map(({ moreFilters }) => moreFilters)).toEqual([6, 1, undefined]);
  expect((await call("get_site_info", { site: overviews[1].site })).filters).toEqual(["model:Urn"]);
});

describeInBrowser("in a page", () => {
  let browser;
  let host;
  beforeAll(async () => {
    [host, browser] = await Promise.all([staticHost((await builtSite(FILES)).dir), launch()]);
  });
  afterAll(() => Promise.all([browser.close(), host.close()]));

  test("only a call with filters loads their code and data", async () => {
    const { call, noise } = await openTab(browser, host.url);
    const asked = [];
    host.intercept = ({ url }) => void asked.push(...(/(?:filters|sets)[-.]\w+/.exec(url) ?? []));
    expect(await searched(call)).toHaveLength(4);
    expect(asked).toEqual([]);
    expect(await searched(call, ["colour:red"])).toEqual(["classic", "steel"]);
    expect(asked).toEqual(["filters.js", "sets-0"]);
    expect((await call("list_pages", { filters: ["colour:rad"] })).error.code).toBe("invalid_input");
    expect(noise).toEqual([]);
  });
});
