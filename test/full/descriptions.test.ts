// Descriptions that other people wrote: the OpenAPI Initiative's examples, and GitHub's.
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { drawAlone } from "../../src/pipeline/extract/formats/openapi/draw.ts";
import { shell } from "../support/formats.ts";
import { extract } from "../support/markdown.ts";
import { CHECKOUT } from "../support/package.ts";
import { unreachedIn } from "../support/reachable.ts";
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

test("every field, value and limit that an example's operation can reach is in its text or one link away", async () => {
  const files = Object.entries(shared("openapi")).filter(([, text]) => /^(?:openapi|swagger):/m.test(text));
  const whole = files.filter(([, text]) => !/\$ref: (?!['"]#)/.test(text));
  expect(whole.length).toBeGreaterThan(5);
  for (const [file, text] of whole) {
    const { pages } = await drawAlone(file, { read: async () => Buffer.from(text) });
    expect(unreachedIn(parse(text), extract(pages[0].html).body, 1)).toEqual([]);
  }
});

test.each([
  ["discriminator-children", "index.md", /trunkGirth.*trellisHeight/s],
  ["int64-values", "index.md", /9223372036854775807.*1790123456789012345/s],
  ["read-write-only", "index.md", /`id` \(string, do not send.*`passphrase` \(string, never returned/s],
  ["redoc-schema-tag", "index.md", /## The crate\n\n.*\n.*tareWeight/],
  ["docsify-math", "index.md", /\$\\\{t_n\\\}\$.*\$a\*b \+ c\*d\$/],
  ["docsify-sidebar-heading", "llms.txt", /^(?!.*Gallery)/s],
])("the case %s", async (name, file, right) => {
  expect((await builtSite(shared(`cases/${name}`))).read(file)).toMatch(right);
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
