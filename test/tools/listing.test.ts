import { beforeAll, expect, test } from "vitest";
import { builtSite, manyPages, page } from "../support/site.ts";

let large;
beforeAll(async () => {
  const wordy = Array.from({ length: 90 }, (_, number) => [
    `wordy/${number}.html`,
    page(`Lamp ${"title ".repeat(40)}`, `<p>${`Lamp ${number} says "on". `.repeat(90)}</p>`, {
      head: `<meta name="description" content="${number} ${"long ".repeat(90)}">`,
    }),
  ]);
  large = await builtSite(
    { ...manyPages(150), ...Object.fromEntries(wordy) },
    { description: "Many pages." },
  );
});

test("cursors walk through every page once, in replies of at most 8,000 characters", async () => {
  const urls = [];
  let cursor;
  do {
    const reply = await large.call("list_pages", { cursor });
    expect(reply.total).toBe(241);
    expect(JSON.stringify(reply).length).toBeLessThanOrEqual(8000);
    urls.push(...reply.pages.map(({ url }) => url));
    cursor = reply.nextCursor;
  } while (cursor);
  expect(urls).toEqual(large.report.pages.map(({ path }) => `/${path}`));
});

test("a section narrows the list, and an unknown one is answered with the nearest", async () => {
  const { pages, total } = await large.call("list_pages", { section: "/s1/" });
  expect(total).toBe(50);
  expect(pages[0]).toEqual({ title: "Page 1", url: "/s1/p1.html", markdownUrl: "/s1/p1.md", section: "s1" });
  expect((await large.call("list_pages", { section: "word" })).error).toEqual({
    code: "not_found",
    message: expect.stringContaining('Nearest: "wordy"'),
  });
});

test("get_site_info gives the overview", async () => {
  expect(await large.call("get_site_info")).toEqual({
    title: "Home",
    url: "/",
    lang: "en",
    pageCount: 241,
    sections: ["s0", "s1", "s2", "wordy"],
    llms: "/llms.txt",
    llmsFull: "/llms-full.txt",
    description: "Many pages.",
  });
});

test("a search gives five sections in about 4,000 characters, or as many as asked", async () => {
  const reply = await large.call("search_documentation", { query: "lamp" });
  expect(reply.results).toHaveLength(5);
  expect(JSON.stringify(reply).length).toBeLessThanOrEqual(4400);
  const { results } = await large.call("search_documentation", { query: "lamp", limit: 20 });
  expect(results).toHaveLength(20);
  for (const { excerpt } of results) expect(excerpt.length).toBeLessThanOrEqual(1000);
  expect(await large.call("search_documentation", { query: "word77", limit: 1 })).toEqual({
    results: [
      {
        title: "Page 77",
        heading: "More",
        url: "/s2/p77.html#more",
        excerpt: "About word77.",
        more: false,
        match: 1,
      },
    ],
  });
});

test("the site's language and current version come first, and filters narrow to one", async () => {
  const files = ["de/v2/a.html", "en/v1/a.html", "en/v2/a.html"];
  const { call } = await builtSite(
    Object.fromEntries(files.map((file) => [file, page("A", "", { lang: file.slice(0, 2) })])),
    {
      lang: "en",
      versions: [
        { name: "2", path: "/*/v2/**" },
        { name: "1", path: "/*/v1/**", status: "supported" },
      ],
    },
  );
  const urlsFor = async (input) => (await call("list_pages", input)).pages.map(({ url }) => url.slice(1, 6));
  expect(await urlsFor({})).toEqual(["en/v2", "en/v1", "de/v2"]);
  expect(await urlsFor({ version: "2" })).toEqual(["en/v2", "de/v2"]);
  expect(await urlsFor({ lang: "de-CH" })).toEqual(["de/v2"]);
  expect((await call("get_site_info")).languages).toEqual(["de", "en"]);
});
