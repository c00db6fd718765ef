import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { build, clean } from "../../src/index.ts";
import { builtSite, DRAFT, page, readFiles, tempDir, writeFiles, writtenText } from "../support/site.ts";

const SITE = { "index.html": page("Home", "<p>Welcome.</p>"), "a/b.html": page("Bees", "<p>Honeycomb.</p>") };
const WITHDRAWN = { "a/b.html": page("Bees", "<p>Honeycomb.</p>", { head: DRAFT }) };
const codesOf = ({ notices }) => notices.map(({ code }) => code);

describe("the owner's files", () => {
  test("a taken twin name gives way to the page's full name", async () => {
    const { read, call, report, dir } = await builtSite({ ...SITE, "a/b.md": "mine" });
    expect(read("a/b.md")).toBe("mine");
    expect(read("a/b.html")).toContain('href="b.html.md"');
    expect(read("llms.txt")).toContain("(a/b.html.md)");
    expect(await call("get_page", { url: "/a/b.html.md" })).toMatchObject({ markdownUrl: "/a/b.html.md" });
    expect(codesOf(report)).toContain("twin-name-taken");
    await clean({ dir });
    expect(readFiles(dir)).toEqual({ ...SITE, "a/b.md": "mine" });
  });

  test("with both names taken, the page is read from data", async () => {
    const { call, read } = await builtSite({ ...SITE, "a/b.md": "mine", "a/b.html.md/x": "a folder" });
    const reply = await call("get_page", { url: "/a/b.html" });
    expect(reply.content).toContain("Honeycomb.");
    expect(reply).not.toHaveProperty("markdownUrl");
    expect(read("a/b.html")).not.toContain("text/markdown");
  });

  test("site-wide files are kept with a notice, which strict lets pass", async () => {
    const own = { "llms.txt": "mine", "llms-full.txt": "mine too", ".nojekyll": "" };
    const { dir, report, search, call } = await builtSite({ ...SITE, ...own }, { strict: true });
    expect(report.notices.find(({ code }) => code === "file-kept").files).toEqual([
      "llms.txt",
      "llms-full.txt",
    ]);
    expect(await search("honeycomb")).toEqual(["/a/b.html"]);
    expect(await call("get_site_info")).toMatchObject({ llms: "/llms.txt" });
    await clean({ dir });
    expect(readFiles(dir)).toEqual({ ...SITE, ...own });
  });

  test.each([
    { "sitehand/index.html": page("Mine", "") },
    { sitehand: "a file" },
    { "sitehand/manifest.json": "{}" },
  ])("a foreign sitehand folder stops build and clean before they write: %j", async (foreign) => {
    const dir = writeFiles({ ...SITE, ...foreign });
    await expect(build({ dir })).rejects.toThrow(/sitehand was not written by sitehand.*move or rename it/);
    await expect(clean({ dir })).rejects.toThrow("was not written by sitehand");
    expect(readFiles(dir)).toEqual({ ...SITE, ...foreign });
  });

  test("folders that were the owner's stay, even empty ones", async () => {
    const dir = writeFiles(SITE);
    mkdirSync(join(dir, ".well-known"));
    await build({ dir });
    await clean({ dir });
    expect(readdirSync(dir).sort()).toEqual([".well-known", "a", "index.html"]);
  });
});

describe("our files, once edited", () => {
  test("are neither replaced nor removed", async () => {
    const { dir, read } = await builtSite(SITE);
    for (const file of ["a/b.md", "llms.txt"]) appendFileSync(join(dir, file), "My note.");
    await build({ dir });
    expect(read("a/b.html.md")).toContain("Honeycomb.");
    expect((await clean({ dir })).kept.sort()).toEqual(["a/b.md", "llms.txt"]);
    for (const file of ["a/b.md", "llms.txt"]) expect(read(file)).toMatch(/My note\.$/);
  });

  test.each([
    ["became a draft", (dir) => writeFiles(WITHDRAWN, dir)],
    ["was deleted", (dir) => rmSync(join(dir, "a/b.html"))],
  ])("fail the build by name if the page %s", async (_, withdraw) => {
    const { dir } = await builtSite(SITE);
    appendFileSync(join(dir, "a/b.md"), "My note.");
    withdraw(dir);
    const before = readFiles(dir);
    await expect(build({ dir })).rejects.toThrow("a/b.md is no longer readable");
    expect(readFiles(dir)).toEqual(before);
  });

  test("are replaced inside our own folder", async () => {
    const { dir } = await builtSite(SITE);
    const built = readFiles(dir);
    const data = Object.keys(built).find((path) => path.endsWith(".bin"));
    writeFiles({ "sitehand/loader.js": "x", [data]: "x", "sitehand/stray/x": "x" }, dir);
    await build({ dir });
    expect(readFiles(dir)).toEqual(built);
  });

  test("line ends that git changed are no edit", async () => {
    const { dir, call } = await builtSite(SITE);
    const built = readFiles(dir);
    for (const [path, text] of Object.entries(readFiles(dir, "utf8")))
      if (/\.(?:md|txt)$/.test(path)) writeFiles({ [path]: text.replaceAll("\n", "\r\n") }, dir);
    expect((await call("get_page", { url: "/a/b" })).content).toContain("Honeycomb.");
    await build({ dir });
    expect(readFiles(dir)).toEqual(built);
  });
});

