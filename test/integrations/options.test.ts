import { expect, test } from "vitest";
import { optionsFor } from "../../src/integrations/shared/options.ts";
import { withPageFacts } from "../../src/integrations/shared/page-facts.ts";
import { run } from "../../src/integrations/shared/run.ts";
import { globMatcher } from "../../src/pipeline/options/globs.ts";
import { page, tempDir, writeFiles } from "../support/site.ts";

const generator = (config = {}) => ({
  root: writeFiles({ "sitehand.config.json": JSON.stringify(config) }),
  dir: "out",
  site: "https://generator.example",
  base: "/manual/",
  title: "Generator",
});

test("the integration wins over the file, which wins over the generator", async () => {
  const facts = generator({ title: "File", prefix: "file" });
  expect(await optionsFor(facts, { prefix: "own", title: undefined })).toEqual({
    dir: "out",
    site: "https://generator.example",
    base: "/manual/",
    title: "File",
    prefix: "own",
  });
});

test("the generator's base gives way to a path in the owner's site, but not to an origin", async () => {
  expect((await optionsFor(generator(), { site: "https://own.example/blog/" })).base).toBeUndefined();
  expect((await optionsFor(generator(), { site: "https://own.example" })).base).toBe("/manual/");
});

test("a wrong option is named, with where it was given", async () => {
  await expect(optionsFor(generator(), { prefx: "a" })).rejects.toThrow(/integration; did you mean "prefix"/);
  await expect(optionsFor(generator({ twins: "no" }), {})).rejects.toThrow(
    /"twins" in .*sitehand\.config\.json/,
  );
});

test("warnings and the summary go to the generator's logger, and a failure rejects", async () => {
  const lines = { info: [], warn: [] };
  const logger = { info: (line) => lines.info.push(line), warn: (line) => lines.warn.push(line) };
  const dir = writeFiles({ "index.html": page("Home", "<p>Hello.</p>") });
  await run({ dir, content: "#nowhere", tools: ["get_page"] }, logger);
  expect(lines.warn).toEqual([expect.stringMatching(/^\[sitehand\] content-not-found: /)]);
  expect(lines.info.at(-1)).toBe("[sitehand] Agents can read 1 page. Tools: get_page.");
  await expect(run({ dir: tempDir() }, logger)).rejects.toThrow("no HTML pages");
});

test("the generator's unsearched pages join the owner's, and cleanUrls: false overrules its URLs", () => {
  const facts = { unsearched: ["[ab].html", "!100% (c).html"], urls: [["a.html", "a"]] };
  const { unlisted, pageUrls } = withPageFacts({ dir: "out", unlisted: "b.html" }, facts);
  const files = [...facts.unsearched, "a.html", "b.html"];
  expect(files.filter(globMatcher(unlisted, "/"))).toEqual([...facts.unsearched, "b.html"]);
  expect(pageUrls).toEqual({ "a.html": "a" });
  expect(withPageFacts({ dir: "out", cleanUrls: false }, facts).pageUrls).toBeUndefined();
});
