import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { namedIn } from "../../src/core/several/naming.ts";
import { build } from "../../src/index.ts";
import { BuiltSite, StillReading } from "../../src/node/sites/member.ts";
import { severalSites } from "../../src/node/sites/several-sites.ts";
import { withPagefind } from "../support/pagefind.ts";
import { builtSite, page } from "../support/site.ts";

const SITES = {
  glazer: { "index.html": page("Messages", "<p>Give each check a message of your own.</p>") },
  database: {
    "index.html": page("Errors", "<p>A custom error message. Errors abound, unlike in axios.</p>"),
    "a.html": page("Transactions", "<p>Open a transaction with begin.</p>"),
  },
  open: {
    "index.html": page("Usage", "<p>Open a file in its default app, in one transaction of the shell.</p>"),
  },
};

async function members() {
  const named = Object.entries(SITES).map(async ([name, files]) =>
    Object.assign(new BuiltSite((await builtSite(files)).dir), { name }),
  );
  return Promise.all(named);
}

test("a named source comes first, unless its name is an ordinary word and another holds more", async () => {
  const { call } = severalSites(await members());
  const search = (query, alternatives) => call("search_documentation", { query, alternatives });
  const first = async (...input) => (await search(...input)).results[0].site;
  expect(await first("custom error message", ["errors"])).toBe("database");
  expect(await first("glazer custom error message", ["errors"])).toBe("glazer");
  expect(await first("open a transaction with begin", ["file"])).toBe("database");
  expect(await first("open transaction")).toBe("open");

  const absent = await search("axios custom error message", ["errors"]);
  expect(absent.hint).toContain('does not have the docs of "axios"');
  const unknown = await search("zibber custom error message", ["errors"]);
  expect(unknown.unmatched).toEqual(["zibber"]);
  for (const { match } of [...absent.results, ...unknown.results]) expect(match).toBeLessThan(1);
});

test("a site is named by its title too, and a library that a site is about is never said to be missing", async () => {
  const about = (name, title) =>
    builtSite(
      Object.fromEntries(
        ["a", "b", "c"].map((file) => [`${file}.html`, page(file, `<p>${name} has an error ${file}.</p>`)]),
      ),
      { title },
    );
  const built = await Promise.all([
    about("Flask", "Handbook of ours"),
    about("It", "Django 5.1 documentation"),
  ]);
  const [ours, docs] = built.map(({ dir }, at) =>
    Object.assign(new BuiltSite(dir), { name: ["ours", "docs"][at] }),
  );
  const { call } = severalSites([...(await members()), ours, docs]);
  const search = (query, alternatives) => call("search_documentation", { query, alternatives });
  expect(await search("flask error")).not.toHaveProperty("hint");
  expect((await search("django custom error message")).results[0].site).toBe("docs");
  expect((await search("error boundary", ["react error boundary"])).hint).toContain('"react"');
});

test("sites of earlier formats, and one that searches with Pagefind, answer beside the others", async () => {
  const pagefind = await withPagefind({ "index.html": page("Locks", "<p>Rotate the keys slowly.</p>") });
  await build({ dir: pagefind, search: "pagefind" });
  const earlier = ["format-1", "format-2"].map((name) =>
    fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url)),
  );
  const { call } = severalSites(
    [...earlier, pagefind].map((dir, at) => Object.assign(new BuiltSite(dir), { name: `s${at}` })),
  );
  const sitesFor = async (more) =>
    (await call("search_documentation", { query: "rotate keys", ...more })).results.map(({ site }) => site);
  expect(new Set(await sitesFor())).toEqual(new Set(["s0", "s1", "s2"]));
  expect(new Set(await sitesFor({ within: "guide/" }))).toEqual(new Set(["s0", "s1"]));
});

test.each([
  ["date fns add days", ["date-fns"], "add days"],
  ["how does Next.js cache?", ["next"], "how does cache?"],
  ["react router loader", ["react-router"], "loader"],
  ["prisma's relations", ["@prisma/client"], "relations"],
  ["python sort a list", ["docs.python.org/3"], "sort a list"],
  ["ReactError: too deep", ["react"], "ReactError: too deep"],
  ["drizzle upsert", ["drizzle-orm"], "upsert"],
  ["socket --react flag", [], "socket --react flag"],
  ["git", ["git-doc"], "git"],
  ["a client for the docs", [], "a client for the docs"],
])("%s names %j", (query, sites, rest) => {
  const all = [
    "date-fns",
    "next",
    "react",
    "react-router",
    "@prisma/client",
    "docs.python.org/3",
    "git-doc",
    "drizzle-orm",
    "socket.io",
  ];
  const named = namedIn(query, all);
  expect([named.namings.flatMap((each) => each.sites), named.rest]).toEqual([sites, rest]);
});

test("with 200 sources the descriptions stay short, and get_site_info pages through them", async () => {
  const [{ location }] = await members();
  const many = Array.from({ length: 200 }, (_, at) =>
    Object.assign(new BuiltSite(location), { name: `library-number-${at}` }),
  );
  const site = severalSites(many);
  for (const { description, inputSchema } of site.tools) {
    expect(description).toMatch(/library-number-0, .* and 19\d more/);
    expect(description.length + JSON.stringify(inputSchema.properties.site).length).toBeLessThan(750);
  }
  const names = [];
  let reply = {};
  do {
    reply = await site.call("get_site_info", { cursor: reply.nextCursor });
    expect(JSON.stringify(reply).length).toBeLessThanOrEqual(8000);
    names.push(...reply.sites.map(({ site }) => site));
  } while (reply.nextCursor);
  expect(names).toEqual(many.map(({ name }) => name));
  expect((await site.call("list_pages", { site: "library-numbr-77" })).error.message).toContain(
    'Nearest: "library-number-77"',
  );
});

test("a reply says which packages are still being read", async () => {
  const slow = {
    name: "kiln",
    location: "/kiln",
    installation: {},
    hurry() {},
    open: () => Promise.reject(new StillReading()),
  };
  const { call } = severalSites(await members(), { members: [slow], missing: [], refresh: async () => {} });
  expect(await call("search_documentation", { query: "begin" })).toMatchObject({
    results: [{ site: "database" }],
    stillReading: expect.stringContaining("kiln"),
  });
  expect((await call("list_pages", { site: "kiln" })).error.code).toBe("index_unavailable");
});
