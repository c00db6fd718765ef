import { mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { dependenciesOf } from "../../src/node/project/dependencies.ts";
import { installed, manifest, packageAt, project } from "../support/project.ts";
import { readFiles, writeFiles } from "../support/site.ts";

const KILN = {
  "README.md":
    "# kiln\n\nFires pots. See [the guide](docs/guide.md).\n\n## Cooling\n\nLet the pots cool overnight.",
  "docs/guide.md": "# Guide\n\n## Glazes\n\nA glaze melts at cone six.",
  "CHANGELOG.md": "# kiln\n\n## Glazes\n\nA glaze melts at cone six, at last.",
  "LICENSE.md": "# Licence\n\nWalruses may copy it.",
  "CODE_OF_CONDUCT.md": "# Conduct\n\nBe kind to walruses.",
  "index.js": 'require("node:fs").writeFileSync("ran", "");',
  "esm/index.d.ts": "/** Starts a firing. */\nexport function ignite(): void;",
  "cjs/index.d.cts": "/** Starts a firing. */\ndeclare function ignite(): void;\nexport { ignite };",
  "esm/bare.d.ts": "export function walruses(): void;",
};
const POTTERY = {
  "package.json": manifest(["kiln", "wheel", "absent"], { devDependencies: { "@types/wheel": "*" } }),
  ...installed("kiln", "2.1.0", KILN),
  ...installed("wheel", "1.0.0"),
  ...installed("@types/wheel", "1.0.9", {
    "index.d.ts": "/** Centres the clay. */\nexport function centre(): void;",
  }),
  ...installed("indirect", "1.0.0", { "README.md": "# indirect\n\nWalruses." }),
};

test("each direct dependency is a site, whose results get_page reads", async () => {
  const { dir, serve } = project(POTTERY);
  const before = readFiles(dir);
  const { client, call, search } = await serve();
  expect(client.getInstructions()).toMatch(/versions that are installed.*"kiln", "wheel"/);
  expect(await call("get_site_info")).toMatchObject({
    sites: [
      { site: "kiln", packageVersion: "2.1.0", pageCount: 4 },
      { site: "wheel", packageVersion: "1.0.0", pageCount: 1 },
    ],
    notInstalled: "absent",
  });
  const [centre] = (await search("centres the clay")).results;
  const url = `${pathToFileURL(dir)}/node_modules/@types/wheel/index.d.ts#centre`;
  expect(centre).toMatchObject({ site: "wheel", packageVersion: "1.0.0", url });
  expect(await call("get_page", { url })).toMatchObject({
    site: "wheel",
    content: expect.stringContaining("Centres"),
  });
  const { content } = await call("get_page", { url: "README.md", site: "kiln" });
  expect(await call("get_page", { url: /guide\]\((.*?)\)/.exec(content)[1] })).toMatchObject({
    title: "Guide",
  });

  expect(await call("get_page", { url: "node_modules/kiln/README.md#cooling" })).toMatchObject({
    site: "kiln",
  });
  expect((await search("clay pots", { within: "wheel" })).results).toMatchObject([{ site: "wheel" }]);

  const files = async (query) => (await search(query)).results.map((each) => each.url.split("/kiln/")[1]);
  expect(await files("glaze melts")).toEqual(["docs/guide.md#glazes", "CHANGELOG.md#glazes"]);
  expect(await files("ignite")).toEqual(["esm/index.d.ts#ignite"]);
  expect((await search("walruses")).unmatched).toEqual(["walruses"]);
  expect(readFiles(dir)).toEqual(before);
});

test("the next call answers from what an install, an upgrade or a patch put on the disk", async () => {
  const { dir, serve, run } = project({ "package.json": manifest(["kiln"]) });
  expect(await run("call", ".", "get_site_info", "--project")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Nothing is installed in .*npm install/),
  });
  const { search } = await serve();
  expect((await search("cone")).error.message).toContain("Nothing is installed");
  for (const [version, cone] of [
    ["1.0.0", "six"],
    ["2.0.0", "ten"],
    ["2.0.0", "two"],
  ]) {
    const files = installed("kiln", version, { "README.md": `# kiln\n\nFire to cone ${cone}.` });
    if (cone === "two") delete files["node_modules/kiln/package.json"];
    writeFiles(files, dir);
    expect((await search("cone")).results).toMatchObject([
      { packageVersion: version, excerpt: `Fire to cone ${cone}.` },
    ]);
  }
});

