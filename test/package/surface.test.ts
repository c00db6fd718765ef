// What is exported or printed by --json stays compatible. Add to these lists freely; take nothing out.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { CLI, sitehand } from "../support/cli.ts";
import { builtSite, page, writeFiles } from "../support/site.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** A value with each leaf as its type's name, and each list as its first item. */
function shapeOf(value) {
  if (Array.isArray(value)) return value.slice(0, 1).map(shapeOf);
  if (typeof value !== "object") return typeof value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, shapeOf(field)]));
}

const printed = async (...args) => shapeOf(JSON.parse((await sitehand([...args, "--json"])).stdout));

const SITE = { "index.html": page("Home", "<p>Hello.</p>") };

test("the entry points and their values", async () => {
  const paths = Object.keys(JSON.parse(read("package.json")).exports).filter(
    (path) => !path.endsWith(".json"),
  );
  const names = async (path) => Object.keys(await import(`../../dist/${path.slice(2) || "index"}.js`)).sort();
  expect(Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await names(path)])))).toEqual(
    {
      ".": ["build", "clean", "openSite"],
      "./worker": ["createHandler"],
      "./client": ["call"],
      "./astro": ["default"],
      "./docusaurus": ["default"],
      "./eleventy": ["default"],
      "./vite": ["default"],
      "./vitepress": ["default"],
    },
  );
});

test("the exported types", () => {
  const typesIn = (file) =>
    [...read(`dist/types/${file}.d.ts`).matchAll(/\b[A-Z]\w+(?=[^{}]*\})/g)].flat().sort();
  expect(typesIn("index")).toEqual([
    "BuildOptions",
    "BuildReport",
    "CheckReport",
    "CleanReport",
    "ErrorReport",
    "MirrorReport",
    "Options",
    "PageExplanation",
    "QuestionsReport",
    "ServeReport",
    "Site",
    "ToolDescriptor",
    "ToolResult",
  ]);
  expect(typesIn("browser/client-api")).toEqual(expect.arrayContaining(["CallDetail", "ToolResult"]));
  expect(typesIn("mcp/worker")).toEqual(["HandlerOptions"]);
});

test("build and clean", async () => {
  const dir = writeFiles({
    ...SITE,
    "index.html.gz": "stale",
    "llms.txt": "The site's own.",
    "private.html": page("Private", "<p>Not yet.</p>", { head: '<meta name="robots" content="noindex">' }),
  });
  const versions = '[{ "name": "1.0", "path": "/" }]';
  const diagnostic = { code: "string", message: "string", files: ["string"] };
  expect(await printed(dir, "--site=https://example.com/", "--preset=docs", "--versions", versions)).toEqual({
    dir: "string",
    dryRun: "boolean",
    title: "string",
    site: "string",
    preset: "string",
    tools: ["string"],
    pages: [{ file: "string", path: "string", title: "string", twin: "string", version: "string" }],
    leftOut: [{ file: "string", reason: "string" }],
    written: ["string"],
    edited: ["string"],
    removed: [],
    bytes: { twins: "number", llms: "number", data: "number" },
    warnings: [diagnostic],
    notices: [diagnostic],
  });
  expect(await printed("clean", dir)).toEqual({
    dir: "string",
    restored: ["string"],
    removed: ["string"],
    kept: [],
  });
});

test("tools", async () => {
  const { dir } = await builtSite(SITE);
  expect(await printed("tools", dir)).toEqual([
    {
      name: "string",
      title: "string",
      description: "string",
      inputSchema: expect.objectContaining({ type: "string", properties: expect.any(Object) }),
      annotations: expect.objectContaining({ readOnlyHint: "boolean" }),
    },
  ]);
});

test("serve", async () => {
  const { dir } = await builtSite(SITE);
  const server = spawn(process.execPath, [CLI, "serve", dir, "--port=0", "--json"]);
  onTestFinished(() => server.kill());
  const [output] = await once(server.stdout, "data");
  expect(shapeOf(JSON.parse(output))).toEqual({ url: "string", mcpUrl: "string", inspectorUrl: "string" });
});

describeInBrowser("in a browser", () => {
  test("check", async () => {
    const { dir } = await builtSite({ ...SITE, "untagged.html": page("Untagged", "<p>Bare.</p>") });
    writeFiles({ "untagged.html": page("Untagged", "<p>Bare.</p>") }, dir);
    expect(await printed("check", dir)).toEqual({
      location: "string",
      ok: "boolean",
      browser: "string",
      tools: ["string"],
      checked: { pages: "number", calls: "number", urls: "number", files: "number" },
      findings: [
        {
          code: "string",
          severity: "string",
          message: "string",
          fix: "string",
          places: [expect.objectContaining({ at: "string" })],
        },
      ],
    });
  });
});

test("an error", async () => {
  expect(await printed("tools")).toEqual({ error: { code: "string", message: "string" } });
});
