import { rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { openSite } from "../../src/index.ts";
import { builtSite, manyPages, readFiles, writeFiles } from "../support/site.ts";

const CALLS = [
  ["search_documentation", { query: "word1 welcme" }],
  ["get_page", { url: "/s1/p1.html" }],
  ["list_pages", {}],
  ["get_site_info", {}],
];
const answersOf = (site) => Promise.all(CALLS.map(([tool, input]) => site.call(tool, input)));

let dir;
let files;
let right;
let otherBuild;
beforeAll(async () => {
  const built = await builtSite(manyPages(3));
  ({ dir } = built);
  files = readFiles(dir);
  right = await answersOf(built.site);
  otherBuild = readFiles((await builtSite(manyPages(4))).dir);
});
const put = (path, text) => writeFiles({ [path]: Buffer.from(text, "latin1") }, dir);
const sameName = (a) => (b) => a.split(".")[0] === b.split(".")[0];

test.each([
  ["missing", undefined],
  ["empty", () => ""],
  ["truncated", (text) => text.slice(0, -3)],
  ["corrupt", (text) => text.slice(0, 12) + String.fromCharCode(text.charCodeAt(12) ^ 1) + text.slice(13)],
  ["a fallback page", () => files["index.html"]],
  [
    "swapped with another",
    (_, path) => files[Object.keys(files).find((other) => other.endsWith(".bin") && other !== path)],
  ],
  [
    "from another build",
    (_, path) => otherBuild[path.endsWith(".md") ? "s0/p3.md" : Object.keys(otherBuild).find(sameName(path))],
  ],
])("a file that is %s gives an error or the right answer, and is not remembered", async (_, spoil) => {
  for (const path of Object.keys(files).filter((path) => /\.bin$|p1\.md$/.test(path))) {
    // Two builds share a file that is the same in both.
    if (spoil?.(files[path], path) === files[path]) continue;
    const site = await openSite(dir);
    if (spoil) put(path, spoil(files[path], path));
    else rmSync(join(dir, path));
    const answers = await answersOf(site);
    const errors = answers.flatMap(({ error }) => error ?? []);
    if (!/words-|frequent-/.test(path)) expect(errors, path).not.toEqual([]);
    for (const error of errors)
      expect(error).toEqual({ code: "index_unavailable", message: expect.stringContaining(path) });
    expect(answers.map((answer, index) => (answer.error ? right[index] : answer))).toEqual(right);
    put(path, files[path]);
    expect(await answersOf(site)).toEqual(right);
  }
});

test.each([
  [(text) => text.replace('"format":3', '"format":4'), "newer sitehand"],
  [(text) => text.replace('"pageShards":1', '"pageShards":2'), "is not the file that this build wrote"],
  [(text) => text.slice(0, 50), "is not the file that this build wrote"],
  [() => "null", "is not the file that this build wrote"],
])("a spoilt manifest fails every call, and opening (%#)", async (spoil, message) => {
  const site = await openSite(dir);
  const path = "sitehand/manifest.json";
  put(path, spoil(files[path]));
  const [answers, opening] = [await answersOf(site), await openSite(dir).catch((error) => error)];
  put(path, files[path]);
  for (const { error } of answers)
    expect(error).toEqual({ code: "index_unavailable", message: expect.stringContaining(message) });
  expect(opening.message).toContain(message);
});
