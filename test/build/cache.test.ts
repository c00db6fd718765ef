import { existsSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { build, clean } from "../../src/index.ts";
import { extractPage } from "../../src/pipeline/extract/html-page.ts";
import { sitehand } from "../support/cli.ts";
import { manyPages, page, readFiles, tempDir, writeFiles } from "../support/site.ts";

vi.mock("../../src/pipeline/extract/html-page.ts", { spy: true });
vi.mock("node:zlib", async (original) => {
  const zlib = await original();
  return { ...zlib, deflateSync: vi.fn(zlib.deflateSync) };
});

let cache;
const useCache = (folder) => {
  cache = join(folder, "pages");
  vi.stubEnv("SITEHAND_CACHE", folder);
};
const cacheFiles = () => (existsSync(cache) ? readdirSync(cache).map((name) => join(cache, name)) : []);
beforeEach(() => useCache(tempDir()));
afterEach(() => vi.unstubAllEnvs());

/** Builds, and gives the files that were parsed for it. */
async function filesRead(dir, options = {}) {
  vi.mocked(extractPage).mockClear();
  await build({ dir, threads: 1, ...options });
  return vi.mocked(extractPage).mock.calls.map(([, file]) => file);
}

test("only what changed is read again: in place, generated anew, or in another folder", async () => {
  const files = manyPages(3);
  const dir = writeFiles(files);
  expect(await filesRead(dir)).toHaveLength(4);
  expect(await filesRead(dir)).toEqual([]);
  const edited = { ...files, "s1/p1.html": page("Page 1", "<p>New words.</p>") };
  expect(await filesRead(writeFiles(edited, dir))).toEqual(["s1/p1.html"]);
  expect(await filesRead(writeFiles(edited))).toEqual([]);
  expect(await filesRead(dir, { ignore: "h2" })).toHaveLength(4);
  expect(await filesRead(dir, { ignore: "h2", cache: false })).toHaveLength(4);
});

test("only the data that changed is compressed again", async () => {
  const compressions = async (files) => {
    vi.mocked(deflateSync).mockClear();
    await build({ dir: writeFiles(files), threads: 1 });
    return vi.mocked(deflateSync).mock.calls.length;
  };
  const files = manyPages(3);
  const all = await compressions(files);
  expect(await compressions(files)).toBe(0);
  const changed = await compressions({ ...files, "s1/p1.html": page("Page 1", "<p>New words.</p>") });
  expect(changed).toBeGreaterThan(0);
  expect(changed).toBeLessThan(all);
});

test("a build that stops at a warning keeps the pages that it read", async () => {
  const dir = writeFiles(manyPages(3));
  await expect(build({ dir, content: "#missing", strict: true })).rejects.toThrow("strict");
  expect(await filesRead(dir, { content: "#missing" })).toEqual([]);
});

test("a dry run and `cache: false` write nothing, and `clean` drops the site's entries alone", async () => {
  const [dir, other] = [writeFiles(manyPages(1)), writeFiles(manyPages(2))];
  await build({ dir, dryRun: true });
  await build({ dir, cache: false });
  expect(cacheFiles()).toEqual([]);
  await build({ dir: other });
  const others = cacheFiles();
  await build({ dir });
  expect(cacheFiles()).toHaveLength(2);
  await clean({ dir });
  expect(cacheFiles()).toEqual(others);
});

test("it is its owner's alone, keeps no deleted page, and is never put inside the site", async () => {
  const dir = writeFiles({ ...manyPages(1), "a.html": page("A", "<p>walrus</p>") });
  await build({ dir });
  await build({ dir: writeFiles({ "a.html": page("A", "<p>seal</p>") }, dir) });
  expect(readFileSync(cacheFiles()[0], "latin1")).not.toContain("walrus");
  if (process.platform !== "win32")
    expect([cache, ...cacheFiles()].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);
  useCache(join(dir, "cache"));
  await build({ dir });
  expect(cacheFiles()).toEqual([]);
});

test("it keeps the 50 sites that were built last, and leaves other files alone", async () => {
  const names = Array.from({ length: 60 }, (_, number) => String(number).padStart(32, "0"));
  writeFiles(Object.fromEntries([...names, "notes.txt"].map((name) => [name, "old"])), cache);
  const dir = writeFiles(manyPages(1));
  await build({ dir });
  expect(cacheFiles()).toHaveLength(51);
  expect(cacheFiles()).toContain(join(cache, "notes.txt"));
  expect(await filesRead(dir)).toEqual([]);
});

test("builds that share it at the same time come out right", async () => {
  const dirs = [0, 1, 2].map(() => writeFiles(manyPages(20)));
  await build({ dir: dirs[0], cache: false });
  await Promise.all(dirs.slice(1).map((dir) => sitehand([dir, "--threads", "2"])));
  for (const dir of dirs.slice(1)) expect(readFiles(dir)).toEqual(readFiles(dirs[0]));
});

test("the output is the same whatever state the cache is in", async () => {
  const states = {
    warm() {},
    cold: () => useCache(tempDir()),
    unwritable: () => useCache(join(writeFiles({ file: "" }), "file")),
    truncated: (share) =>
      cacheFiles().map((path) => truncateSync(path, Math.floor(statSync(path).size * share))),
    damaged: (share) =>
      cacheFiles().map((path) => {
        const bytes = readFileSync(path);
        bytes[Math.floor(bytes.length * share)] ^= 1;
        return writeFileSync(path, bytes);
      }),
  };
  const step = fc.record({
    state: fc.constantFrom("warm", "damaged", ...Object.keys(states)),
    share: fc.nat(999).map((thousandths) => thousandths / 1000),
    bodies: fc.array(
      fc.constantFrom("<p>ant</p>", "<h2 id=b>bee</h2><p>é 蜂</p>", '<a href="0.html">cat</a>'),
      {
        minLength: 2,
        maxLength: 3,
      },
    ),
    options: fc.constantFrom({}, {}, { ignore: "h2" }, { content: "p" }, { lang: "de" }),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 4 }), async (steps) => {
    useCache(tempDir());
    for (const { state, share, bodies, options } of steps) {
      states[state](share);
      const files = Object.fromEntries(
        bodies.map((body, n) => [`${n}.html`, page(`P${n}`, body, { lang: "" })]),
      );
      const [cached, plain] = [writeFiles(files), writeFiles(files)];
      await build({ dir: cached, ...options });
      await build({ dir: plain, ...options, cache: false });
      expect(readFiles(cached)).toEqual(readFiles(plain));
    }
  });
  await fc.assert(property, { seed: 10, numRuns: 12 });
});
