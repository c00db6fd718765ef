import { expect, test } from "vitest";
import { namedIn } from "../../src/core/several/naming.ts";
import { BuiltSite, StillReading } from "../../src/node/sites/member.ts";
import { severalSites } from "../../src/node/sites/several-sites.ts";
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
