import { expect, test } from "vitest";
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
