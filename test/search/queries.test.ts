import { expect, test } from "vitest";
import { ALL_SEARCH_CODE } from "../../src/core/calls/server-search.ts";
import { search } from "../../src/core/search/search.ts";
import { post } from "../support/blog.ts";
import { indexAt } from "../support/search-index.ts";
import { builtSite, page } from "../support/site.ts";

/** A site with one page for each `[text, lang]`, at `/0.html` and so on. */
const siteOf = (...pages) =>
  builtSite(
    Object.fromEntries(
      pages.map(([text, lang], at) => [`${at}.html`, page(`P${at}`, `<p>${text}`, { lang })]),
    ),
  );

const story = (length) => Array.from({ length }, (_, at) => String.fromCharCode(0x5000 + at)).join("");

test.each([
  ["Runs on Node.js.", "nodejs"],
  ["Install nodejs first.", "Node.js"],
  ["It waits 500ms.", "500 ms"],
  ["At most 10 MB.", "10MB"],
  ["<ruby>図<rt>と</rt>書<rt>しょ</rt>館<rt>かん</rt></ruby>", "図書館"],
  ["证书轮换", `${story(60)}证书轮换${story(9)}`],
  ["证书轮换", `${story(490)}证书轮换`],
  ["证书轮换", `证书轮换${story(490)}`],
  ["Turn on encryption.", "Could somebody please explain encyrption?"],
])("case %#: a page that says %s is found", async (text, query) => {
  const site = await siteOf([text], ["Water the beds early."]);
  expect(await site.search(query)).toEqual(["/0.html"]);
});

test("a word is never repaired to a stop word", async () => {
  const site = await siteOf(
    ["Rotate them at any time."],
    ["Pay with a card, or with cash."],
    ["Pick a theme."],
  );
  expect(await site.search("I wish to rotate")).toEqual(["/0.html"]);
  expect(await site.search("thme")).toEqual(["/2.html"]);
});

test("a short word is not repaired to one that only rhymes with it", async () => {
  const site = await siteOf(["Water the mud, and water the crops. Water the greenhouse."]);
  const ask = (query) => site.call("search_documentation", { query });
  for (const word of ["drops", "smud"]) expect((await ask(`water ${word}`)).unmatched).toEqual([word]);
  for (const [from, to] of [
    ["rcops", "crops"],
    ["cropz", "crops"],
    ["freenhouse", "greenhouse"],
  ])
    expect((await ask(`water ${from}`)).corrected).toEqual([{ from, to }]);
});

test("a typo is repaired to a word of the language that is wanted", async () => {
  const site = await siteOf(
    ["Set the language."],
    ["Water."],
    ["Weed."],
    ["Un langage.", "fr"],
    ["Le langage.", "fr"],
  );
  const urlsFor = async (input) =>
    (await site.call("search_documentation", { query: "langauge", ...input })).results.map(({ url }) => url);
  expect(await urlsFor({})).toEqual(["/0.html"]);
  expect(await urlsFor({ lang: "en" })).toEqual(["/0.html"]);
  expect(await urlsFor({ lang: "fr" })).toEqual(["/3.html", "/4.html"]);
});

test("words that share an English stem each count on pages in another language", async () => {
  const site = await siteOf(["Il faut installer le paquet.", "fr"], ["Une installation simple.", "fr"]);
  expect((await site.search("installation installer")).sort()).toEqual(["/0.html", "/1.html"]);
});

test.each([
  ["pl", "Szukaj w starych ogrodach.", "ogrody"],
  ["cs", "Zalijte záhony večer.", "záhonu"],
  ["he", "המפתח נמצא בחדר.", "חדר"],
  ["he", "יש כאן ספר חדש.", "והספר"],
  ["he", "אלה שני חלונות.", "חלון"],
])("in %s, which has no stemmer, %s is found by %s", async (lang, text, query) => {
  const site = await siteOf([text, lang], ["Ogień. סדר", lang]);
  const reply = await site.call("search_documentation", { query });
  expect(reply).toEqual({ results: [expect.objectContaining({ url: "/0.html", match: 1 })] });
});

test("among other words, a repair is kept only if it stands near them", async () => {
  const site = await siteOf(
    ["Fold the ladder away."],
    ["Plant beans on the sunny side, in various rows."],
    ["Oil the hinge of the ladder."],
  );
  const ask = (query) => site.call("search_documentation", { query });
  for (const word of ["hide", "var"]) {
    const { results, ...said } = await ask(`${word} ladder`);
    expect(said).toEqual({ unmatched: [word] });
    expect(results.map(({ url }) => url).sort()).toEqual(["/0.html", "/2.html"]);
  }
  expect((await ask("ladder hnige")).corrected).toEqual([{ from: "hnige", to: "hinge" }]);
  expect((await ask("var")).corrected).toEqual([{ from: "var", to: "various" }]);
});

test("even the last result shows each rare term that it holds", async () => {
  const prose =
    "Water the beds early and keep all of the paths well swept, whatever the weather may be like. ";
  const text = `${prose}Quince trees like it. ${prose.repeat(9)}${prose.replace(".", ",")}says the medlar. ${prose.repeat(9)}`;
  const site = await siteOf([text], [text], [text]);
  const query = "water beds early quince medlar";
  const { results } = await site.call("search_documentation", { query, limit: 3 });
  expect(results).toHaveLength(3);
  for (const { before, excerpt, after } of results)
    expect(`${before} ${excerpt} ${after}`).toMatch(/Quince.*medlar/s);
});

test("a post is found by its tag", async () => {
  const { dir } = await builtSite({
    "posts/a.html": post("Rye", "2024-01-02", { tags: ["Fermentation"] }),
    "posts/b.html": post("Oats", "2024-01-03"),
    "posts/c.html": post("Spelt", "2024-01-04"),
  });
  const index = await indexAt(dir);
  const request = { text: "ferm", limit: 5, groupRanks: index.languages.map(() => 0), endsOpen: true };
  expect((await search(index, request, ALL_SEARCH_CODE)).hits).toMatchObject([{ path: "posts/a.html" }]);
});

test("a word with a number is completed while it is typed, and never otherwise", async () => {
  const { dir, call } = await siteOf(["Sign it with sha256."], ["Water."]);
  const request = { text: "sha25", limit: 5, groupRanks: [0], endsOpen: true };
  const outcome = await search(await indexAt(dir), request, ALL_SEARCH_CODE);
  expect(outcome).toMatchObject({ hits: [{ path: "0.html" }], unmatched: [] });
  expect((await call("search_documentation", { query: "sha25" })).unmatched).toEqual(["sha25"]);
});

test("a heading that a page repeats is shown with the one above it", async () => {
  const part = (name, text) => `<h2 id="${name}">${name}</h2><h3 id="${name}-n">Notes</h3><p>${text}</p>`;
  const { call } = await builtSite({
    "a.html": page("Tools", part("rake", "Rusts.") + part("hoe", "Bends.")),
  });
  expect((await call("search_documentation", { query: "bends" })).results[0].heading).toBe("hoe › Notes");
});
