// `--mirror` on real documentation that is not a site: packages' docs, an OpenAPI description and a PDF manual.
import { cpSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { pythonScores } from "../../bench/mirror-scores.ts";
import { copyRealSite, realSite } from "../../scripts/real-sites.js";
import { sitehand } from "../support/cli.ts";
import { projectWith } from "../support/npm-tools.ts";
import { tempDir } from "../support/site.ts";

let packages;
beforeAll(async () => {
  packages = join(await projectWith("docs", { fastify: "5.12.10", "bun-types": "1.4.5" }), "node_modules");
});

async function call(source, tool, input) {
  const { code, stdout, stderr } = await sitehand(["call", "--mirror", source, tool, JSON.stringify(input)]);
  expect(code, stderr).toBe(0);
  expect(stderr).not.toContain("warning");
  return JSON.parse(stdout);
}

/** The first result is an anchored section, and reading it gives the answer. */
async function expectAnswer(source, query, url, answer) {
  const [first] = (await call(source, "search_documentation", { query })).results;
  expect(first.url).toMatch(url);
  expect((await call(source, "get_page", { url: first.url, offset: first.offset })).content).toContain(
    answer,
  );
}

test("a package's folder of Markdown", () =>
  expectAnswer(join(packages, "fastify/docs"), "bodyLimit default", /Server\.md#bodylimit$/, "1048576"));

test("a package's folder of MDX", () =>
  expectAnswer(
    join(packages, "bun-types/docs"),
    "hash a password with bcrypt",
    /\.mdx(?:#|$)/,
    "Bun.password.hash(",
  ));

test("a README", () =>
  expectAnswer(
    join(packages, "fastify/README.md"),
    "core features",
    /README\.md#core-features$/,
    "Schema-based",
  ));

test("an OpenAPI description", () =>
  expectAnswer(
    "../shared/openapi/v3.0/petstore-expanded.yaml",
    "delete a pet",
    /\.yaml#./,
    "DELETE /pets/{id}",
  ));

test("a PDF manual", () =>
  expectAnswer(
    join(realSite("libtasn1"), "libtasn1.pdf"),
    "ASN.1 parser is case sensitive",
    /\.pdf#page=\d+$/,
    "case sensitive",
  ));

test("the twins of the Python docs, as a folder or as llms-full.txt, answer as its HTML does", async () => {
  const [built, twins, fromTwins] = [copyRealSite("python", tempDir()), tempDir(), tempDir()];
  await sitehand([built]);
  cpSync(built, twins, {
    recursive: true,
    filter: (path) =>
      /\.md$/.test(path) || (!/\./.test(path.slice(built.length)) && statSync(path).isDirectory()),
  });
  expect((await sitehand(["mirror", twins, fromTwins])).code).toBe(0);
  const [ofHtml, ofTwins] = [await pythonScores(built, "/"), await pythonScores(fromTwins, "/")];
  for (const key of ["page1", "page5"]) expect(ofTwins[key], key).toBeGreaterThanOrEqual(ofHtml[key] - 0.05);
  await expectAnswer(
    join(built, "llms-full.txt"),
    "json.dumps sort_keys",
    /library\/json\.html#./,
    "sort_keys",
  );
});
