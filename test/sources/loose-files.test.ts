// Folders and single files that are only read, as `--mirror` and `sitehand mirror` take them.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { build, openSite } from "../../src/index.ts";
import { mirrorPath } from "../../src/node/mirror/mirror-path.ts";
import { sitehand } from "../support/cli.ts";
import { builtSite, page, readFiles, tempDir, writeFiles } from "../support/site.ts";

async function mirrored(path) {
  const dir = tempDir();
  const report = await mirrorPath({ path, dir, options: { preset: "docs" }, onProgress() {} });
  const { call } = await openSite(dir);
  return {
    dir,
    report,
    call,
    first: async (query) => (await call("search_documentation", { query })).results[0]?.url,
    text: async (url) => (await call("get_page", { url })).content,
    listed: async () => (await call("list_pages", {})).pages.map(({ url, title }) => `${url} ${title}`),
  };
}

const KILN = {
  "README.md":
    "# Kiln\n\nFires clay.\n\n- [Wedging](guide/wedging.md)\n- [Glazes](guide/glazes)\n- [API](api/)\n",
  "guide/glazes.mdx":
    '---\ntitle: Glazes\n---\nimport Tip from "./tip";\n\n## Celadon\n\n<Tip>Iron makes it green.</Tip>\n\nFirst [wedge](/docs/guide/wedging#spiral).\n',
  "guide/wedging.md": "# Wedging\n\n## Spiral\n\nPush out the bubbles.\n",
  "api/README.md": "Call `fire()` to reach cone ten.\n",
  "later.md": "---\ndraft: true\n---\n# Raku\n\nquokkasecret\n",
};

