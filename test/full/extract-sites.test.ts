import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { extractPage } from "../../src/pipeline/extract/html-page.ts";
import { nodesOf, parseGfm, shownText, withLinks } from "../support/markdown.ts";

const SITES = "../shared/sites";
const GENERATORS = "docusaurus eleventy hexo hugo jekyll mkdocs-material sphinx starlight vitepress";

describe.each(GENERATORS.split(" "))("%s", (generator) => {
  const expected = JSON.parse(readFileSync(`${SITES}/${generator}/expected.json`, "utf8"));
  const read = (file) => extractPage(readFileSync(`${SITES}/${generator}/site/${file}`), file, {});
  const fileOf = (url) =>
    decodeURI(url.endsWith(".html") ? url : `${url.replace(/\/$/, "")}/index.html`).slice(1);
  const { body } = read(expected.sink.file);
  const markdown = withLinks(body);

  test("pages have their titles and versions", () => {
    for (const { file, title, version } of expected.pages) {
      const { facts } = read(file);
      expect(facts).toMatchObject({ role: "content", noindex: false, title });
      if (version) expect(facts.version).toBe(version);
    }
  });

  test("excluded pages are told from listings", () => {
    const [secret, ...others] = expected.excluded;
    expect(read(fileOf(secret)).facts.noindex).toBe(true);
    for (const url of others) expect(read(fileOf(url)).facts.role, url).not.toBe("content");
    for (const url of expected.listings) expect(read(fileOf(url)).facts.role, url).toBe("content");
  });

  test("code blocks come back as they were", () => {
    const blocks = nodesOf(parseGfm(markdown)).filter((node) => node.type === "code");
    expect(blocks.map(({ lang, value }) => ({ lang, text: value }))).toEqual(expected.sink.code);
  });

  test("the author's headings are the sections", () => {
    const sections = body.sections.slice(1).map(({ anchor, heading }) => ({ id: anchor, text: heading }));
    expect(sections).toEqual(expected.sink.headings);
  });

  test("content is kept and chrome is not", () => {
    for (const text of expected.sink.contains) expect(markdown).toContain(text);
    for (const text of expected.sink.omits)
      expect(markdown + shownText(parseGfm(markdown))).not.toContain(text);
  });
});
