import { beforeAll, describe, expect, test } from "vitest";
import { build, openSite } from "../../src/index.ts";
import { builtSite, manyPages, page, readFiles, writeFiles } from "../support/site.ts";

const filler = (count) => "<p>Water the beds early and keep the paths swept.</p>".repeat(count);
const entry = (term, text) =>
  `<dt>${term}</dt><dd><p>${text}, as <a href="../index.html">home</a> says.</p></dd>`;
const CODE = Array.from({ length: 60 }, (_, line) => `valve${line}.open(sprinkler)`).join("\n");
const rows = Array.from({ length: 300 }, (_, n) => `<tr><td>seed${n}</td><td></td><td>bag ${n}</td></tr>`);
const FILES = {
  "index.html": page("Garden", "<p>Authorisation comes first. Authorisation, and then authors.</p>"),
  "cli/hose.html": page(
    "hose",
    `<p>See <a href="../index.html">home</a>.</p><h2 id="options">Options</h2>
     <dl>${entry("-s", "Runs slowly")}${entry("-S", "Soaks the soil")}${entry("--drip", "Drips")}</dl>`,
  ),
  "ref/signs.html": page(
    "Signs",
    `<h2 id="pipe">Pipe</h2><p>Write a |&gt; b.</p><h2 id="codes">Codes</h2><p>GX2210 came in 3.7.2, with H.265 and NFT.</p>
     <h2 id="order">Order</h2><p>The rain of water butts.</p><h2 id="butt">Rain butt water</h2><p>Keep it.</p>`,
  ),
  "ref/seeds.html": page(
    "Seeds",
    `<table><tr><th>Name</th><th>Sun</th><th>Store</th></tr>${rows.join("")}</table>`,
  ),
  "ref/script.html": page("Script", `${filler(9)}<pre>${CODE}</pre>${filler(9)}`),
};

describe("on a small manual", () => {
  let site;
  const ask = (query, input) => site.call("search_documentation", { query, ...input });
  beforeAll(async () => {
    site = await builtSite(FILES, {
      synonyms: [
        ["tube", "pipe"],
        ["cistern", "rain butt"],
      ],
    });
  });

  test.each([
    ["|>", "Pipe"],
    ["hose -S", "-S"],
    ["hose -s", "-s"],
    ["2210", "Codes"],
    ["3.7", "Codes"],
    ["h265", "Codes"],
    ['"rain of water"', "Order"],
    ["tube", "Pipe"],
    ["cistern", "Rain butt water"],
  ])("%s finds %s", async (query, heading) => {
    const reply = await ask(query);
    expect(reply.results[0].heading).toBe(heading);
    expect(Object.keys(reply)).toEqual(["results"]);
  });

  test("the reply says what was repaired and what the site lacks", async () => {
    expect(await ask("sprinkelr GX2211 NFTX Zebra")).toMatchObject({
      unmatched: ["GX2211", "NFTX", "Zebra"],
      corrected: [{ from: "sprinkelr", to: "sprinkler" }],
    });
    expect((await ask("auth")).corrected).toEqual([{ from: "auth", to: "authorisation" }]);
    expect(await ask("zebra")).toEqual({
      results: [],
      unmatched: ["zebra"],
      hint: expect.stringContaining("English"),
    });
    expect((await ask('"water of rain"')).hint).toContain("phrase");
  });

  test("an alternative finds what the query does not, and wrong ones push nothing out", async () => {
    expect((await ask("drench", { alternatives: ["soak soil"] })).results[0].heading).toBe("-S");
    const alternatives = ["rain butt", "rain water", "butt water", "rain butt water"];
    expect((await ask("GX2210", { alternatives })).results[0].heading).toBe("Codes");
    expect((await ask("a", { alternatives: [...alternatives, "x"] })).error.code).toBe("invalid_input");
  });

  test("a row comes with its header and its empty cells, and a code block whole", async () => {
    const [row] = (await ask("seed250")).results;
    expect(row.excerpt).toMatch(/seed250 \| +\| bag 250/);
    expect(`${row.before ?? ""}${row.excerpt}`).toContain("Name | Sun | Store");
    expect(row.more).toBe(true);
    expect((await ask("valve30")).results[0]).toMatchObject({
      code: CODE,
      excerpt: expect.stringContaining("valve30"),
    });
  });

  test.each(["cli", "/cli/", "/cli/hose.html", "cli/ho"])("within %s", async (within) => {
    expect(await site.search("soil water", { within })).toEqual(["/cli/hose.html#options"]);
    expect((await ask("rain", { within })).hint).toContain("within");
  });

  test("within an unknown place is an error that offers the nearest", async () => {
    expect((await ask("rain", { within: "refs" })).error.message).toContain('"ref"');
  });

  test("a folder mounted anywhere gives an entry's offset", async () => {
    for (const options of [{}, { base: "/a/long/way/" }, { site: "https://example.com/docs/" }]) {
      const { call } = await builtSite(FILES, options);
      const [{ url, offset }] = (await call("search_documentation", { query: "--drip" })).results;
      expect((await call("get_page", { url, offset })).content).toMatch(/^\W*--drip/);
    }
  });
});