test("projects share what was read, unless one has patched it, and the cache can be listed and emptied", async () => {
  const withText = (text) => ({
    "package.json": manifest(["kiln"]),
    ...installed("kiln", "1.0.0", { "README.md": `# kiln\n\n${text}` }),
  });
  const first = project(withText("Cone six."));
  const ask = async ({ run }) =>
    JSON.parse((await run("call", ".", "search_documentation", '{"query":"cone"}', "--project")).stdout)
      .results[0];
  await ask(first);
  const second = project(withText("Cone six."), first.cache);
  expect((await ask(second)).url).toContain(pathToFileURL(second.dir).href);
  expect(readdirSync(join(first.cache, "packages"))).toHaveLength(1);
  expect((await ask(project(withText("Cone ten."), first.cache))).excerpt).toBe("Cone ten.");
  expect((await first.run("mirrors")).stdout).toMatch(/^kiln@1\.0\.0 +\d+ KB +\d+ minutes? +package/m);
  expect(await first.run("mirrors", "--remove", "kil")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("kiln@1.0.0"),
  });
  await first.run("mirrors", "--remove", "kiln");
  expect(readdirSync(join(first.cache, "packages"))).toEqual([]);
});

test("a damaged entry in the cache is reported once, and then read again", async () => {
  const { serve, cache } = project(POTTERY);
  const { search } = await serve();
  const entry = readdirSync(join(cache, "packages")).find((name) => name.startsWith("kiln"));
  rmSync(join(cache, "packages", entry, "sitehand/data"), { recursive: true });
  expect((await search("glaze")).unavailable).toMatchObject([{ site: "kiln" }]);
  expect((await search("glaze")).results[0].site).toBe("kiln");
});

test("named sources stand beside the packages, and a config file is read only when it is named", async () => {
  const { serve, run } = project({
    ...POTTERY,
    "notes/clay.md": "# Clay\n\nWedge it first.",
    "setup/tools.md": "# Tools\n\nA rib smooths it.",
    "setup/named.json": '{ "sources": { "tools": "tools.md" } }',
    "sitehand.config.js": 'throw new Error("It was run.");',
  });
  const { stdout } = await run(
    "call",
    ".",
    "notes=notes",
    "list_pages",
    "--project",
    "--config",
    "setup/named.json",
  );
  expect([...new Set(JSON.parse(stdout).pages.map(({ site }) => site))]).toEqual([
    "kiln",
    "wheel",
    "notes",
    "tools",
  ]);
  const { call } = await serve();
  expect((await call("get_site_info")).total).toBe(2);
});

test("dependencies are found in workspaces and in pnpm's layout, with those that they only pass on", async () => {
  const store = (name, version) => `node_modules/.pnpm/${name}@${version}/node_modules`;
  const dir = writeFiles({
    "package.json": manifest(["../../outside"], { workspaces: ["apps/*", "!apps/old"] }),
    "pnpm-workspace.yaml": "packages:\n  - 'libs/**'\n",
    "apps/web/package.json": manifest(["kiln", "own"]),
    "apps/old/package.json": manifest(["gone"]),
    ...packageAt(
      "libs/deep/own",
      "own",
      "0.1.0",
      {},
      { dependencies: { kiln: "*" }, devDependencies: { "@types/a__b": "*" } },
    ),
    ...packageAt(`${store("kiln", 1)}/kiln`, "kiln", "1.0.0"),
    ...packageAt(
      `${store("kiln", 2)}/kiln`,
      "kiln",
      "2.0.0",
      { "index.d.ts": 'export * from "core";' },
      { dependencies: { core: "*", other: "*" } },
    ),
    ...packageAt(`${store("kiln", 2)}/core`, "core", "9.0.0"),
    ...packageAt(`${store("kiln", 2)}/other`, "other", "9.0.0"),
    ...installed("@types/a__b", "3.0.0"),
  });
  for (const [link, target] of [
    ["apps/web/node_modules/kiln", `${store("kiln", 1)}/kiln`],
    ["apps/web/node_modules/own", "libs/deep/own"],
    ["libs/deep/own/node_modules/kiln", `${store("kiln", 2)}/kiln`],
  ]) {
    mkdirSync(dirname(join(dir, link)), { recursive: true });
    symlinkSync(join(dir, target), join(dir, link));
  }
  const { installed: found, missing } = await dependenciesOf(dir);
  expect(found.map(({ site, packageVersion, id }) => `${site} ${packageVersion} ${id}`)).toEqual([
    "kiln 1.0.0 kiln@1.0.0",
    "own 0.1.0 own@0.1.0",
    "kiln 2.0.0 kiln@2.0.0",
    "kiln 2.0.0 core@9.0.0",
    "@a/b 3.0.0 @types/a__b@3.0.0",
  ]);
  expect(missing).toEqual([]);
});
