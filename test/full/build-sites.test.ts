import { cpSync, readFileSync } from "node:fs";
import { parse } from "parse5";
import { beforeAll, describe, expect, test } from "vitest";
import { build, clean, openSite } from "../../src/index.ts";
import { nodesOf, parseGfm } from "../support/markdown.ts";
import { readFiles, tempDir, writeFiles, writtenText } from "../support/site.ts";

const SITES = "../shared/sites";
const GENERATORS = "docusaurus eleventy hexo hugo jekyll mkdocs-material sphinx starlight vitepress";

const fileOf = (url) =>
  decodeURI(url.endsWith(".html") ? url : `${url.replace(/\/$/, "")}/index.html`).slice(1);
const idsIn = (node) => [
  ...(node.attrs ?? []).filter(({ name }) => name === "id" || name === "name").map(({ value }) => value),
  ...(node.childNodes ?? []).flatMap(idsIn),
];

describe.each(GENERATORS.split(" "))("%s, built with no options", (generator) => {
  const source = `${SITES}/${generator}/site`;
  const expected = JSON.parse(readFileSync(`${SITES}/${generator}/expected.json`, "utf8"));
  const isDocs = expected.kind === "docs";
  let dir;
  let report;
  let site;
  beforeAll(async () => {
    dir = tempDir();
    cpSync(source, dir, { recursive: true });
    report = await build({ dir });
    site = await openSite(dir);
  });
  const read = async (url) => {
    const reply = await site.call(isDocs ? "get_page" : "read_post", {
      [isDocs ? "url" : "id"]: url,
      maxChars: 50_000,
    });
    return reply.content ?? reply.markdown;
  };

  test("publishes the expected pages, with their titles and versions", () => {
    const listings = isDocs ? expected.listings.map(fileOf) : [];
    const summary = (pages) =>
      Object.fromEntries(pages.map(({ file, title, version }) => [file, { title, version }]));
    expect(summary(report.pages.filter(({ file }) => !listings.includes(file)))).toEqual(
      summary(expected.pages),
    );
    expect(report).toMatchObject({ preset: expected.kind, warnings: [] });
    expect([undefined, "https://example.com/"]).toContain(report.site);
  });

  test("reads each page by the URL that its generator links, and no excluded one", async () => {
    for (const { url } of expected.pages) expect(await read(url), url).toMatch(/^# /);
    const stubs = report.leftOut.filter(({ reason }) => reason === "redirect").map(({ file }) => file);
    const readable = await Promise.all(
      [...expected.pages.map(({ url }) => url), ...expected.listings].map(read),
    );
    // A redirect stub reads as its target, if that is readable.
    for (const url of expected.excluded)
      expect(stubs.includes(fileOf(url)) ? [...readable, undefined] : [undefined], url).toContain(
        await read(url),
      );
  });

  test("reads the kitchen sink faithfully", async () => {
    const markdown = await read(expected.sink.file);
    const blocks = nodesOf(parseGfm(markdown)).filter(({ type }) => type === "code");
    expect(blocks.map(({ lang, value }) => ({ lang, text: value }))).toEqual(expected.sink.code);
    for (const text of expected.sink.contains) expect(markdown).toContain(text);
    for (const text of expected.sink.omits) expect(markdown).not.toContain(text);
  });

  if (isDocs)
    test("every anchor that a tool returns exists, and can be read", async () => {
      const urls = new Set();
      for (const { file, title } of report.pages) {
        const { outline } = await site.call("get_page", { url: encodeURI(file), maxChars: 1 });
        for (const query of [title, ...outline.map(({ heading }) => heading)]) {
          const { results } = await site.call("search_documentation", { query, limit: 20 });
          for (const { url } of [...outline, ...results]) urls.add(url);
        }
      }
      expect(urls.size).toBeGreaterThan(expected.sink.headings.length);
      for (const url of urls) {
        const { pathname, hash } = new URL(url, "https://example.com/");
        const ids = idsIn(parse(readFileSync(`${dir}/${fileOf(pathname)}`, "utf8")));
        if (hash) expect(ids).toContain(decodeURIComponent(hash.slice(1)));
        expect(await read(url), url).toBeTruthy();
      }
    });

  test("writes nothing of the noindex page", async () => {
    const secret = fileOf(expected.excluded[0]);
    const unlocked = tempDir();
    cpSync(source, unlocked, { recursive: true });
    writeFiles({ [secret]: readFileSync(`${source}/${secret}`, "utf8").replace("noindex", "all") }, unlocked);
    const { title } = (await build({ dir: unlocked, dryRun: true })).pages.find(
      ({ file }) => file === secret,
    );
    const written = writtenText(dir);
    for (const text of ["quokkasecret", title, secret.replace(/(?:\/index)?\.html$/, "")])
      expect(written).not.toContain(text);
  });

  test("a second run changes nothing, and clean gives the folder back", async () => {
    expect(await build({ dir })).toMatchObject({ written: [], edited: [], removed: [] });
    await clean({ dir });
    expect(readFiles(dir)).toEqual(readFiles(source));
  });
});
