import { beforeAll, expect, onTestFinished, test } from "vitest";
import { sitehand } from "../support/cli.ts";
import { builtSite, manyPages, writeFiles } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

let built;
beforeAll(async () => {
  built = await builtSite(manyPages(2));
});

test("tools prints the descriptors, as text or JSON", async () => {
  expect((await sitehand(["tools", built.dir])).stdout).toContain("    limit (integer, default 5): ");
  expect(JSON.parse((await sitehand(["tools", built.dir, "--json"])).stdout)).toEqual(built.site.tools);
});

test("call prints a deployed site's result", async () => {
  const host = await staticHost(built.dir);
  onTestFinished(host.close);
  const { code, stdout } = await sitehand(["call", host.url, "search_documentation", '{"query":"word1"}']);
  expect(code).toBe(0);
  expect(JSON.parse(stdout).results[0].url).toBe(`${host.url}s1/p1.html#more`);
});

test("a tool's error is printed as a result, with exit code 1", async () => {
  const { code, stdout, stderr } = await sitehand(["call", built.dir, "get_page"]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: "" });
  expect(JSON.parse(stdout).error.code).toBe("invalid_input");
});

test.each([
  [["get_pag"], "use one of: search_documentation"],
  [["get_page", "{url}"], "is not valid JSON"],
])("call %j is wrong usage", async (args, message) => {
  expect(await sitehand(["call", built.dir, ...args])).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a site that was never built has no tools, and nothing to clean", async () => {
  const dir = writeFiles(manyPages(0));
  expect(await sitehand(["tools", dir])).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("was never built"),
  });
  expect(JSON.parse((await sitehand(["clean", dir, "--json"])).stdout)).toEqual({
    dir,
    restored: [],
    removed: [],
    kept: [],
  });
});
