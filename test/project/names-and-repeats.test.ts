import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { BuiltSite } from "../../src/node/sites/member.ts";
import { severalSites } from "../../src/node/sites/several-sites.ts";
import { looseSource } from "../../src/pipeline/source/loose-files.ts";
import { builtSite, page } from "../support/site.ts";

async function searchOf(files, ...others) {
  const dirs = [(await builtSite(files)).dir, ...others];
  const { call } = severalSites(
    dirs.map((dir, at) => Object.assign(new BuiltSite(dir), { name: `source${at}` })),
  );
  return (query, limit) => call("search_documentation", { query, limit });
}

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

test("a result that repeats another gives its place to one that says something new", async () => {
  const text = "The damper sets how much air the kiln draws, and so how fast the kiln heats in the night.";
  const search = await searchOf(
    {
      "index.html": page("Damper", `<p>${text}</p>`),
      "types.html": page("Damper option", `<p>A number. ${text}</p>`),
      "faults.html": page("Damper faults", "<p>If the kiln smokes, then soot has blocked its damper.</p>"),
    },
    fixture("format-2"),
  );
  const said = async (limit) =>
    (await search("kiln damper", limit)).results.map(({ excerpt }) => excerpt.includes(text));
  expect(await said(2)).toEqual([true, false]);
  expect(await said(3)).toEqual([true, false, true]);
});

test.each(["format-1", "format-2"])(
  "a name is absent although a site in %s is searched too",
  async (format) => {
    const files = { "index.html": page("Pots", "<p>A kiln can glow.</p>") };
    const search = await searchOf(files, fixture(format));
    expect((await search("kiln.glow")).unmatched).toEqual(["kiln.glow"]);
    // The older site has both words, and its index does not tell whether they make a name.
    expect((await search("larder.install")).unmatched).toBeUndefined();
  },
);

test("a member that only its owner's code shows is not absent", async () => {
  const code =
    "interface Kiln {\n  shelves?: number;\n}\ninterface Wheel {\n  spin(): void;\n}\nPug { wedge }\nBat { warp }";
  const files = { "index.html": page("Types", `<pre><code>${code}</code></pre>`) };
  const search = await searchOf(files, fixture("format-2"));
  expect((await search("Kiln.shelves")).unmatched).toBeUndefined();
  expect((await search("Pug.wedge")).unmatched).toBeUndefined();
  expect((await search("Pug.warp")).unmatched).toEqual(["Pug.warp"]);
  expect((await search("Kiln.spin")).unmatched).toEqual(["Kiln.spin"]);
});

test("a folder that has only declarations is a source", () => {
  const dir = mkdtempSync(join(tmpdir(), "sitehand-types-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, "kiln.d.ts"), "/** Fires. */ export function fire(): void;");
  expect(looseSource(dir).documents).toEqual([{ file: "kiln.d.ts", format: "declarations" }]);
});
