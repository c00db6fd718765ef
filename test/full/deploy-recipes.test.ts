// The manual's recipes, run with each host's own tools. nginx and Cloudflare have test files of their own.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkTool } from "../../scripts/check-tools.js";
import { build, openSite } from "../../src/index.ts";
import { builtSite, page, readFiles, tempDir, writeFiles } from "../support/site.ts";

const manual = readFileSync(new URL("../../docs/guides/deploying.md", import.meta.url), "utf8");
const SITE = {
  "index.html": page("Home", "<p>Welcome.</p>"),
  "guide/tags.html": page("Tags", "<p>Write <code>{% raw %}</code> first.</p>"),
};

test("the gh-pages line publishes every file, and a page that is withdrawn leaves the branch", async () => {
  const [project, remote] = [tempDir(), tempDir()];
  const env = { ...process.env, CACHE_DIR: tempDir(), GIT_CONFIG_GLOBAL: join(project, "gitconfig") };
  writeFiles({ gitconfig: "[user]\nname = Test\nemail = test@example.com\n", "package.json": "{}" }, project);
  const run = (command, ...args) => execFileSync(command, args, { cwd: project, env, stdio: "pipe" });
  run("git", "init", "--bare", remote);
  run("git", "init");
  run("git", "remote", "add", "origin", remote);
  const dir = writeFiles(SITE, join(project, "dist"));
  const flags = /`npx gh-pages (.*?)`/.exec(manual)[1].replaceAll('"', "").split(" ");
  const deploy = async (options) => {
    await build({ dir, ...options });
    run(process.execPath, join(checkTool("gh-pages"), "bin/gh-pages.js"), ...flags);
    const clone = tempDir();
    run("git", "clone", "--branch=gh-pages", remote, clone);
    const published = Object.entries(readFiles(clone)).filter(([path]) => !path.startsWith(".git/"));
    expect(Object.fromEntries(published)).toEqual(readFiles(dir));
    return openSite(clone);
  };
  const site = await deploy({});
  expect(Object.keys(readFiles(dir))).toEqual(expect.arrayContaining([".nojekyll", ".well-known/ard.json"]));
  expect((await site.call("get_page", { url: "guide/tags" })).content).toContain("{% raw %}");
  await deploy({ exclude: "guide", title: "Renamed" });
});

test("vercel.json is valid, and gives each file its headers", async () => {
  const { getTransformedRoutes } = createRequire(import.meta.url)(checkTool("vercel-routing"));
  const { routes, error } = getTransformedRoutes(JSON.parse(/```json\n(.*?)```/s.exec(manual)[1]));
  expect(error).toBeNull();
  const headersOf = (path) =>
    Object.assign(
      {},
      ...routes.filter(({ src }) => new RegExp(src).test(`/${path}`)).map(({ headers }) => headers),
    );
  const data = Object.keys(readFiles((await builtSite(SITE)).dir)).filter((path) => path.endsWith(".bin"));
  expect(data).not.toEqual([]);
  for (const path of data) expect(headersOf(path)["Cache-Control"]).toContain("immutable");
  expect(headersOf("sitehand/manifest.json")).toEqual({ "Cache-Control": "no-store" });
  for (const path of ["guide/tags.md", "llms-full.txt"])
    expect(headersOf(path)["X-Robots-Tag"]).toBe("noindex");
  for (const path of ["guide/tags.html", "sitehand/loader.js"]) expect(headersOf(path)).toEqual({});
});
