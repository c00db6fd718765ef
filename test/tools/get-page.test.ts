import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { builtSite, page } from "../support/site.ts";

const KEYS = `<p>About <a href="../../faq.html#why">keys</a> and <a href="https://other.test/x">others</a>.</p>
<h2 id="rotate">Rotating</h2><p>Monthly.</p><h3 id="größe">Size</h3><p id="bits">Many bits.</p>
<h2>Unnamed</h2><p>No id.</p><h2 id="revoke">Revoking</h2><p>At once.</p>`;
const sections = (count, text) =>
  Array.from({ length: count }, (_, n) => `<h2 id="s${n}">Part ${n}</h2>${text}`).join("");

let call;
beforeAll(async () => {
  ({ call } = await builtSite(
    {
      "index.html": page("Home", "<p>Welcome.</p>"),
      "faq.html": page("Questions", '<h2 id="why">Why</h2><p>Because.</p>'),
      "guide/keys/index.html": page("Keys", KEYS),
      "long.html": page("Long", sections(600, '<p>😀 𠮷 <a href="faq.html">text</a> 👩‍👩‍👧</p>')),
      "escaped.html": page("Escaped", sections(30, `<pre>${'"\\\n'.repeat(400)}</pre>`)),
    },
    { site: "https://example.com/docs/" },
  ));
});
const ROOT = "https://example.com/docs/";

test("a short page comes whole, with just the documented fields", async () => {
  const reply = await call("get_page", { url: "/docs/faq" });
  expect(reply).toEqual({
    title: "Questions",
    url: `${ROOT}faq.html`,
    markdownUrl: `${ROOT}faq.md`,
    content:
      "# Questions\n\n> [Source](/docs/faq.html) · Index of all pages: [llms.txt](/docs/llms.txt)\n\n## Why\n\nBecause.\n",
    offset: 0,
    totalChars: reply.content.length,
    truncated: false,
  });
});

test.each([
  `${ROOT}guide/keys/`,
  `${ROOT}guide/keys/index.md`,
  "http://EXAMPLE.com/docs/guide/keys?utm=1",
  "//example.com/docs/guide/keys/",
  "/docs/guide/keys/index.html",
  "/docs/guide/keys.md",
  "/guide/keys/",
  "guide/keys",
  "./guide/%6Beys/",
  " docs/guide/x/../keys/ ",
  "/docs/guide/keys/#",
  "/docs/guide/keys/#top",
  "/docs/guide/keys/#:~:text=Monthly",
])("%j is the page", async (url) => {
  expect(await call("get_page", { url })).toMatchObject({ title: "Keys", url: `${ROOT}guide/keys/` });
});

test.each([
  "https://other.test/docs/faq.html",
  "https://example.com/faq.html",
  "file:///docs/faq.html",
  "../../package.json",
  "sitehand/manifest.json",
  "http://",
])("%j is not a page of this site", async (url) => {
  expect((await call("get_page", { url })).error.code).toBe("not_found");
});

test("a miss offers the nearest pages or sections", async () => {
  expect((await call("get_page", { url: "/docs/guide/key" })).error.message).toContain(
    `Nearest: ${ROOT}guide/keys/ `,
  );
  expect((await call("get_page", { url: "guide/keys/#rotation" })).error).toEqual({
    code: "not_found",
    message: expect.stringContaining(`Nearest: ${ROOT}guide/keys/#rotate `),
  });
});

test.each([
  ["rotate", "## Rotating\n\nMonthly.\n\n### Size\n\nMany bits."],
  ["revoke", "## Revoking\n\nAt once."],
  ["größe", "### Size\n\nMany bits.\n\n## Unnamed\n\nNo id."],
  ["gr%C3%B6%C3%9Fe", "### Size\n\nMany bits.\n\n## Unnamed\n\nNo id."],
  ["bits", "### Size\n\nMany bits.\n\n## Unnamed\n\nNo id."],
])(
  "#%s gives its section, with subsections and those that have no id of their own",
  async (anchor, content) => {
    expect((await call("get_page", { url: `guide/keys/#${anchor}` })).content).toBe(content);
  },
);

test("the site's own links can be read as they stand", async () => {
  const { content } = await call("get_page", { url: "guide/keys/" });
  expect(content).toContain("[keys](/docs/faq.html#why) and [others](https://other.test/x)");
  expect((await call("get_page", { url: "/docs/faq.html#why" })).content).toBe("## Why\n\nBecause.");
});

describe("a long page", () => {
  test.each(["long", "escaped"])(
    "%s is cut, with an outline, in a reply of at most 8,000 characters",
    async (url) => {
      const reply = await call("get_page", { url });
      expect(reply).toMatchObject({ truncated: true, nextOffset: reply.content.length });
      expect(reply.content.length).toBeLessThanOrEqual(7000);
      expect(reply.outline[0]).toEqual({ heading: "Part 0", url: `${ROOT}${url}.html#s0` });
      expect(JSON.stringify(reply).length).toBeLessThanOrEqual(8000);
    },
  );

  test("pages join up to the whole, and never split a character", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(
          fc.tuple(
            fc.constantFrom("long", "escaped"),
            fc.option(fc.integer({ min: 3000, max: 50_000 }), { nil: undefined }),
          ),
          fc.tuple(fc.constant("long#s7"), fc.integer({ min: 1, max: 9 })),
        ),
        async ([url, maxChars]) => {
          const whole = await call("get_page", { url, maxChars: 50_000 });
          let text = "";
          for (let offset = 0; offset !== undefined; ) {
            const reply = await call("get_page", { url, offset, maxChars });
            expect(reply).toMatchObject({ offset: text.length, totalChars: whole.totalChars });
            expect(reply.content.isWellFormed()).toBe(true);
            text += reply.content;
            offset = reply.nextOffset;
          }
          expect(text).toBe(whole.content);
        },
      ),
      { seed: 1, numRuns: 15 },
    );
  });
});

test("very long ids do not make a search or a miss pass the size of a reply", async () => {
  const body = [1, 2, 3, 4, 5].map((n) => `<h2 id="${`i${n}`.repeat(3000)}">Lamp ${n}</h2><p>Oil ${n}.</p>`);
  const site = await builtSite({ "a.html": page("A", body.join("")) });
  const found = await site.call("search_documentation", { query: "lamp oil" });
  const missed = await site.call("get_page", { url: "/a.html#i1" });
  expect(found.results.length).toBeGreaterThan(0);
  expect(missed.error.message).toContain("/a.html#i1i1");
  for (const reply of [found, missed]) expect(JSON.stringify(reply).length).toBeLessThanOrEqual(8000);
});

test("a URL on another host is offered the page with the nearest path", async () => {
  const site = await builtSite({ "lib/csv.html": page("CSV", ""), "lib/python.html": page("Python", "") });
  const { error } = await site.call("get_page", { url: "https://docs.python.test/3/lib/csv.html" });
  expect(error.message).toContain("Nearest: /lib/csv.html");
});

test("an entry with an id does not take in those after it that have none", async () => {
  const list = "<dt id=if>if<dd>Tests a <a href=faq.html>value</a>.<dt>timing<dd>Shows the duration.";
  const site = await builtSite({
    "shell.html": page("Shell", `<h2 id=commands>Commands</h2><dl>${list}</dl>`),
  });
  const entry = await site.call("get_page", { url: "/shell.html#if" });
  expect(entry.content).not.toContain("duration");
  const [{ url, offset }] = (await site.call("search_documentation", { query: "timing duration" })).results;
  expect(url).toBe("/shell.html#commands");
  expect((await site.call("get_page", { url, offset })).content).toMatch(/^### timing/);
});
