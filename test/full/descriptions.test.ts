// Descriptions that other people wrote: the OpenAPI Initiative's examples, and GitHub's.
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { shell } from "../support/formats.ts";
import { CHECKOUT } from "../support/package.ts";
import { builtSite, page, readFiles } from "../support/site.ts";
import { packageFile } from "../support/viewers.ts";

const shared = (path) => readFiles(join(CHECKOUT, "../shared", path), "utf8");
const requestsOf = ({ paths = {} }) =>
  Object.entries(paths).flatMap(([path, item]) =>
    Object.keys(item)
      .filter((key) => /^(?:get|put|post|patch|delete)$/.test(key))
      .map((method) => `${method.toUpperCase()} ${path}`),
  );
const headingsOf = (twin) =>
  new Set(twin.match(/^##.*/gm).map((line) => /([A-Z]+ \/\S*?)\)?$/.exec(line.replaceAll("\\", ""))?.[1]));

test.each([
  ["docsify", "limescale", "/#/descale"],
  ["openapi", "refund an invoice", "/api.html#/default/post_invoices__id__refund"],
])("the case %s", async (name, query, url) => {
  const { search, call, report } = await builtSite(shared(`cases/${name}`));
  expect((await search(query))[0]).toBe(url);
  expect((await call("get_page", { url })).url).toBe(url);
  expect(report.warnings).toEqual([]);
});

test("each operation of each example is a section", async () => {
  const files = shared("openapi");
  const { report, read } = await builtSite(
    { "index.html": page("Home", "<p>Hi.</p>"), ...files },
    { openapi: "**" },
  );
  const drawn = report.pages.filter(({ file }) => file in files);
  expect(drawn).toHaveLength(10);
  expect(report.warnings).toEqual([]);
  for (const { file, twin } of drawn)
    expect([...headingsOf(read(twin))]).toEqual(expect.arrayContaining(requestsOf(parse(files[file]))));
});

test("GitHub's description is whole, and its operations are found and read", async () => {
  const spec = packageFile("@octokit/openapi@24.0.0", "generated/api.github.com.json");
  const { report, read, search, call } = await builtSite({
    "index.html": shell('<redoc spec-url="spec.json"></redoc>'),
    "spec.json": spec,
  });
  expect(report.warnings).toEqual([]);
  const headings = headingsOf(read("index.md"));
  expect(requestsOf(JSON.parse(spec)).filter((request) => !headings.has(request))).toEqual([]);
  const url = "/#tag/issues/operation/issues/create-comment";
  expect(await search("create an issue comment")).toContain(url);
  expect(await call("get_page", { url })).toMatchObject({
    truncated: false,
    content: expect.stringContaining("`body` (string, required)"),
  });
});
