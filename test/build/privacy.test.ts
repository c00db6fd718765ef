import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { build, clean } from "../../src/index.ts";
import { FOLDER_PROPERTY } from "../support/folder-properties.ts";
import { builtSite, manyPages, NOINDEX, page, readFiles, writeFiles, writtenText } from "../support/site.ts";

const SITE = { "index.html": page("Home", "<p>Welcome.</p>"), "a/b.html": page("Bees", "<p>Honeycomb.</p>") };
const HIDDEN = { "a/b.html": page("Bees", "<p>Honeycomb.</p>", { head: NOINDEX }) };
/** A site whose `llms.txt` is in parts. */
const LONG = Object.fromEntries(
  Object.entries(manyPages(260)).map(([file, html]) => [
    file,
    html.replace("</head>", `<meta name="description" content="${file} ${"long ".repeat(38)}"></head>`),
  ]),
);
const remove = (dir, ...paths) => paths.map((path) => rmSync(join(dir, path), { recursive: true }));
const compress = (dir, path, extension = ".gz", pack = gzipSync) =>
  writeFiles({ [path + extension]: pack(readFileSync(join(dir, path))) }, dir);

test("whatever is done to a folder, no withdrawn text stays, and clean gives it back", async () => {
  await fc.assert(FOLDER_PROPERTY, { seed: 1, numRuns: 6 });
});