describe("a folder that changes under us", () => {
  test("a copy of a built site is as much ours as the original", async () => {
    const copy = tempDir();
    cpSync((await builtSite(SITE)).dir, copy, { recursive: true });
    expect(await build({ dir: copy })).toMatchObject({ written: [], edited: [], removed: [] });
    await clean({ dir: copy });
    expect(readFiles(copy)).toEqual(SITE);
  });

  test("a generator writes its pages again among our files", async () => {
    const { dir } = await builtSite(SITE);
    const next = { ...SITE, "a/b.html": page("Bees", "<p>Nectar.</p>") };
    await build({ dir: writeFiles(next, dir) });
    expect(readFiles(dir)).toEqual(readFiles((await builtSite(next)).dir));
  });

  test("a generator empties the folder of all but hidden files", async () => {
    const { dir } = await builtSite(SITE, { title: "Old name" });
    for (const name of readdirSync(dir))
      if (!name.startsWith(".")) rmSync(join(dir, name), { recursive: true });
    await build({ dir: writeFiles(SITE, dir), title: "New name" });
    expect(readFiles(dir)).toEqual(readFiles((await builtSite(SITE, { title: "New name" })).dir));
    await clean({ dir });
    expect(readdirSync(dir).sort()).toEqual(["a", "index.html"]);
  });

  test.each(["sitehand", "sitehand/ledger.txt"])(
    "without %s, a build knows its files again",
    async (lost) => {
      const { dir } = await builtSite(SITE);
      const built = readFiles(dir);
      rmSync(join(dir, lost), { recursive: true });
      await build({ dir });
      expect(readFiles(dir)).toEqual(built);
    },
  );

  test("without the ledger and its copy, the twin of a withdrawn page is still noticed", async () => {
    const { dir } = await builtSite(SITE, { discovery: false });
    rmSync(join(dir, "sitehand"), { recursive: true });
    await expect(build({ dir: writeFiles(WITHDRAWN, dir) })).rejects.toThrow("a/b.md is no longer readable");
    expect((await clean({ dir })).kept).toContain("a/b.md");
  });
});

describe("symbolic links", () => {
  const OUTSIDE = { "page.html": page("Outside", "<p>Elsewhere.</p>"), "notes.md": "notes" };

  test.each([
    ["linked.html", "page.html"],
    ["linked", "."],
    ["index.md", "notes.md"],
    ["llms.txt", "notes.md"],
    ["llms-full.txt", "dangling"],
    [".nojekyll", "dangling"],
    [".well-known", "."],
  ])("%s leads no write to %s", async (name, target) => {
    const [outside, dir] = [writeFiles(OUTSIDE), writeFiles(SITE)];
    symlinkSync(join(outside, target), join(dir, name));
    await build({ dir });
    expect(readFiles(outside)).toEqual(OUTSIDE);
    await clean({ dir });
    expect(readFiles(outside)).toEqual(OUTSIDE);
    expect(readdirSync(dir).sort()).toEqual([name, "a", "index.html"].sort());
  });

  test("our own folder may not be one", async () => {
    const [outside, dir] = [tempDir(), writeFiles(SITE)];
    symlinkSync(outside, join(dir, "sitehand"));
    await expect(build({ dir })).rejects.toThrow("was not written by sitehand");
    expect(readdirSync(outside)).toEqual([]);
  });

  test("one put in place of a file or folder of ours is not followed", async () => {
    const { dir } = await builtSite(SITE);
    const outside = tempDir();
    const data = "sitehand/data";
    [data, "sitehand/ledger.txt", "a"].forEach((path, index) => {
      renameSync(join(dir, path), join(outside, `${index}`));
      symlinkSync(join(outside, `${index}`), join(dir, path));
    });
    const before = readFiles(outside);
    await build({ dir });
    await clean({ dir });
    expect(readFiles(outside)).toEqual(before);
  });

  test("a damaged ledger leads no removal out of the site", async () => {
    const outside = writeFiles({ "site/index.html": SITE["index.html"] });
    const dir = join(outside, "site");
    await build({ dir });
    cpSync(join(dir, "index.md"), join(outside, "index.md"));
    const ledger = readFiles(dir)["sitehand/ledger.txt"].replace(" index.md ", " ../index.md ");
    await clean({ dir: writeFiles({ "sitehand/ledger.txt": ledger }, dir) });
    expect(existsSync(join(outside, "index.md"))).toBe(true);
  });

  test("the site's folder itself may be one", async () => {
    const [dir, link] = [writeFiles(SITE), join(tempDir(), "site")];
    symlinkSync(dir, link);
    await build({ dir: link });
    expect(writtenText(dir)).toContain("Honeycomb");
  });
});
