import { expect, test } from "vitest";
import { builtSite, page } from "../support/site.ts";

const site = "https://example.com/docs/";
const urlsIn = async (call) =>
  (await call("list_pages")).pages.map(({ url }) => url.replace(site, "")).sort();

test("cleanUrls writes results, lists and links without .html, and twins keep their names", async () => {
  const { call, search, read } = await builtSite(
    {
      "index.html": page(
        "Home",
        '<p><a href="guide/v1.2.html?tab=a#kiln">Go</a> <a href="a.pdf">PDF</a></p>',
      ),
      "guide/v1.2.html": page(
        "Firing",
        '<h2 id="kiln">Kiln</h2><p>Load it. See <a href="./größe">sizes</a>.</p>',
      ),
      "guide/größe.html": page("Sizes", "<p>Small.</p>"),
      "api.html": page("API", "<p>Beside a folder of the same name.</p>"),
      "api/index.html": page("API index", "<p>In that folder.</p>"),
    },
    { site, cleanUrls: true },
  );
  expect(await urlsIn(call)).toEqual(["", "api.html", "api/", "guide/gr%C3%B6%C3%9Fe", "guide/v1.2"]);
  expect(await search("kiln")).toContain(`${site}guide/v1.2#kiln`);
  expect(read("index.md")).toContain(`[Go](${site}guide/v1.2?tab=a#kiln) [PDF](${site}a.pdf)`);
  expect(read("guide/v1.2.md")).toContain(`[Source](${site}guide/v1.2)`);
  expect(read("guide/v1.2.md")).toContain(`[sizes](${site}guide/gr%C3%B6%C3%9Fe)`);
  for (const url of ["guide/v1.2", "guide/v1.2.html", "guide/v1.2.md", "guide/v1.2?tab=a"]) {
    expect(await call("get_page", { url })).toMatchObject({
      url: `${site}guide/v1.2`,
      markdownUrl: `${site}guide/v1.2.md`,
    });
  }
});

test("pageUrls gives each page its real address, with a query too", async () => {
  const pageUrls = {
    "1.html": "a",
    "2.html": "a.html",
    "3.html": "index.php?page=x/y&n=1",
    "4.html": "index.php?page=z",
    "5.html": "Talk:Tea_(drink)",
    "b/index.html": "b/index.html",
  };
  const links = '<a href="?page=z">z</a> <a href="a?x=1">a</a> <a href="./Talk:Tea_(drink)">t</a>';
  const files = Object.keys(pageUrls).map((file) => [file, page(`Page ${file}`, `<p>${file} ${links}</p>`)]);
  const { call } = await builtSite(Object.fromEntries(files), { site, pageUrls, twins: false });
  expect(await urlsIn(call)).toEqual(Object.values(pageUrls).sort());
  for (const [file, path] of Object.entries(pageUrls))
    expect(await call("get_page", { url: site + path })).toMatchObject({
      title: `Page ${file}`,
      url: site + path,
    });
  expect((await call("get_page", { url: site + pageUrls["3.html"] })).content).toContain(
    "[z](/docs/index.php?page=z) [a](/docs/a?x=1) [t](/docs/Talk:Tea_%28drink%29)",
  );
  expect((await call("get_page", { url: "/docs/Talk:Tea_%28drink%29" })).title).toBe("Page 5.html");
});

test("an address that starts with a slash is refused", async () => {
  await expect(builtSite({}, { pageUrls: { "a.html": "/a" } })).rejects.toThrow("no leading slash");
});

test("each browser's origin-trial token is on the page", async () => {
  const { read } = await builtSite({ "index.html": page("Home", "") }, { originTrial: ["Q2hy", "RWRn"] });
  expect(read("index.html").match(/(?<="origin-trial" content=")\w+/g)).toEqual(["Q2hy", "RWRn"]);
});
