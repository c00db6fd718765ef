import { mkdirSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { build, clean } from "../../src/index.ts";
import { loadConfig } from "../../src/pipeline/options/config-file.ts";
import { builtSite, page, readFiles, writeFiles } from "../support/site.ts";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

describe("a page gives the same twin, and keeps its own bytes, when saved with", () => {
  const CLEAN = page("Café", '<p>Crème\nbrûlée.</p><h2 id="how">How</h2><pre>stir\n  bake</pre>');
  test.each([
    ["a byte order mark", `\ufeff${CLEAN}`],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["UTF-16", utf16(CLEAN)],
    ["big-endian UTF-16", utf16(CLEAN).swap16()],
    ["a legacy charset", Buffer.from(CLEAN.replace("utf-8", "iso-8859-1"), "latin1")],
    ["no charset", CLEAN.replace('<meta charset="utf-8">', "")],
    ["upper-case tags", CLEAN.replace(/<\/?\w+/g, (tag) => tag.toUpperCase())],
    ["no head", CLEAN.replace(/<\/?(?:head|body)>/g, "")],
    ["an XML prolog", `<?xml version="1.0" encoding="UTF-8"?>\n${CLEAN}`],
  ])("%s", async (_, saved) => {
    const { dir, read, report } = await builtSite({ "a.html": saved });
    expect(read("a.md")).toBe((await builtSite({ "a.html": CLEAN })).read("a.md"));
    expect(report.edited).toEqual(["a.html"]);
    expect(await build({ dir })).toMatchObject({ written: [], edited: [] });
    await clean({ dir });
    expect(readFiles(dir)).toEqual({ "a.html": Buffer.from(saved).toString("latin1") });
  });
});

describe("a config file gives the same options as", () => {
  const JSON_TEXT = '{\n  "title": "Café"\n}\n';
  test.each([
    ["sitehand.config.json", JSON_TEXT],
    ["sitehand.config.json", `\ufeff${JSON_TEXT.replaceAll("\n", "\r\n")}`],
    ["sitehand.config.json", utf16(JSON_TEXT)],
    ["sitehand.config.mjs", `\ufeffexport default ${JSON_TEXT}`],
    ["sitehand.config.js", `module.exports = ${JSON_TEXT}`],
  ])("%s (%#)", async (name, content) => {
    expect(await loadConfig(undefined, writeFiles({ [name]: content }))).toEqual({ title: "Café" });
  });
});

describe("file names", () => {
  const NAMES = [
    "a b.html",
    "100%.html",
    "%41.html",
    "what?.html",
    "c#.html",
    "a&amp;b.html",
    "(x) [y].html",
    `it's "so".html`,
    "<b>.html",
    "a:b.html",
    "back\\slash.html",
    "line\nbreak.html",
    "日本語/目次.html",
    "e\u0301.html",
    "OLD.HTM",
    "x.htm",
    "x.html",
    "x/index.html",
    "x.html.html",
    "notes.md.html",
    "v1.2/index.html",
    "index/index.html",
    "index.html",
    "__proto__.html",
    "llms.html",
    "sitehand.html",
    `${"n".repeat(250)}.html`,
  ];

  test("however odd, each leads to its own page from every address that we give", async () => {
    const files = Object.fromEntries(
      NAMES.map((name, index) => [name, page(`Page ${index}`, "<p>Text.</p>")]),
    );
    const { dir, call, read } = await builtSite(
      { ...files, [`${"n".repeat(250)}.md`]: "mine" },
      { site: "https://example.com/" },
    );
    const { pages } = await call("list_pages");
    expect(pages).toHaveLength(NAMES.length);
    for (const { title, url, markdownUrl = url } of pages) {
      for (const address of [url, markdownUrl]) {
        expect((await call("get_page", { url: address })).title, address).toBe(title);
        expect(read(decodeURIComponent(new URL(address).pathname).replace(/\/$/, "/index.html"))).toContain(
          title,
        );
      }
      expect(read("llms.txt")).toContain(`[${title}](${markdownUrl})`);
    }
    await clean({ dir });
    expect(Object.keys(readFiles(dir))).toHaveLength(NAMES.length + 1);
  });

  test.runIf(process.platform === "linux")(
    "one that is not UTF-8 is reported, and stops nothing",
    async () => {
      const dir = writeFiles({ "index.html": page("Home", "") });
      writeFileSync(Buffer.from(`${dir}/caf\xe9.html`, "latin1"), page("Café", ""));
      mkdirSync(Buffer.from(`${dir}/d\xe9j\xe0`, "latin1"));
      const { warnings, edited } = await build({ dir });
      expect(warnings.map(({ code }) => code)).toEqual(["page-unreadable", "folder-unreadable"]);
      expect((await clean({ dir })).restored).toEqual(edited);
    },
  );

  test("a verification token and a hidden file are no pages", async () => {
    const others = {
      "google1.html": "google-site-verification: google1.html",
      "._a.html": "\0\x05<",
      ".cache/a.html": "<p>x",
    };
    const { dir, report } = await builtSite({ "index.html": page("Home", ""), ...others });
    expect(report.warnings).toEqual([]);
    expect(readFiles(dir)).toMatchObject(others);
  });
});
