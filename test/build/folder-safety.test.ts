import { chmodSync, chownSync, existsSync, readdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { build, clean } from "../../src/index.ts";
import { withLock } from "../../src/pipeline/plumbing/files/lock.ts";
import { sitehand } from "../support/cli.ts";
import { inProcess } from "../support/in-process.ts";
import { builtSite, manyPages, page, readFiles, tempDir, writeFiles } from "../support/site.ts";

const SITE = manyPages(3);
const run = (command, dir, options) =>
  inProcess(`await ${command}({ dir: ${JSON.stringify(dir)} });`, options);

describe("two runs at once", () => {
  test("take turns, so clean still gives the folder back", async () => {
    const site = manyPages(60);
    const dir = writeFiles(site);
    const results = await Promise.all(["One", "Two"].map((title) => sitehand([dir, "--title", title])));
    expect(results.map(({ code }) => code)).toEqual([0, 0]);
    const { written, removed } = await build({ dir, title: "Two", dryRun: true });
    const asOne = await build({ dir, title: "One", dryRun: true });
    expect([
      [written, removed],
      [asOne.written, asOne.removed],
    ]).toContainEqual([[], []]);
    await clean({ dir });
    expect(readFiles(dir)).toEqual(site);
  });

  test("also within one process", async () => {
    const dir = writeFiles(SITE);
    await Promise.all([build({ dir }), clean({ dir }), build({ dir, twins: false })]);
    await clean({ dir });
    expect(readFiles(dir)).toEqual(SITE);
  });

  test("the second gives up in the end, and says why", async () => {
    const lock = join(tempDir(), "lock");
    const second = () => withLock(lock, async () => "ran", 150);
    await expect(withLock(lock, second)).rejects.toThrow(
      /^Another run of sitehand is changing .*; run again/,
    );
    expect(await second()).toBe("ran");
  });

  test("a killed run's lock is taken at once, and another machine's when it is old", async () => {
    const dir = writeFiles(SITE);
    const kill = `() => process.kill(process.pid, "SIGKILL")`;
    await inProcess(`await build({ dir: ${JSON.stringify(dir)}, onProgress: ${kill} });`);
    const lock = join(dir, ".sitehand-lock");
    const take = () => withLock(lock, async () => "ran", 50);
    expect(existsSync(lock)).toBe(true);
    expect(await take()).toBe("ran");
    writeFiles({ ".sitehand-lock": "1073741824 another-machine\n" }, dir);
    await expect(take()).rejects.toThrow("Another run");
    utimesSync(lock, 1, 1);
    expect(await take()).toBe("ran");
  });
});

test("a page keeps its mode, and under root its owner, who also gets the new files", async () => {
  const dir = writeFiles(SITE);
  const accessOf = (path) => (({ uid, gid, mode }) => ({ uid, gid, mode }))(statSync(join(dir, path)));
  if (process.getuid() === 0) for (const path of ["", "index.html"]) chownSync(join(dir, path), 33, 34);
  chmodSync(join(dir, "index.html"), 0o660);
  const before = accessOf("index.html");
  await build({ dir });
  expect(accessOf("index.html")).toEqual(before);
  const added = readdirSync(dir, { recursive: true }).filter((path) => !/^s\d$|\.html$/.test(path));
  expect([...new Set(added.map((path) => accessOf(path).uid))]).toEqual([before.uid]);
  await clean({ dir });
  expect(accessOf("index.html")).toEqual(before);
});

test("on a full disk, clean frees its own files first, and finishes", async () => {
  const site = { ...SITE, "big.html": page("Big", `<p>${"Some text. ".repeat(2000)}</p>`) };
  const { dir } = await builtSite(site);
  // The disk holds just what is in the folder now.
  const patch = `
    const used = () => fs.readdirSync(${JSON.stringify(dir)}, { recursive: true, withFileTypes: true })
      .reduce((sum, each) => sum + (each.isFile() ? fs.statSync(each.parentPath + "/" + each.name).size : 0), 0);
    const size = used(), write = fs.writeFileSync;
    fs.writeFileSync = (file, data, ...rest) => {
      if (used() + data.length > size) throw Object.assign(new Error("full"), { code: "ENOSPC" });
      write(file, data, ...rest);
    }`;
  expect((await run("clean", dir, { patch })).stdout).toBe("");
  expect(readFiles(dir)).toEqual(site);
});

describe("a rename that is refused", () => {
  const refuse = (code, times) => `
    const rename = fs.renameSync;
    let tries = 0;
    fs.renameSync = (from, to) => {
      if (to.endsWith("p1.html") && tries++ < ${times})
        throw Object.assign(new Error("refused"), { code: "${code}", syscall: "rename" });
      rename(from, to);
    }`;

  test.each(["EPERM", "EBUSY"])("for a moment, with %s, is tried again", async (code) => {
    const dir = writeFiles(SITE);
    expect((await run("build", dir, { patch: refuse(code, 50) })).stdout).toBe("");
    expect(readFiles(dir)).toEqual(readFiles((await builtSite(SITE)).dir));
  });

  test("for good names the file and the likely cause", async () => {
    const { stdout } = await run("build", writeFiles(SITE), { patch: refuse("EPERM", Infinity) });
    expect(stdout).toMatch(/^Could not write .*p1\.html: another program keeps it open/);
  });
});

describe("a project's root", () => {
  const PROJECT = {
    "package.json": "{}",
    "src/layout.html": page("{{ title }}", ""),
    "dist/index.html": SITE["index.html"],
  };

  test("gets a warning that names the output folder, before anything is written", async () => {
    const dir = writeFiles(PROJECT);
    await expect(build({ dir, strict: true })).rejects.toThrow(
      `Run sitehand on ${join(dir, "dist")} instead`,
    );
    const seen = [];
    await build({ dir, onWarning: ({ code }) => seen.push([code, existsSync(join(dir, "sitehand"))]) });
    expect(seen).toEqual([["project-root", false]]);
  });

  test.each([
    [{ ".git/HEAD": "", "_site/index.html": SITE["index.html"] }, ["_site/"]],
    [{ "mkdocs.yml": "", "site/a/index.html": SITE["index.html"] }, ["site/"]],
    [{ ".git/HEAD": "", "build/index.html": page("How to build", "<p>Run make.</p>") }, undefined],
    [{ "package.json": "{}", "dist/main.js": "" }, undefined],
  ])("is told from a published site: %#", async (files, named) => {
    const { warnings } = await build({ dir: writeFiles({ ...SITE, ...files }), dryRun: true });
    expect(warnings.find(({ code }) => code === "project-root")?.files).toEqual(named);
  });
});