describe("a folder of Markdown and MDX", () => {
  test("gives titled pages in the order of its README, and is left as it is", async () => {
    const source = writeFiles(KILN);
    const { listed, first, report } = await mirrored(source);
    expect(await listed()).toEqual([
      "/README.md Kiln",
      "/guide/wedging.md Wedging",
      "/guide/glazes.mdx Glazes",
      "/api/README.md README",
    ]);
    expect(await first("iron green")).toBe("/guide/glazes.mdx#celadon");
    expect(report).toMatchObject({
      title: "Kiln",
      leftOut: [{ file: "later.md", reason: "draft" }],
      warnings: [],
    });
    expect(readFiles(source, "utf8")).toEqual(KILN);
  });

  test("has links that get_page reads, however their author wrote them", async () => {
    const { text } = await mirrored(writeFiles(KILN));
    expect(await text("/README.md")).toContain("[Glazes](/guide/glazes.mdx)\n- [API](/api/README.md)");
    expect(await text("/guide/glazes.mdx")).toContain("[wedge](/guide/wedging.md#spiral)");
    expect(await text("/guide/wedging.md#spiral")).toBe("## Spiral\n\nPush out the bubbles.");
  });

  test("has links to the addresses that a generator would give its files", async () => {
    const links = {
      "./firing": "/01-start/02-firing.mdx",
      "../firing/": "/01-start/02-firing.mdx",
      "/docs/glazes/ash-glaze#mix": "/02-glazes/Ash%20Glaze.md#mix",
      "/glazes/": "/02-glazes/_index.md",
      "/docs/shino": "/02-glazes/white.md",
      "../glazes/black": "/02-glazes/tenmoku.md",
      "/tools": "/%28extra%29/tools.md",
      "/blog/firing": "/blog/firing",
    };
    const { text } = await mirrored(
      writeFiles({
        "01-start/01-clay.md": Object.keys(links)
          .map((href) => `See [it](${href}).`)
          .join("\n\n"),
        "01-start/02-firing.mdx": "Fire it.",
        "02-glazes/_index.md": "Dip it.",
        "02-glazes/Ash Glaze.md": "## Mix\n\nSieve it.",
        "02-glazes/white.md": "---\nslug: /shino\n---\nIt crawls.",
        "02-glazes/tenmoku.md": "---\nid: black\n---\nIt rusts.",
        "(extra)/tools.md": "A rib.",
      }),
    );
    const written = [...(await text("/01-start/01-clay.md")).matchAll(/\[it\]\((.*)\)/g)];
    expect(written.map(([, href]) => href)).toEqual(Object.values(links));
  });

  test("has the Markdown of its project that it links to symbolically, and names the other links", async () => {
    const project = writeFiles({
      "README.md": "# Kiln\n\nFires.",
      ".env": "quokkasecret",
      "docs/a.md": "Ash.",
    });
    symlinkSync("../README.md", join(project, "docs/index.md"));
    symlinkSync("../.env", join(project, "docs/b.md"));
    symlinkSync(join(writeFiles({ "c.md": "quokkasecret" }), "c.md"), join(project, "docs/c.md"));
    const { listed, report } = await mirrored(join(project, "docs"));
    expect(await listed()).toEqual(["/index.md Kiln", "/a.md a"]);
    expect(report.warnings.flatMap(({ files }) => files)).toEqual(["b.md", "c.md"]);
  });

  test("whose files open with the project's name has titles of their own", async () => {
    const banner = '<h1 align="center">Kiln</h1>\n\n';
    const { listed, report } = await mirrored(
      writeFiles({
        "a.md": `${banner}## Ash\n\nSieve it.\n\n### Wood\n\nOak.`,
        "Bisque.md": `${banner}## Loading\n\nStack.\n\n## Firing\n\nSlowly.`,
        "c.md": `${banner}## Cones\n\nThey bend.`,
      }),
    );
    expect(await listed()).toEqual(["/Bisque.md Bisque", "/a.md Ash", "/c.md Cones"]);
    expect(report).toMatchObject({ title: "Kiln", warnings: [] });
  });

  test("whose files share no name is called after its project's folder", async () => {
    const dir = writeFiles({
      "kiln/docs/a.md": "# Ash\n\nSieve it.",
      "kiln/docs/b.md": "# Bisque\n\nStack it.",
    });
    expect((await mirrored(join(dir, "kiln/docs"))).report.title).toBe("kiln");
  });

  test("may be mixed with HTML, whose own Markdown is no second page", async () => {
    const files = { "a.html": page("A", "<p>Slip.</p>"), "a.md": "# A\n\nSlip.", "b.md": "# B\n\nGrog." };
    expect(await (await mirrored(writeFiles(files))).listed()).toEqual(["/a.html A", "/b.md B"]);
  });

  test("is read again by the command when a file has changed", async () => {
    const source = writeFiles(KILN);
    const ask = async (query) => {
      const { stdout } = await sitehand([
        "call",
        "--mirror",
        source,
        "search_documentation",
        JSON.stringify({ query }),
      ]);
      return JSON.parse(stdout).results.map(({ title }) => title);
    };
    expect(await ask("saggar")).toEqual([]);
    writeFiles({ "saggar.md": "# Saggar firing\n\nPack the pot in a saggar." }, source);
    expect(await ask("saggar")).toEqual(["Saggar firing"]);
  });

  test("goes into a folder of the user's with the mirror command, which build then points back to", async () => {
    const [source, dir] = [writeFiles(KILN), tempDir()];
    expect((await sitehand(["mirror", source, dir])).stdout).toContain("Kiln: agents can read 4 pages.");
    await expect(build({ dir })).rejects.toThrow(/is a mirror of .*run "sitehand mirror"/);
  });
});

