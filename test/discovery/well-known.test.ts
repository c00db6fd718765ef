import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { build, clean } from "../../src/index.ts";
import { nodesOf, parseGfm } from "../support/markdown.ts";
import { builtSite, page, readFiles, tempDir, writeFiles } from "../support/site.ts";

const SITE = { "index.html": page("Home", "<p>Hi.</p>"), "guide/start.html": page("Start", "<p>Go.</p>") };
const CATALOG = ".well-known/ai-catalog.json";
const ARD = ".well-known/ard.json";
const INDEX = ".well-known/agent-skills/index.json";
const SKILL = ".well-known/agent-skills/acme/SKILL.md";

const digestOf = (text) => `sha256:${createHash("sha256").update(text).digest("hex")}`;

describe.each([
  [{}, "https://anywhere.test/deep/mount/"],
  [{ base: "/docs/" }, "https://anywhere.test/docs/"],
  [{ site: "https://example.com/docs/" }, "https://example.com/docs/"],
])("with %j", (options, root) => {
  test("every link leads from a page to a file of the site", async () => {
    const { read } = await builtSite(SITE, { title: "Acme", ...options });
    const follow = (href, from) => new URL(href, root + from).href.replace(root, "");
    const hrefOf = (rel) => new RegExp(`<link rel="${rel}" href="([^"]+)"`).exec(read("guide/start.html"))[1];
    expect(follow(hrefOf("ard"), "guide/start.html")).toBe(ARD);
    expect(follow(hrefOf("ai-catalog"), "guide/start.html")).toBe(CATALOG);
    expect(read(CATALOG)).toBe(read(ARD));
    expect(JSON.parse(read(ARD)).entries.map(({ url, data }) => follow(url ?? data.url, ARD))).toEqual([
      SKILL,
    ]);
    expect(follow(JSON.parse(read(INDEX)).skills[0].url, INDEX)).toBe(SKILL);
    const links = nodesOf(parseGfm(read(SKILL))).filter(({ type }) => type === "link");
    expect(links.map(({ url }) => follow(url, SKILL))).toEqual(["", "llms.txt", "llms-full.txt"]);
  });
});

test("the catalog and the index have their specifications' shapes", async () => {
  const options = { title: "Acme", site: "https://example.com/", mcpUrl: "https://mcp.example.com/mcp/" };
  const { read } = await builtSite(SITE, options);
  expect(JSON.parse(read(CATALOG))).toMatchObject({
    specVersion: "1.0",
    host: { displayName: "Acme" },
    entries: [
      {
        identifier: "urn:air:example.com:acme:mcp",
        type: "application/mcp-server-card+json",
        url: "https://mcp.example.com/mcp/server-card",
      },
      { identifier: "urn:air:example.com:acme:skill", type: "application/agent-skills+md" },
    ],
  });
  expect(JSON.parse(read(INDEX))).toMatchObject({
    $schema: "https://schemas.agentskills.io/discovery/0.2.0/schema.json",
    skills: [{ name: "acme", type: "skill-md", digest: digestOf(read(SKILL)) }],
  });
  expect(read(SKILL)).toContain(options.mcpUrl);
});

test.each([
  ['A: "b" #c --- <script>[x](y)</script> \\ \uffff', "a-b-c-script-x-y-script"],
  ["Überblick für Café", "uberblick-fur-cafe"],
  ["中文文档", "site"],
  ["Acme v2.10.1 manual", "acme-manual"],
  ["null", "null"],
  [`${"a".repeat(63)} ${"b".repeat(100)}`, "a".repeat(63)],
])("the title %j stays text, and gives a valid name", async (title, name) => {
  const { read } = await builtSite(SITE, { title, description: "d".repeat(2000) });
  const [listed] = JSON.parse(read(INDEX)).skills;
  const [, front, ...body] = read(`.well-known/agent-skills/${name}/SKILL.md`).split("---");
  expect(parseYaml(front)).toEqual({ name, description: listed.description });
  expect(listed.description).toContain(title);
  expect(listed.description.length).toBeLessThanOrEqual(1024);
  const nodes = nodesOf(parseGfm(body.join("---")));
  expect(nodes.filter(({ type, url }) => type === "html" || url === "y")).toEqual([]);
});

test("the skill teaches only what the build offers", async () => {
  const options = { title: "Acme", prefix: "acme", search: false, llms: false, twins: false, inject: false };
  const { read } = await builtSite(SITE, options);
  expect(read(SKILL)).toContain("`acme_get_page(url, find?, offset?, maxChars?)`");
  expect(read(SKILL) + read(CATALOG)).not.toMatch(/search_documentation|llms|a\/b\.md|WebMCP|server-card/);
});

test("discovery: false and clean leave nothing of it", async () => {
  const { dir, read } = await builtSite(SITE);
  await build({ dir, discovery: false });
  expect(existsSync(join(dir, ".well-known"))).toBe(false);
  expect(read("index.html")).not.toContain("ai-catalog");
  await build({ dir });
  await clean({ dir });
  expect(readdirSync(dir).sort()).toEqual(["guide", "index.html"]);
});

test("a renamed site keeps no old skill", async () => {
  const { dir } = await builtSite(SITE, { title: "Old" });
  await build({ dir, title: "Acme" });
  expect(readdirSync(join(dir, ".well-known/agent-skills"))).toEqual(["acme", "index.json"]);
});

test("an edited skill is kept, and listed with its new digest", async () => {
  const { dir, read } = await builtSite(SITE, { title: "Acme" });
  appendFileSync(join(dir, SKILL), "Mind the gap.\n");
  await build({ dir, title: "Acme" });
  expect(read(SKILL)).toContain("Mind the gap.");
  expect(JSON.parse(read(INDEX)).skills[0].digest).toBe(digestOf(read(SKILL)));
});

test("the owner's lists are kept and reported, and no skill is written that neither names", async () => {
  const { dir, report } = await builtSite({
    ...SITE,
    [CATALOG]: "{}",

    [INDEX]: "{}",
  });
  const { ".sitehand": _ledger, ...files } = readFiles(join(dir, ".well-known"));
  expect(files).toEqual({
    "ai-catalog.json": "{}",
    "ard.json": "{}",
    "agent-skills/index.json": "{}",
  });
  expect(report.notices.find(({ code }) => code === "file-kept").files.sort()).toEqual([INDEX, CATALOG]);
});

test.each([
  [CATALOG, ARD],
  [ARD, CATALOG],
])("the owner's %s is not hidden by our %s, and outlives clean", async (own, other) => {
  const text = '{"entries":[]}';
  const { dir, read } = await builtSite({ ...SITE, [own]: text });
  expect(read(other)).toBe(text);
  expect(await build({ dir })).toMatchObject({ written: [] });
  await build({ dir: writeFiles({ [own]: `${text}\n` }, dir) });
  expect(read(other)).toBe(`${text}\n`);
  await clean({ dir });
  expect(Object.keys(readFiles(dir))).toEqual([own, "guide/start.html", "index.html"]);
});

test("nothing is written through a linked .well-known", async () => {
  const [dir, outside] = [writeFiles(SITE), tempDir()];
  symlinkSync(outside, join(dir, ".well-known"));
  await build({ dir });
  expect(readdirSync(outside)).toEqual([]);
});
