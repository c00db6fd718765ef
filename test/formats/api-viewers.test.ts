import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { build } from "../../src/index.ts";
import { description, OK, shell, swaggerPage } from "../support/formats.ts";
import { builtSite, NOINDEX, page, writeFiles, writtenText } from "../support/site.ts";

const SPEC = description({
  "/jars": {
    get: { operationId: "listJars", tags: ["Jars"], summary: "Count the marmalade", responses: OK },
  },
});
const OTHER = description({
  "/lids": { get: { operationId: "listLids", summary: "Find a gasket", responses: OK } },
});
const HOME = { "index.html": page("Larder", "<p>Keeps things cool.</p>") };
const script = (code) => `<script>${code}</script>`;
const codes = (diagnostics) => diagnostics.map(({ code }) => code);

const SWAGGER = "#/Jars/listJars";
const REDOC = "#tag/Jars/operation/listJars";
const SCALAR = "#tag/jars/GET/jars";

test.each([
  [
    "Swagger UI's own initializer",
    '<div id="swagger-ui"></div><script src="./swagger-initializer.js"></script>',
    SWAGGER,
  ],
  [
    "a URL in a variable",
    script(`const at = "../spec"; SwaggerUIBundle({ url: \`\${at}.json\` }) // url: "x"`),
    SWAGGER,
  ],
  [
    "a URL from the origin",
    script('SwaggerUIBundle({ url: window.location.origin + "/larder/spec.json" })'),
    SWAGGER,
  ],
  ["a configUrl", script('SwaggerUIBundle({ configUrl: "config.json" })'), SWAGGER],
  ["a description in the script", script(`var o = { spec: ${SPEC} }; SwaggerUIBundle({ ...o })`), SWAGGER],
  ["<redoc>", "<redoc spec-url='../spec.json?v=2'></redoc>", REDOC],
  [
    "<redoc> beside an unrelated module",
    '<redoc spec-url="/spec.json"></redoc><script type="module">init()</script>',
    REDOC,
  ],
  [
    "Redoc 3's module",
    '<script type="module">import { init } from "./redoc.js"; init("/spec.json")</script>',
    "#/jars/listjars",
  ],
  ["Redoc.init", script('Redoc.init("/spec.json", {}, document.body)'), REDOC],
  [
    "a prerendered Redoc",
    `<h1>Drawn</h1>${script(`const s = {"spec":{"data":${SPEC}}}; Redoc.hydrate(s)`)}`,
    REDOC,
  ],
  ["Scalar's data-url", '<script id="api-reference" data-url="../spec.json"></script>', SCALAR],
  [
    "Scalar's tag around a description",
    `<script id="api-reference" type="application/json">${SPEC}</script>`,
    SCALAR,
  ],
  ["Scalar.createApiReference", script("Scalar.createApiReference('#app', { url: '../spec.json' })"), SCALAR],
])("the description is found from %s", async (_, body, anchor) => {
  const { search, call, report } = await builtSite({
    ...HOME,
    "api/index.html": shell(body),
    "api/swagger-initializer.js":
      'window.onload = function () { window.ui = SwaggerUIBundle({ url: "../spec.json" }) }',
    "api/config.json": '{ "url": "../spec.json" }',
    "spec.json": SPEC,
  });
  expect(report.warnings).toEqual([]);
  expect(await search("marmalade")).toEqual([`/api/${anchor}`]);
  expect((await call("get_page", { url: `/api/${anchor}` })).content).toMatch(/^### Count the marmalade/);
});

test("a page keeps its own text and title, and a stock title gives way to the API's", async () => {
  const own =
    '<h2 id="keys">Keys</h2><p>Ask <a href="index.html">us</a>.</p><redoc spec-url="spec.json"></redoc>';
  const { call, read } = await builtSite({
    ...HOME,
    "own.html": page("Reference", own),
    "stock.html": swaggerPage({ url: "other.json" }, { title: "Swagger UI" }),
    "spec.json": SPEC,
    "other.json": OTHER,
  });
  const { pages } = await call("list_pages", {});
  expect(pages.map(({ title }) => title)).toEqual(["Larder", "Reference", "Larder API"]);
  expect(read("own.md")).toMatch(/## Keys\n\nAsk \[us\]\(\.\/\)\.\n[\s\S]*## Jars/);
  expect((await call("get_page", { url: `own.html${REDOC}` })).content).toMatch(/^### Count/);
});

test("each of several descriptions in one viewer has anchors of its own", async () => {
  const urls = [
    { name: "Jars", url: "spec.json" },
    { name: "Lids & seals", url: "other.json" },
  ];
  const { search, call } = await builtSite({
    "index.html": swaggerPage({ urls }),
    "spec.json": SPEC,
    "other.json": OTHER,
  });
  const url = "/?urls.primaryName=Lids%20%26%20seals#/default/listLids";
  expect([...(await search("marmalade")), ...(await search("gasket"))]).toEqual([`/${SWAGGER}`, url]);
  expect(await call("get_page", { url })).toMatchObject({
    url,
    content: expect.stringMatching(/^### Find a gasket/),
  });
});

test("a notice names the setting that Swagger UI needs for anchors", async () => {
  const notices = async (deepLinking) =>
    (await builtSite({ "index.html": swaggerPage({ url: "spec.json", deepLinking }), "spec.json": SPEC }))
      .report.notices;
  expect((await notices(false)).find(({ code }) => code === "viewer-anchors").message).toMatch(
    /index\.html.*deepLinking/,
  );
  expect(codes(await notices(true))).not.toContain("viewer-anchors");
});

test.each([
  ["noindex", { head: NOINDEX }, {}, {}],
  ["excluded", {}, { exclude: "api.html" }, {}],
  ["loading an excluded description", {}, { exclude: "spec.json" }, {}],
  ["disallowed in robots.txt", {}, {}, { "robots.txt": "User-agent: *\nDisallow: /api.html" }],
])("a page that is %s publishes nothing of it", async (_, pageOptions, options, files) => {
  const { dir, report } = await builtSite(
    { ...HOME, ...files, "api.html": swaggerPage({ url: "spec.json" }, pageOptions), "spec.json": SPEC },
    options,
  );
  expect(writtenText(dir).split("marmalade")).toHaveLength(2);
  expect(codes(report.notices)).not.toContain("pattern-unmatched");
});

test("only files inside the site are read", async () => {
  const outside = writeFiles({ "spec.json": SPEC });
  const urls = [
    "https://other.example/spec.json",
    "link.json",
    `..%2F${outside.split("/").at(-1)}%2Fspec.json`,
  ];
  const dir = writeFiles({
    ...HOME,
    "api.html": swaggerPage({ urls: urls.map((url) => ({ url, name: url })) }),
  });
  symlinkSync(join(outside, "spec.json"), join(dir, "link.json"));
  const { warnings } = await build({ dir });
  expect(warnings.filter(({ code }) => code === "source-unreadable").flatMap(({ files }) => files)).toEqual(
    urls,
  );
  expect(writtenText(dir)).not.toContain("marmalade");
});

test("a full URL on the site's own address is a file of the site", async () => {
  const files = {
    "index.html": swaggerPage({ url: "https://example.com/docs/spec.json" }),
    "spec.json": SPEC,
  };
  const { search } = await builtSite(files, { site: "https://example.com/docs/" });
  expect(await search("marmalade")).toEqual([`https://example.com/docs/${SWAGGER}`]);
});

test("`openapi` publishes descriptions that no page shows, and no others are", async () => {
  const files = { ...HOME, "specs/a.json": SPEC, "specs/part.json": "{}", "b.json": OTHER };
  const { search, call, read, report } = await builtSite(files, { openapi: ["specs/*", "typo.yaml"] });
  expect([...(await search("marmalade")), ...(await search("gasket"))]).toEqual(["/specs/a.json#listJars"]);
  expect(await call("get_page", { url: "/specs/a.json.md#listJars" })).toMatchObject({
    url: "/specs/a.json#listJars",
  });
  expect(read("llms.txt")).toContain("- [Larder API](specs/a.json.md)");
  expect(read("specs/a.json")).toBe(SPEC);
  expect(report.warnings).toMatchObject([{ code: "source-unreadable", files: ["typo.yaml"] }]);
});

test.each([
  ["builds the URL at run time", script("SwaggerUIBundle({ url: pick() })")],
  ["loads it from another origin", script('SwaggerUIBundle({ url: "https://cdn.example/v2/spec.json" })')],
])("`openapi` gives a description to the viewer that %s", async (_, body) => {
  const { search, report } = await builtSite(
    { ...HOME, "api.html": shell(body), "spec.json": SPEC },
    { openapi: "spec.json" },
  );
  expect(await search("marmalade")).toEqual([`/api.html${SWAGGER}`]);
  expect(report.warnings).toEqual([]);
});