test.each([
  ["ru", "Полейте грядки вечером.", "грядка"],
  ["fr", "Les chevaux sont arrosés.", "cheval"],
  ["fr", "Pensez à la sécurité.", "securite"],
  ["de", "Die Regenwassertonne ist voll.", "Tonne"],
  ["de", "Die Regenwassertonne ist voll.", "Wasser"],
  ["de", "Der Schlauch liegt im Garten.", "Gartenschlauch"],
  ["sv", "Köp en trädgårdsslang.", "slang"],
])("in %s, %s is found by %s", async (lang, text, query) => {
  const site = await builtSite({
    "a.html": page("A", `<p>${text}</p>`, { lang }),
    "b.html": page("B", "<p>1</p>", { lang }),
  });
  expect(await site.search(query)).toEqual(["/a.html"]);
  expect(Object.keys(readFiles(site.dir)).filter((path) => path.includes("stemmer"))).toEqual([
    `sitehand/stemmer.${lang}.js`,
  ]);
});

test("boost changes the order", async () => {
  const files = {
    "a.html": page("Rake", "<p>A rake.</p>"),
    "b/c.html": page("Shed", "<p>The rake is here.</p>"),
  };
  expect(await (await builtSite(files)).search("rake")).toEqual(["/a.html", "/b/c.html"]);
  for (const glob of ["b/**", "b", "/b/"]) {
    const site = await builtSite(files, { boost: { [glob]: 20 } });
    expect(await site.search("rake"), glob).toEqual(["/b/c.html", "/a.html"]);
  }
});

test("a changed word changes few data files, and a name never gets other content", async () => {
  const files = manyPages(400);
  const edited = { ...files, "s1/p7.html": files["s1/p7.html"].replace("word7", "turnip") };
  const dirs = [writeFiles(files), writeFiles(edited)];
  for (const dir of dirs) await build({ dir });
  const [before, after] = dirs.map((dir) => readFiles(`${dir}/sitehand/data`));
  const added = Object.keys(after).filter((name) => !(name in before));
  expect(added.length).toBeLessThan(Object.keys(after).length / 3);
  for (const name of Object.keys(after)) if (name in before) expect(after[name]).toBe(before[name]);
  const { results } = await (await openSite(dirs[1])).call("search_documentation", { query: "turnip" });
  expect(results[0].url).toBe("/s1/p7.html#more");
});

test("a long word is repaired, and not completed, where the repair is far commoner", async () => {
  const { call } = await builtSite({
    "a.html": page("Sets", `<p>${"A queryset is lazy. ".repeat(20)} Pass a querystring.</p>`),
  });
  const { corrected } = await call("search_documentation", { query: "queryst" });
  expect(corrected).toEqual([{ from: "queryst", to: "queryset" }]);
});
