import { beforeAll, describe, expect, test } from "vitest";
import { builtSite, page } from "../support/site.ts";

const filler = (count) => `<p>${"Water the beds early and keep the paths swept. ".repeat(count)}</p>`;

describe("on a small manual", () => {
  let site;
  beforeAll(async () => {
    site = await builtSite({
      "index.html": page(
        "Garden contents",
        '<ul><li><a href="pests.html#slugs">Slugs and snails</a></li><li><a href="api.html">Reference</a></li></ul>',
      ),
      "pests.html": page(
        "Pests",
        `<p>Most pests pass.</p><h2 id="slugs">Slugs and snails</h2><p>Copper tape keeps them off raised beds.</p>
         <h2 id="aphids">Aphids</h2>${filler(80)}<p>Ladybirds eat aphids by the hundred.</p>${filler(80)}`,
      ),
      "diary.html": page(
        "Seasons",
        '<h2 id="june">June</h2><p>The greenhouse is warm, and it is time to think of <a href="pests.html#aphids">greenfly</a> again on all of the roses.</p>',
      ),
      "api.html": page(
        "Reference",
        `<h2 id="drip">drip</h2><dl><dt id="hose.drip">hose.drip(litres)</dt><dd><p>Lets water out slowly.</p></dd>
         <dt id="hose.DripLine.mend">DripLine.mend()</dt><dd><p>Patches a leak.</p></dd></dl>
         <h2 id="flags">Flags</h2><p>Pass --force to go on.</p><h2 id="wind">Wind</h2><p>Its force bends stems.</p>`,
      ),
    });
  });

  test.each([
    ["How can I keep slugs off my raised beds?", "/pests.html#slugs"],
    ["slugs and snails", "/pests.html#slugs"],
    ["garden contents", "/"],
    ["hose.drip", "/api.html#hose.drip"],
    ["drip", "/api.html#hose.drip"],
    ["--force", "/api.html#flags"],
    ["green house", "/diary.html#june"],
    ["ladybrids", "/pests.html#aphids"],
    ["kopper tape", "/pests.html#slugs"],
    ["hose.drpi", "/api.html#hose.drip"],
  ])("%s finds %s first", async (query, url) => {
    expect((await site.search(query))[0]).toBe(url);
  });

  test("the text of a link finds the section that it leads to", async () => {
    expect(await site.search("greenfly")).toContain("/pests.html#aphids");
  });

  test("a long section comes once, with the passage that answers", async () => {
    const { results } = await site.call("search_documentation", { query: "what do ladybirds eat" });
    expect(results.map(({ url }) => url)).toEqual(["/pests.html#aphids"]);
    expect(results[0].excerpt).toContain("Ladybirds eat aphids by the hundred.");
    expect(results[0].excerpt.length).toBeLessThanOrEqual(1000);
  });

  test.each(["submarine", "what is the submarine", "?!", "constructor"])(
    "%s finds nothing",
    async (query) => {
      expect(await site.search(query)).toEqual([]);
    },
  );
});

test("an entry's excerpt is its opening, unless the query asks for more than its name", async () => {
  const site = await builtSite({
    "api.html": page(
      "Reference",
      `<dl><dt id="hose.drip">hose.drip(litres)</dt><dd><p>Lets water out slowly.</p>${filler(30)}
       <p>In a frost, hose.drip takes no more than two litres.</p></dd></dl>`,
    ),
  });
  const excerptFor = async (query) => (await site.call("search_documentation", { query })).results[0].excerpt;
  expect(await excerptFor("hose.drip")).toMatch(/^Lets water out slowly/);
  expect(await excerptFor("hose.drip litres")).toContain("no more than two litres");
});

test("Korean is found with a particle attached", async () => {
  const site = await builtSite({
    "a.html": page("하나", "<p>도서관에서 책을 빌립니다</p>", { lang: "ko" }),
    "b.html": page("둘", "<p>지도를 봅니다</p>", { lang: "ko" }),
  });
  expect(await site.search("도서관은")).toEqual(["/a.html"]);
});

test("a word in more sections than the index keeps still fills the results", async () => {
  const sections = Array.from(
    { length: 9000 },
    (_, at) => `<h2 id="s${at}">Bed ${at}</h2><p>Compost here.</p>`,
  );
  const site = await builtSite({ "index.html": page("Beds", sections.join("")) });
  expect(await site.search("compost")).toHaveLength(5);
  const urls = await site.search("bed 8999");
  expect(urls[0]).toBe("/#s8999");
  expect(urls).toHaveLength(5);
});

test("copies of a page in other versions follow the other pages", async () => {
  const files = { "v4/shed.html": page("Shed", `${filler(9)}<p>The rake hangs here.</p>`) };
  for (const version of [1, 2, 3, 4])
    files[`v${version}/rake.html`] = page("Rake", "<p>A rake levels soil.</p>");
  const versions = [1, 2, 3, 4].map((n) => ({
    name: `${n}`,
    path: `/v${n}/`,
    status: n === 4 ? "current" : "supported",
  }));
  const site = await builtSite(files, { versions });
  expect(await site.search("rake", { limit: 3 })).toEqual([
    "/v4/rake.html",
    "/v4/shed.html",
    "/v1/rake.html",
  ]);
});

test("an option is answered by its definition, though other options mention it more", async () => {
  const option = (name, text) => `<dt>${name}</dt><dd><p>${text}</p>${filler(12)}</dd>`;
  const options = [
    option("hose.check", "Tests hose.flow, and warns if hose.flow is low."),
    ...Array.from({ length: 8 }, (_, number) => option(`bed.row${number}`, "Names a row.")),
    option("hose.flow", "Sets the litres for each minute."),
  ];
  const { call } = await builtSite({
    "index.html": page("Settings", `<h2 id="all">Variables</h2><dl>${options.join("")}</dl>`),
  });
  const { results } = await call("search_documentation", { query: "hose.flow" });
  expect(results[0].url).toBe("/#all");
  expect(results[0].heading).toBe("hose.flow");
  expect(results[0].excerpt).toContain("Sets the litres");
});
