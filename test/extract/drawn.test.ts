import { expect, test } from "vitest";
import { extractDrawn } from "../../src/pipeline/extract/html-page.ts";
import { withLinks } from "../support/markdown.ts";

test("what a reader drew is all content, whatever it looks like", () => {
  const { facts, body } = extractDrawn(
    `<h1>Page not found</h1><ul class=menu><li><a href=a>Previous page</a><li><a href=b>Next page</a></ul>
     <footer>Signed</footer><div class=note>Mind the gap.</div><script>run()</script><p class=x>Secret`,
    "404.html",
    { ignore: ".x" },
  );
  expect(facts).toMatchObject({ role: "content", title: "Page not found", navigation: [] });
  expect(withLinks(body)).toBe("- [Previous page](a)\n- [Next page](b)\n\nSigned\n\n> Mind the gap.");
});

test("a drawn page's <nav> is its navigation", () => {
  const { facts, body } = extractDrawn("<nav><a href=a>A</a><a href=b>B</a></nav><main>Text", "x.md", {});
  expect([facts.navigation, body.markdown]).toEqual([["a", "b"], "Text"]);
});

test.each([
  ["<title>Tides - a guide</title><h2>Ebb</h2>", "Tides - a guide", "## Ebb"],
  ["<title>Tides</title><h2>Tides</h2>a", "Tides", "a"],
  ["<title>Tides</title><h1>Ebb</h1><h2>Flow</h2>", "Ebb", "## Flow"],
  ["<title>Tides</title><h1>Ebb</h1><h1>Flow</h1>", "Tides", "## Ebb\n\n## Flow"],
  ["<h1>Ebb</h1><h1>Flow</h1>", "Ebb", "## Flow"],
])("the title of %s", (html, title, markdown) => {
  const { facts, body } = extractDrawn(html, "x.md", {});
  expect([facts.title, body.markdown]).toEqual([title, markdown]);
});