describe("an edited file of ours", () => {
  test("fails the build once it holds a withdrawn page, until that text is taken out", async () => {
    const { dir, read } = await builtSite(SITE);
    for (const file of ["llms.txt", "llms-full.txt"]) appendFileSync(join(dir, file), "\n");
    await build({ dir, strict: true });
    await expect(build({ dir, exclude: "a" })).rejects.toThrow(
      /llms-full\.txt holds text from \/a\/b\.html\.\n.*llms\.txt holds text from \/a\/b\.md\.$/,
    );
    remove(dir, "llms-full.txt");
    await build({
      dir: writeFiles({ "llms.txt": read("llms.txt").replace(/.*Bees.*/, "") }, dir),
      exclude: "a",
    });
    expect(writtenText(dir)).not.toMatch(/Bees|Honeycomb/);
  });

  test("that only names a withdrawn page's title, as the top of a long index does, is named too", async () => {
    const { dir, read } = await builtSite(LONG);
    appendFileSync(join(dir, "llms.txt"), "\n");
    const [, number] = /to “Page (\d+)”/.exec(read("llms.txt"));
    await expect(build({ dir, exclude: `*/p${number}.html` })).rejects.toThrow(
      `llms.txt holds text from the page “Page ${number}”`,
    );
  });

  test.each([
    ["hidden", { twins: false }, (dir) => ({ dir, exclude: "a" }), "/a/b.html"],
    ["deleted", {}, (dir) => remove(dir, "a/b.html") && { dir }, "/a/b.md"],
  ])("without its links is known by the lines of a page that was %s", async (_, options, withdraw, name) => {
    const shared = "<p>This paragraph stands in two pages, and is no secret.</p>";
    const secret = '<p>The queen is kept in <a href="../index.html">the third hive</a> from the gate.</p>';
    const pages = { "index.html": page("Home", shared), "a/b.html": page("Bees", shared + secret) };
    const { dir, read } = await builtSite(pages, options);
    const unlinked = read("llms-full.txt").replace(/^> \[Source.*/gm, "");
    writeFiles({ "llms-full.txt": unlinked }, dir);
    const next = { ...options, ...withdraw(dir) };
    await expect(build(next)).rejects.toThrow(`llms-full.txt holds text from ${name}.`);
    writeFiles({ "llms-full.txt": unlinked.replace(/# Bees.*/s, "") }, dir);
    await build(next);
    expect(writtenText(dir)).not.toContain("queen");
  });

  test("may link to other sites and to the owner's own files", async () => {
    const { dir } = await builtSite({ ...SITE, "terms.pdf": "%PDF", "NOTES.md": "Mine." });
    const links = ["https://example.org/x", "terms.pdf", "NOTES.md", "a/b.html#top", "/elsewhere/"];
    appendFileSync(join(dir, "llms.txt"), links.map((link) => `- [More](${link})\n`).join(""));
    expect((await build({ dir, strict: true })).pages).toHaveLength(2);
  });
});

describe("when the ledger is lost", () => {
  test("its copy still knows the files, and a deleted page's text goes", async () => {
    const { dir } = await builtSite(SITE);
    remove(dir, "sitehand", "a/b.html");
    await build({ dir, strict: true });
    expect(writtenText(dir)).not.toMatch(/Bees|Honeycomb/);
  });

  test("with its copy, every file is known by its text, the parts of a long index too", async () => {
    const { dir } = await builtSite(LONG, { site: "https://old.example/" });
    remove(dir, "sitehand", ".well-known", "s1/p7.html");
    const { message } = await build({ dir, site: "https://new.example/" }).catch((error) => error);
    expect(message).toContain("The page of s1/p7.md is no longer readable");
    expect(message).toContain("llms-full.txt holds text from /s1/p7.html.");
    expect(message).toMatch(/llms-\d\.txt holds text from/);
  });

  test("the owner's own files are not taken for ours", async () => {
    const own = {
      "llms.txt": "# Mine\n\n> By hand.\n\n## Pages\n\n- [Bees](a/b.html)\n",
      "quote.md": "# Quote\n\n> [Source](https://example.org/speech.html)\n",
      "api/posts.json": '[{"title":"Bees","url":"/a/b.html"}]',
    };
    const { dir } = await builtSite({ ...SITE, ...HIDDEN, ...own }, { strict: true });
    expect((await clean({ dir })).kept).toEqual([]);
  });
});

describe("a compressed copy", () => {
  test("of just what we wrote goes with the withdrawn text, and the owner's copies stay", async () => {
    const { dir } = await builtSite(SITE);
    for (const path of ["a/b.md", "index.md", "a/b.html"]) compress(dir, path);
    compress(dir, "llms-full.txt", ".br", brotliCompressSync);
    writeFiles(HIDDEN, dir);
    const before = readFiles(dir);
    const gone = expect.arrayContaining(["a/b.md.gz", "llms-full.txt.br"]);
    expect((await build({ dir, dryRun: true })).removed).toEqual(gone);
    expect(readFiles(dir)).toEqual(before);
    expect((await build({ dir })).removed).toEqual(gone);
    expect(Object.keys(readFiles(dir)).filter((path) => /\.(?:gz|br)$/.test(path))).toEqual([
      "a/b.html.gz",
      "index.md.gz",
    ]);
  });

  test("of an older version is named by every build", async () => {
    const { dir } = await builtSite(SITE);
    compress(dir, "a/b.md");
    await build({ dir: writeFiles({ "a/b.html": page("Bees", "<p>Nectar.</p>") }, dir) });
    writeFiles(HIDDEN, dir);
    for (const _ of [1, 2]) await expect(build({ dir })).rejects.toThrow("a/b.md.gz is no longer readable");
  });

  test("is named by clean, and found by the next build", async () => {
    const { dir } = await builtSite(SITE);
    expect((await clean({ dir: compress(dir, "a/b.md") })).kept).toEqual(["a/b.md.gz"]);
    await expect(build({ dir: writeFiles(HIDDEN, dir) })).rejects.toThrow("a/b.md.gz");
  });

  test("may be in Zstandard", async () => {
    // A frame with one block that is stored as it is.
    const zstd = (bytes) => {
      const block = Buffer.alloc(3);
      block.writeUIntLE((bytes.length << 3) | 1, 0, 3);
      return Buffer.concat([Buffer.from("28b52ffd0038", "hex"), block, bytes]);
    };
    const { dir } = await builtSite(SITE);
    compress(dir, "llms-full.txt", ".zst", zstd);
    expect((await build({ dir })).warnings).toEqual([]);
    await build({ dir: writeFiles(HIDDEN, dir) });
    expect(existsSync(join(dir, "llms-full.txt.zst"))).toBe(false);
  });
});

describe("a site inside the site", () => {
  const NESTED = {
    "index.html": page("Outer", "<p>Welcome.</p>"),
    "docs/index.html": page("Inner", "<p>Manual.</p>"),
    "docs/internal.html": page("Internal", "<p>Payroll.</p>"),
  };
  async function nested() {
    const dir = writeFiles(NESTED);
    await build({ dir: join(dir, "docs"), exclude: "internal.html" });
    return { dir, inner: readFiles(join(dir, "docs")) };
  }

  test("is left alone by build and clean, with a notice", async () => {
    const { dir, inner } = await nested();
    const { pages, notices } = await build({ dir, strict: true });
    expect(pages.map(({ file }) => file)).toEqual(["index.html"]);
    expect(notices.find(({ code }) => code === "inner-site").files).toEqual(["docs/"]);
    expect(writtenText(dir)).not.toContain("Payroll");
    expect(readFiles(join(dir, "docs"))).toEqual(inner);
    expect((await clean({ dir })).innerSites).toEqual(["docs/"]);
    expect(readFiles(join(dir, "docs"))).toEqual(inner);
  });

  test("becomes part of the outer one if the owner says so", async () => {
    const { dir } = await nested();
    await build({ dir, innerSites: "merge" });
    expect(readFiles(dir)).toEqual(readFiles((await builtSite(NESTED)).dir));
  });

  test.each([{}, { site: "https://example.com/docs/" }])(
    "is held to the same rule once it is merged: %j",
    async (options) => {
      const dir = writeFiles(NESTED);
      await build({ dir: join(dir, "docs"), ...options });
      for (const file of ["llms.txt", "llms-full.txt"]) appendFileSync(join(dir, "docs", file), "\n");
      const withdraw = () => build({ dir, innerSites: "merge", exclude: "docs/internal.html" });
      const named = /docs\/llms-full\.txt holds text from \/docs\/internal\.html\.\n.*docs\/llms\.txt holds/;
      await expect(withdraw()).rejects.toThrow(named);
      await build({ dir, innerSites: "merge" });
      await expect(withdraw()).rejects.toThrow(named);
    },
  );

  test("has its files known by their text when its own folder is deleted", async () => {
    const { dir } = await nested();
    remove(dir, "docs/sitehand", "docs/index.html", "docs/index.md", "docs/.well-known");
    await expect(build({ dir })).rejects.toThrow("docs/llms-full.txt holds text from /docs/");
  });

  test("loses the twins that the outer site wrote into it earlier, unless they are its own too", async () => {
    const { dir } = await builtSite(NESTED, { llms: false, title: "One" });
    await build({ dir: join(dir, "docs"), llms: false, title: "One" });
    writeFiles({ "docs/index.html": page("Inner", "<p>Rewritten.</p>") }, dir);
    await build({ dir: join(dir, "docs") });
    const inner = readFiles(join(dir, "docs"));
    await build({ dir });
    expect(readFiles(join(dir, "docs"))).toEqual(inner);

    const other = (await builtSite(NESTED)).dir;
    await build({ dir: join(other, "docs"), twins: false });
    expect((await build({ dir: other })).removed).toContain("docs/internal.md");
  });
});
