import { chmodSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { build, clean } from "../../src/index.ts";
import { sitehand } from "../support/cli.ts";
import { builtSite, DRAFT, manyPages, page, readFiles, writeFiles, writtenText } from "../support/site.ts";

const SITE = manyPages(40);

test("the bytes are the same in any folder, time zone and locale, with any number of threads", async () => {
  const expected = readFiles((await builtSite(SITE, { threads: 1 })).dir);
  const dir = writeFiles(SITE);
  const env = { ...process.env, TZ: "Pacific/Kiritimati", LC_ALL: "tr_TR.UTF-8" };
  expect((await sitehand([".", "--threads", "3"], { cwd: dir, env })).code).toBe(0);
  expect(readFiles(dir)).toEqual(expected);
});

test("a second run touches no file", async () => {
  const { dir } = await builtSite(SITE);
  const stamps = () => Object.keys(readFiles(dir)).map((path) => [path, statSync(join(dir, path)).mtimeMs]);
  const before = stamps();
  expect(await build({ dir })).toMatchObject({ written: [], edited: [], removed: [] });
  expect(stamps()).toEqual(before);
});

test("after pages change, go or become drafts, the folder is as if built afresh", async () => {
  const gone = { "gone.html": page("Gone", "<p>Dodo.</p>"), "shy/index.html": page("Shy", "<p>Okapi.</p>") };
  const { dir } = await builtSite({ ...SITE, ...gone });
  const changes = {
    "shy/index.html": page("Shy", "<p>Okapi.</p>", { head: DRAFT }),
    "new.html": page("New", ""),
  };
  rmSync(join(dir, "gone.html"));
  await build({ dir: writeFiles(changes, dir) });
  expect(readFiles(dir)).toEqual(readFiles((await builtSite({ ...SITE, ...changes })).dir));
  expect(writtenText(dir)).not.toMatch(/dodo|okapi|gone|shy/i);
});

test.each([
  { twins: false },
  { llms: false },
  { discovery: false },
  { inject: false },
  { search: false },
  { base: "/x/" },
])("a run with %j leaves nothing of a run without it", async (options) => {
  const site = manyPages(3);
  const { dir } = await builtSite(site);
  await build({ dir, ...options });
  const fresh = await builtSite(site, options);
  expect(readFiles(dir)).toEqual(readFiles(fresh.dir));
  expect(readdirSync(dir, { recursive: true }).sort()).toEqual(
    readdirSync(fresh.dir, { recursive: true }).sort(),
  );
});

test.each(["index.html", "s1/p1.html"])("editing %s changes no other page", async (file) => {
  const { dir, read } = await builtSite(SITE);
  const before = readFiles(dir);
  await build({
    dir: writeFiles(
      { [file]: read(file).replace("</main>", '<h2 id="n">New</h2><p>Words.</p></main>') },
      dir,
    ),
  });
  const after = readFiles(dir);
  expect(Object.keys(SITE).filter((path) => after[path] !== before[path])).toEqual([file]);
});

test("a page keeps its permissions", async () => {
  const dir = writeFiles(manyPages(1));
  chmodSync(join(dir, "index.html"), 0o440);
  for (const run of [build, clean]) {
    await run({ dir });
    expect(statSync(join(dir, "index.html")).mode & 0o777).toBe(0o440);
  }
});

test("build then clean is the identity", async () => {
  const path = fc
    .tuple(
      fc.constantFrom("", "a/", "é b/", ".well-known/", "api/"),
      fc.constantFrom(
        "index.html",
        "a.html",
        "a.htm",
        "a.md",
        "a.html.md",
        "llms.txt",
        "100% #1?.HTML",
        "404.html",
      ),
    )
    .map((parts) => parts.join(""));
  const content = fc.oneof(
    fc.uint8Array(),
    fc
      .tuple(fc.string(), fc.constantFrom("", DRAFT, '<base href="/">'))
      .map(([text, head]) => page(text, text, { head })),
    fc.constantFrom(
      "<p>bare",
      "\ufeff<TITLE>x</TITLE>\r\ny",
      '<meta http-equiv="refresh" content="0;url=/">',
    ),
  );
  const options = fc.record(
    { twins: fc.boolean(), llms: fc.boolean(), base: fc.constant("/b/") },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.asyncProperty(
      fc.dictionary(path, content),
      fc.array(options, { minLength: 1, maxLength: 2 }),
      async (files, runs) => {
        const dir = writeFiles({ "page.html": page("Page", ""), ...files });
        const snapshot = () => [readFiles(dir), readdirSync(dir, { recursive: true }).sort()];
        const before = snapshot();
        for (const run of runs) await build({ dir, ...run });
        await clean({ dir });
        expect(snapshot()).toEqual(before);
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});
