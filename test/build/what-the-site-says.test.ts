import { describe, expect, test } from "vitest";
import { builtSite, page } from "../support/site.ts";

const site = "https://loom.test/";
const paths = ({ report }) => report.pages.map(({ path }) => path).sort();
const linksTo = (...hrefs) =>
  page("Loom", `<p>See ${hrefs.map((href) => `<a href="${href}">this</a>`)}.</p>`);
const PAGES = { "a.html": page("Warp", "<p>Wind it.</p>"), "b.html": page("Weft", "<p>Beat it.</p>") };

describe("addresses are written as the site writes them", () => {
  test.each([
    ["links", { "index.html": linksTo("/a") }, ["", "a", "b"]],
    ["most links", { "index.html": linksTo("a", "a.html", "b.html") }, ["", "a.html", "b.html"]],
    ["links to other sites", { "index.html": linksTo("https://other.test/a") }, ["", "a.html", "b.html"]],
    ["the sitemap", { "sitemap.txt": `${site}a\n` }, ["a", "b"]],
    [
      "canonical links",
      { "c.html": page("Care", "<p>Oil it.</p>", { head: `<link rel="canonical" href="${site}c">` }) },
      ["a", "b", "c"],
    ],
    [
      "each folder's own links",
      { "index.html": linksTo("a", "b", "api/c.html"), "api/c.html": page("C", "<p>A class.</p>") },
      ["", "a", "api/c.html", "b"],
    ],
  ])("by %s", async (_, files, expected) => {
    expect(paths(await builtSite({ ...PAGES, ...files }))).toEqual(expected);
  });

  test("cleanUrls overrules the site either way", async () => {
    const bare = await builtSite({ ...PAGES, "index.html": linksTo("a") }, { cleanUrls: false });
    expect(paths(bare)).toEqual(["", "a.html", "b.html"]);
    const full = await builtSite({ ...PAGES, "index.html": linksTo("a.html") }, { cleanUrls: true });
    expect(paths(full)).toEqual(["", "a", "b"]);
  });

  test("a folder's page loses its slash too, and its relative links still start inside it", async () => {
    const files = { "index.html": linksTo("/docs/c"), "docs/c/index.html": linksTo("chart.png") };
    const built = await builtSite(files, { site });
    expect(paths(built)).toEqual(["", "docs/c"]);
    expect(built.read("docs/c/index.md")).toContain(`(${site}docs/c/chart.png)`);
  });
});

test("a description that many pages share is not used for their notes", async () => {
  const head = '<meta name="description" content="All about looms.">';
  const files = ["Warp", "Weft", "Reed"].map((name) => [
    `${name}.html`,
    page(name, `<p>A ${name} is.</p>`, { head }),
  ]);
  const { read } = await builtSite(Object.fromEntries(files));
  expect(read("llms.txt")).toContain("[Reed](Reed.md): A Reed is.");
});

test.each(["None", "Warp", "Getting ready"])(
  "the description %j says nothing, and is not used",
  async (text) => {
    const head = `<meta name="description" content="${text}">`;
    const { read } = await builtSite({
      "a.html": page("Warp", "<h2>Getting ready</h2><p>Wind it.</p>", { head }),
    });
    expect(read("llms.txt")).toContain("(a.md): Wind it.");
  },
);

test("a page's own folder is no heading of llms.txt", async () => {
  const { read } = await builtSite({ "warp/index.html": PAGES["a.html"], "api/weft.html": PAGES["b.html"] });
  expect(
    read("llms.txt")
      .match(/^## .*/gm)
      .sort(),
  ).toEqual(["## Pages", "## api"]);
});

test("the page that the root redirects to comes first, and a folder named dev gets no such place", async () => {
  const { report } = await builtSite({
    ...PAGES,
    "dev/index.html": page("Hacking", "<p>Build it.</p>"),
    "index.html": '<meta http-equiv="refresh" content="0; url=b.html">',
  });
  expect(report.pages.map(({ file }) => file)).toEqual(["b.html", "a.html", "dev/index.html"]);
});

test("a language switcher is no group of the menu", async () => {
  const homes = ["/", "/de/", "/fr/"];
  const switcher = `<nav><p>Language</p><ul>${homes.map((href) => `<li><a href="${href}">${href} x</a></li>`).join("")}</ul><p>Guides</p><ul><li><a href="a.html">A</a></li></ul><p>Reference</p><ul><li><a href="b.html">B</a></li></ul></nav>`;
  const files = homes.flatMap((home) =>
    ["index", "a", "b"].map((name) => [
      `${home.slice(1)}${name}.html`,
      page(name, `<p>Text of ${name} in ${home}.</p>`, { lang: home.slice(1, 3) || "en" }).replace(
        "<main>",
        `${switcher}<main>`,
      ),
    ]),
  );
  const llms = (await builtSite(Object.fromEntries(files))).read("llms.txt");
  expect(llms).toContain("## Guides (de)");
  expect(llms).not.toContain("## Language");
});

test("a redirect that Next.js exports is one, with no warning", async () => {
  const data = `${"x".repeat(2000)} {\\"digest\\":\\"NEXT_REDIRECT;replace;/a;307;\\"}`;
  const stub = `<html id="__next_error__"><head><title>Old</title></head><body><script>push("${data}")</script></body></html>`;
  const { call, report } = await builtSite({ ...PAGES, "old.html": stub }, { strict: true });
  expect(report.leftOut).toEqual([{ file: "old.html", reason: "redirect" }]);
  expect((await call("get_page", { url: "/old" })).title).toBe("Warp");
});

test("a blog's front page is readable if it has an introduction, unless it shows a private post", async () => {
  const post = (title, more = "") =>
    page(title, "<p>What I wove.</p>", {
      head: `<meta property="article:published_time" content="2024-05-0${title.length}">${more}`,
    });
  const introduction =
    "<p>I have woven rugs in a shed by the sea for twenty years, and write down here what I learn.</p>";
  const list = '<ul><li><a href="posts/a.html">Twill</a></li><li><a href="posts/b.html">Satins</a></li></ul>';
  const files = {
    "index.html": page("Shed", introduction + list),
    "posts/a.html": post("Twill"),
    "posts/b.html": post("Satins"),
  };
  const isReadable = async (changed) =>
    paths(await builtSite({ ...files, ...changed }, { preset: "blog" })).includes("");
  expect(await isReadable({})).toBe(true);
  expect(await isReadable({ "index.html": page("Shed", list) })).toBe(false);
  expect(await isReadable({ "posts/b.html": post("Satins", '<meta name="robots" content="noindex">') })).toBe(
    false,
  );
});
