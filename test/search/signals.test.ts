// Each case has two pages that differ in one ranking signal. It is built twice, with the pages' names swapped, so
// that without the signal the tie goes the wrong way once.
import { expect, test } from "vitest";
import { builtSite, page } from "../support/site.ts";

const PAD = "Water beds early; keep paths swept. ".repeat(6);
const section = (heading, text, id = "s") => `<h2 id="${id}">${heading}</h2><p>${text}</p>`;
const plain = (text, title = "Notes") => [title, section("Topic", text)];
const linking = (text) => (name) => ({
  "x.html": page("Diary", `<p>${PAD} <a href="${name}#s">${text}</a></p>`),
});
const others = (text) => () =>
  Object.fromEntries(
    [1, 2, 3, 4].map((n) => [`x${n}.html`, page(`Other ${n}`, `<p>${PAD} ${text} ${n}</p>`)]),
  );

test.each([
  ["repeats", "mulch", plain(`${PAD} mulch mulch mulch`), plain(`${PAD} mulch straw straw`)],
  ["a short passage", "mulch", plain(`${PAD} mulch`), plain(`${PAD.repeat(8)} mulch`)],
  ["the heading", "mulch", ["Notes", section("Mulch depth", PAD)], plain(`mulch mulch ${PAD}`)],
  [
    "a whole heading",
    "mulch",
    ["Notes", section("Mulch", PAD)],
    ["Notes", section("Mulch depth", `mulch mulch ${PAD}`)],
  ],
  ["the title", "mulch depth", plain(`${PAD} depth`, "Mulch"), plain(`${PAD} depth mulch`)],
  [
    "the heading above",
    "mulch depth",
    ["Notes", `<h2 id="a">Mulch use</h2><h3 id="s">Depth</h3><p>${PAD}</p>`],
    ["Notes", `<h2 id="a">Mulch use</h2><h2 id="s">Depth</h2><p>${PAD}</p>`],
  ],
  ["a heading without an id", "mulch", plain(`${PAD}</p><h3>Mulch</h3><p>here`), plain(`${PAD} mulch here`)],
  ["a whole name", "retry", plain(`${PAD} retry max`), plain(`${PAD} retry_max max`)],
  ["the text of links", "mulch", plain(`${PAD} mulch one`), plain(`${PAD} mulch mulch`), linking("mulch")],
  ["being cited", "mulch", plain(`${PAD} mulch one`), plain(`${PAD} mulch two`), linking("this")],
  [
    "no release notes",
    "mulch",
    plain(`${PAD} mulch`, "Garden notes"),
    plain(`${PAD} mulch`, "Release notes"),
  ],
  [
    "no list of links",
    "mulch",
    plain(`${PAD} mulch one`),
    plain(`<a href="https://example.com/">${PAD} mulch two</a>`),
  ],
  ["a rare word", "mulch straw", plain(`${PAD} mulch`), plain(`${PAD} straw`), others("straw")],
  [
    "the rest of the page",
    "mulch",
    ["Notes", section("Topic", `mulch ${PAD}`) + section("More", `${PAD} mulch`, "t")],
    ["Notes", section("Topic", `mulch ${PAD}`) + section("More", `${PAD} straw`, "t")],
  ],
  ["the same order", "mulch depth", plain(`${PAD} mulch depth now`), plain(`${PAD} depth mulch now`)],
  [
    "a pasted line",
    "mulch depth keeps roots cool overnight",
    plain(`${PAD} Some mulch depth keeps roots cool overnight.`),
    ["Notes", section("Roots, mulch", `Overnight, cool depth. ${PAD} It keeps.`)],
  ],
  ["a repeated word", "mulch straw mulch", plain(`${PAD} mulch`), plain(`${PAD} straw`)],
  ["the typed form", "universe", plain(`${PAD} universe`), plain(`${PAD} university`)],
  [
    "one sentence",
    "mulch depth",
    plain(`${PAD} depth of mulch. Good.`),
    plain(`${PAD} depth. Good of mulch.`),
  ],
])("%s", async (_signal, query, better, worse, more = () => ({})) => {
  for (const [winner, loser] of [
    ["a.html", "b.html"],
    ["b.html", "a.html"],
  ]) {
    const site = await builtSite({ [winner]: page(...better), [loser]: page(...worse), ...more(winner) });
    const urls = (await site.search(query)).filter((url) => !url.startsWith("/x"));
    expect(urls[0]).toContain(winner);
  }
});

test("a frequent word still counts on a page that has none of its strongest places", async () => {
  const sections = (n) =>
    Array.from({ length: 40 }, (_, at) => section("Mulch", `Bed ${n} ${at}.`, `s${at}`));
  const strong = Array.from({ length: 20 }, (_, n) => [
    `x${n}.html`,
    page(`Beds ${n}`, sections(n).join("")),
  ]);
  const notes = (word) => page("Notes", section("Topic", `${PAD} depth ${word}`));
  const { call } = await builtSite({
    ...Object.fromEntries(strong),
    "a.html": notes("straw"),
    "b.html": notes("mulch"),
  });
  const [first, second] = (await call("search_documentation", { query: "mulch depth" })).results;
  expect([first.url, second.url]).toEqual(["/b.html#s", "/a.html#s"]);
  expect(first.match).toBeGreaterThan(second.match);
});
