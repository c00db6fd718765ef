import { beforeAll, expect, test } from "vitest";
import { builtSite, NOINDEX, page, writtenText } from "../support/site.ts";

const stub = (head) => `<!doctype html><title>Redirecting</title>${NOINDEX}${head}<p>Redirecting…</p>`;
const refresh = (content) => stub(`<meta http-equiv="refresh" content="${content}">`);

let site;
beforeAll(async () => {
  site = await builtSite(
    {
      "guide/oil.html": page(
        "Oil",
        '<p>Intro.</p><h2 id="chain">Chain</h2><p>Weekly.</p><h2 id="hub">Hub</h2><p>Yearly.</p>',
      ),
      "secret.html": page("Secret", "<p>Hidden.</p>", { head: NOINDEX }),
      "old/index.html": refresh("0; URL='../guide/oil.html'"),
      "older.html": refresh("0;url=/old/"),
      "part.html": refresh("1, guide/oil.html#chain"),
      "stale.html": refresh("0;url=guide/oil.html#gone"),
      "script.html": stub('<script>location.replace("guide/oil.html" + location.hash)</script>'),
      "loop.html": refresh("0;url=loop.html"),
      "away.html": refresh("0;url=https://other.test/guide/oil.html"),
      "to-secret.html": refresh("0;url=secret.html"),
      "internal/codename.html": refresh("0;url=../guide/oil.html"),
    },
    { exclude: "internal" },
  );
});

test.each([
  ["/old/", ""],
  ["older.html", ""],
  ["script.html", ""],
  ["stale.html", ""],
  ["part.html", "#chain"],
  ["/old/#hub", "#hub"],
])("%s reads as its target", async (url, anchor) => {
  expect(await site.call("get_page", { url })).toMatchObject({
    title: "Oil",
    url: `/guide/oil.html${anchor}`,
  });
});

test.each(["loop.html", "away.html", "to-secret.html", "internal/codename.html"])(
  "%s is not found",
  async (url) => {
    expect((await site.call("get_page", { url })).error.code).toBe("not_found");
    expect(writtenText(site.dir)).not.toContain(url);
  },
);

test("a stub is not listed", async () => {
  expect((await site.call("list_pages")).total).toBe(1);
});
