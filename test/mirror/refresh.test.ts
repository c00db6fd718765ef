import { expect, test } from "vitest";
import { build, clean } from "../../src/index.ts";
import { docsHost, linking, mirrorOf } from "../support/docs-host.ts";
import { readFiles } from "../support/site.ts";

const threePages = () =>
  docsHost({
    "/docs/": linking("Home", "Welcome.", "a", "deep/b"),
    "/docs/a": linking("A", "Apples."),
    "/docs/deep/b": linking("B", "Bananas."),
  });

test("a refresh downloads only what changed, and removes what is gone", async () => {
  const host = await threePages();
  const mirror = mirrorOf(host);
  const downloads = () => host.requests.splice(0).flatMap(({ path, status }) => (status === 200 ? path : []));
  await mirror.run();
  downloads();
  expect(await mirror.run()).toMatchObject({
    pages: 3,
    added: [],
    changed: [],
    removed: [],
    build: { written: [] },
  });
  expect(downloads()).toEqual([]);

  host.routes["/docs/a"] = linking("A", "Apricots.", "c");
  host.routes["/docs/c"] = linking("C", "Cherries.");
  delete host.routes["/docs/deep/b"];
  const urls = (path) => [`${host.origin}/docs/${path}`];
  expect(await mirror.run()).toMatchObject({
    added: urls("c"),
    changed: urls("a"),
    removed: urls("deep/b"),
    failed: [],
  });
  expect(downloads()).toEqual(["/docs/a", "/docs/c"]);
  expect(await mirror.found("apricots")).toEqual(["/docs/a"]);
  expect(JSON.stringify(readFiles(mirror.dir))).not.toMatch(/Apples|Bananas/);
});

test("a host with Last-Modified alone is asked by date", async () => {
  const date = "Wed, 21 Oct 2015 07:28:00 GMT";
  const route = ({ headers }) =>
    headers["if-modified-since"] === date && !headers["cache-control"]?.includes("no-cache")
      ? { status: 304 }
      : { body: linking("Home", "Welcome."), headers: { "Last-Modified": date } };
  const host = await docsHost({ "/docs/": route }, { etags: false });
  const mirror = mirrorOf(host);
  await mirror.run();
  expect((await mirror.run()).pages).toBe(1);
  expect(host.requests.filter(({ path }) => path === "/docs/").map(({ status }) => status)).toEqual([
    200, 304,
  ]);
});

test("a page that fails, is no longer linked or is past a limit keeps its copy", async () => {
  const host = await threePages();
  const mirror = mirrorOf(host);
  await mirror.run();
  host.routes["/docs/"] = linking("Home", "The menu is broken.");
  host.routes["/docs/a"] = { status: 503, headers: { "Retry-After": "0" } };
  expect((await mirror.run()).failed).toEqual([
    { url: `${host.origin}/docs/a`, reason: "HTTP 503", kept: true },
  ]);
  expect(await mirror.run({ limits: { maxPages: 1 } })).toMatchObject({ pages: 3, removed: [] });
  expect(await mirror.found("apples")).toEqual(["/docs/a"]);
});

test.each([
  ["no longer has the first URL", () => ({})],
  ["gives one page at every address", () => ({ "*": linking("Maintenance", "We are back soon.") })],
  ["gives empty pages", () => ({ "*": "" })],
  [
    "starts to fail midway",
    (routes, host) => ({
      "/docs/": once(host, routes["/docs/"], { status: 503, headers: { "Retry-After": "0" } }),
    }),
  ],
  [
    "loses every page midway",
    (routes, host) => ({ "/docs/": once(host, routes["/docs/"], { status: 404 }) }),
  ],
])("a host that %s leaves the mirror as it was", async (_, brokenRoutes) => {
  const host = await threePages();
  const mirror = mirrorOf(host);
  await mirror.run();
  const siteFiles = () =>
    Object.entries(readFiles(mirror.dir)).filter(([path]) => !path.startsWith(".sitehand-mirror"));
  const before = siteFiles();
  host.routes = brokenRoutes(host.routes, host);
  await expect(mirror.run()).rejects.toThrow("The mirror is as it was, and still works.");
  expect(siteFiles()).toEqual(before);
  expect(await mirror.found("bananas")).toEqual(["/docs/deep/b"]);
});

test("a site that has shrunk to its first page is no failure", async () => {
  const host = await threePages();
  const mirror = mirrorOf(host);
  await mirror.run();
  host.routes = { "/docs/": linking("Home", "The rest is gone.") };
  await mirror.run();
  expect(await mirror.listed()).toEqual(["/docs/"]);
});

test("the library's build keeps a mirror's real addresses", async () => {
  const mirror = mirrorOf(await threePages());
  await mirror.run();
  await clean({ dir: mirror.dir });
  await build({ dir: mirror.dir, site: undefined });
  expect(await mirror.listed()).toEqual(["/docs/", "/docs/a", "/docs/deep/b"]);
});

test("a first run that ended early goes on where it was, also on a host without ETags", async () => {
  const host = await docsHost(
    {
      "/docs/": linking("Home", "Welcome.", "a"),
      "/docs/a": linking("A", "Apples.", "b"),
      "/docs/b": { status: 429, headers: { "Retry-After": "3600" } },
    },
    { etags: false },
  );
  const mirror = mirrorOf(host);
  await expect(mirror.run()).rejects.toThrow("The next run goes on from here.");
  host.routes["/docs/b"] = linking("B", "Bananas.");
  expect((await mirror.run()).pages).toBe(3);
  expect(host.paths().filter((path) => path === "/docs/a")).toHaveLength(1);
});

/** A route that gives `page` once, and from then on makes the whole host give `answer`. */
function once(host, page, answer) {
  return () => {
    host.routes = { "*": answer };
    return `${page}<!-- changed -->`;
  };
}
