import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { build } from "../../src/index.ts";
import { builtSite, page } from "../support/site.ts";

/** A page of 600 words from a vocabulary of 200,000 words, so that every kind of data fills its share of files. */
function wordyPage(number) {
  const words = (from) =>
    Array.from({ length: 100 }, (_, at) => (((number * 600 + from + at) * 7919) % 200_003).toString(36)).join(
      " ",
    );
  return page(
    `Page ${number}`,
    [0, 100, 200, 300, 400, 500]
      .map((from) => `<h2 id="h${from}">Part ${from}</h2><p>${words(from)}</p>`)
      .join(""),
  );
}

test("10,000 pages take at most 2,000 files of data, with or without twins", async () => {
  const files = Object.fromEntries(
    Array.from({ length: 10_000 }, (_, number) => [`s${number % 20}/${number}.html`, wordyPage(number)]),
  );
  const { dir, report, call } = await builtSite(files);
  expect(report.written.filter((path) => !path.endsWith(".md")).length).toBeLessThanOrEqual(2000);
  expect(report.warnings).toMatchObject([{ code: "too-many-files" }]);
  const { content } = await call("get_page", { url: "s17/9997" });

  expect((await build({ dir, twins: false })).warnings).toEqual([]);
  expect(readdirSync(join(dir, "sitehand"), { recursive: true }).length).toBeLessThanOrEqual(2000);
  expect((await call("get_page", { url: "s17/9997" })).content).toBe(content);
});
