import { cpSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { node24 } from "../../scripts/node24.js";
import { CHECKOUT, mustRunIn, pack, typecheck } from "../support/package.ts";
import { page, tempDir, writeFiles } from "../support/site.ts";

/** A quarter of it is the worker, and a tenth the parser for declarations. */
const MAX_OWN_BYTES = 6_500_000;

const manifest = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8"));
const entries = Object.entries(manifest.exports).filter(([path]) => path !== "./package.json");
const specifierOf = ([path]) => path.replace(".", "sitehand");
const MODULES = entries.map(specifierOf);
const COMMONJS = entries.filter(([, conditions]) => conditions.require).map(specifierOf);

/** An empty project outside the checkout, with the package installed. */
async function install(source) {
  const dir = writeFiles({ "package.json": '{ "private": true }' });
  await mustRunIn(dir, ["npm", "install", "--prefer-offline", source]);
  return dir;
}

/** A repository of the checkout's files as they are now, committed or not. */
async function gitUrl() {
  const dir = tempDir();
  const listed = await mustRunIn(CHECKOUT, ["git", "ls-files", "-z", "-co", "--exclude-standard"]);
  for (const file of listed.split("\0").filter((file) => file && existsSync(join(CHECKOUT, file))))
    cpSync(join(CHECKOUT, file), join(dir, file));
  const git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"];
  for (const step of [["init"], ["add", "."], ["commit", "-m", "Snapshot"]])
    await mustRunIn(dir, [...git, ...step]);
  return `git+${pathToFileURL(dir)}`;
}

let packed;
const projects = {};
beforeAll(async () => {
  packed = await pack();
  projects.tarball = await install(packed.tarball);
  projects["git URL"] = await install(await gitUrl());
});

describe.each(["tarball", "git URL"])("installed from a %s", (source) => {
  describe.each([
    [`Node ${process.versions.node}`, () => process.execPath],
    ["Node 24", node24],
  ])("on %s", (_, findNode) => {
    const run = (...command) => mustRunIn(projects[source], command, findNode());

    test("it builds a site on threads, and answers from it", async () => {
      // In a legacy encoding, as those tables are compiled in too.
      const japanese = Buffer.from(page("Frost", "<p>\x91\x9a</p>").replace("utf-8", "shift_jis"), "latin1");
      const site = writeFiles({
        "index.html": page("Home", "<p>Cover the seedlings.</p>"),
        "frost.html": japanese,
      });
      const command = "node_modules/.bin/sitehand";
      await run(command, site, "--threads", "2");
      const answer = await run(command, "call", site, "search_documentation", '{"query":"霜"}');
      expect(JSON.parse(answer).results).toMatchObject([{ url: "/frost.html" }]);
    });

    test("every export loads", async () => {
      const script = `
        for (const name of ${JSON.stringify(MODULES)}) await import(name);
        const require = (await import("node:module")).createRequire(process.cwd() + "/");
        console.log(${JSON.stringify(COMMONJS)}.every((name) => typeof require(name) === "function"));`;
      expect(await run("node", "--input-type=module", "--eval", script)).toBe("true\n");
    });
  });

  test("it is small, and names the libraries that are compiled into it", () => {
    const bytesIn = (folder) =>
      readdirSync(join(projects[source], folder), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
    console.info(`An install from a ${source} takes ${(bytesIn("node_modules") / 1e6).toFixed(1)} MB.`);
    expect(bytesIn("node_modules/sitehand/dist")).toBeLessThan(MAX_OWN_BYTES);
    const licences = join(projects[source], "node_modules/sitehand/dist/THIRD-PARTY-LICENSES.txt");
    expect(readFileSync(licences, "utf8")).toMatch(/^===== @modelcontextprotocol\/server \d/m);
  });
});

test("the tarball holds only what runs, its types and its licences", () => {
  const expected =
    /^(?:package\.json|README\.md|dist\/.*\.(?:c?js|css|d\.c?ts)|dist\/source-hash\.txt|dist\/inspector\/.*|.*LICENSE.*)$/;
  expect(packed.files.filter((file) => !expected.test(file))).toEqual([]);
});

test.each([
  ["nodenext", ["uses.mts", "uses.cts"]],
  ["preserve", ["uses.mts"]],
])("the types resolve with module %s and no other package", async (module, files) => {
  const dir = writeFiles(
    {
      "uses.mts": [
        ...MODULES.map((name, index) => `export * as module${index} from "${name}";`),
        'import { build } from "sitehand";',
        "// @ts-expect-error",
        'build({ dir: "dist", preset: "wiki" });',
      ].join("\n"),
      "uses.cts": [
        ...COMMONJS.map((name, index) => `import module${index} = require("${name}");`),
        'import vite = require("sitehand/vite");',
        "vite({ strict: true });",
        "// @ts-expect-error",
        'vite({ preset: "wiki" });',
      ].join("\n"),
    },
    projects.tarball,
  );
  expect(await typecheck(dir, files, ["--module", module])).toMatchObject({ code: 0, output: "" });
});