describe("a single file", () => {
  test("is read without its neighbours, or their rules", async () => {
    const dir = writeFiles({ ...KILN, "robots.txt": "User-agent: *\nDisallow: /README.md" });
    expect(await (await mirrored(join(dir, "README.md"))).listed()).toEqual(["/README.md Kiln"]);
  });

  const SITE = {
    "index.html": page("Kiln", '<p>See <a href="guide/cones.html#ten">cones</a>.</p>'),
    "guide/cones.html": page(
      "Cones",
      '<h2 id="ten">Ten</h2><p>It bends at 1285 degrees. Go <a href="../">home</a>.</p>',
    ),
  };

  test("llms-full.txt may have been saved under its project's name", async () => {
    const dir = writeFiles({ "kiln-llms-full.txt": (await builtSite(SITE)).read("llms-full.txt") });
    const { listed } = await mirrored(join(dir, "kiln-llms-full.txt"));
    expect(await listed()).toEqual(["/ Kiln", "/guide/cones.html Cones"]);
  });

  test.each([undefined, "https://example.com/docs/"])(
    "llms-full.txt is cut into its pages, each at its own address (%s)",
    async (site) => {
      const { dir } = await builtSite(SITE, { site });
      const { listed, first, text, report } = await mirrored(join(dir, "llms-full.txt"));
      const [root, mount] = site ? [site, "/docs/"] : ["/", "/"];
      expect(await listed()).toEqual([`${root} Kiln`, `${root}guide/cones.html Cones`]);
      expect(report.title).toBe("Kiln");
      expect(await first("bends")).toBe(`${root}guide/cones.html#ten`);
      expect(await text(root)).toContain(`[cones](${mount}guide/cones.html#ten)`);
      expect(await text(`${root}guide/cones.html#ten`)).toContain(`[home](${mount})`);
    },
  );

  test("the pages of an llms-full.txt that gives no addresses are routes of the file", async () => {
    const dir = writeFiles({
      "llms-full.txt":
        "# Wheel\n\n## Centring\n\nBrace the elbow.\n\n# Wheel\n\nSee [above](#trim).\n\n## Trim\n\nCut the foot.\n",
    });
    const { first, text } = await mirrored(join(dir, "llms-full.txt"));
    expect(await first("elbow")).toBe("/llms-full.txt#/wheel#centring");
    expect(await text("/llms-full.txt#/wheel-2")).toContain("[above](/llms-full.txt#/wheel-2#trim)");
    expect(await text("/llms-full.txt#/wheel-2#trim")).toBe("## Trim\n\nCut the foot.");
  });

  test("llms.txt gives the pages that it lists", async () => {
    const { dir } = await builtSite(SITE, { site: "https://example.com/docs/" });
    const { first, report } = await mirrored(join(dir, "llms.txt"));
    expect(report.pages.map(({ file }) => file).sort()).toEqual(["guide/cones.md", "index.md", "llms.txt"]);
    expect(report.unlisted.map(({ file }) => file)).toEqual(["llms.txt"]);
    expect(await first("degrees")).toMatch(/^\/guide\/cones\.md/);
  });

  test("an OpenAPI description is read with the files that it refers to", async () => {
    const dir = writeFiles({
      "api.yaml": [
        "openapi: 3.0.3",
        "info: { title: Kiln API, version: '1' }",
        "paths:",
        "  /firings:",
        "    $ref: paths/firings.yaml",
      ].join("\n"),
      "paths/firings.yaml": "post: { summary: Start a firing, responses: { '204': { description: Lit. } } }",
    });
    const { first, report } = await mirrored(join(dir, "api.yaml"));
    expect(report.warnings).toEqual([]);
    expect(await first("start a firing")).toMatch(/^\/api\.yaml#./);
  });
});

test.each([
  [
    "",
    { "a.png": "x", "b.png": "y", "c.zip": "z" },
    /It has 2 \.png files, 1 \.zip file\. sitehand reads HTML/,
  ],
  ["a.md", { "a.md": "\n" }, /It has 1 \.md file\. Pages that were left out: 1 empty/],
  ["a.md", { "a.md": "---\ndraft: true\n---\nSoon." }, /1 draft/],
  ["a.pdf", { "a.pdf": "no PDF" }, /a\.pdf could not be read/],
  ["a.json", { "a.json": '{"name":"kiln"}' }, /a\.json could not be read/],
  ["llms.txt", { "llms.txt": "# K\n\n- [A](https://example.com/a.md)\n" }, /give the list's URL/],
])("a source without text is an error that says what is there (%s %j)", async (file, files, message) => {
  await expect(mirrored(join(writeFiles(files), file))).rejects.toThrow(message);
});
