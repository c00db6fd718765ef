import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { build } from "../../src/index.ts";
import { builtSite, page, writeFiles, writtenText } from "../support/site.ts";

const FILES = ["index.html", "a.html", "café.html", "staff/index.html", "staff/pay.html", "staffing.html"];
const PAGES = Object.fromEntries(FILES.map((file, n) => [file, page(`Page ${n}`, `<p>Word${n}.</p>`)]));
const STAFF = ["staff/index.html", "staff/pay.html"];

async function outcome(rules, options) {
  const { report } = await builtSite({ ...PAGES, ...rules }, { strict: true, ...options });
  return {
    files: report.leftOut.map(({ file }) => file),
    reasons: [...new Set(report.leftOut.map(({ reason }) => reason))],
    wholeSite: report.notices.some(({ code }) => code === "whole-site-rule"),
  };
}

describe("robots.txt", () => {
  test.each([
    ["Disallow: /staff/", STAFF],
    ["Disallow: /staff", [...STAFF, "staffing.html"]],
    ["Disallow: /staff/\nAllow: /staff/pay.html", ["staff/index.html"]],
    ["disallow:/café.html # by name", ["café.html"]],
    ["Disallow: /a$\nDisallow: /staff/index.html", ["a.html", "staff/index.html"]],
    ["Disallow: /index.html\nDisallow: /*/index.html\nDisallow: /*.md$\nDisallow: /*?", []],
    ["Disallow:\n\nUser-agent: GPTBot\nDisallow: /staff/", []],
    ["Disallow: /\nAllow: /staff/", ["a.html", "café.html", "index.html", "staffing.html"]],
    ["Disallow: /", [], true],
    ["Disallow: /\nDisallow: /*\nDisallow: /staff/\nAllow: /sitemap.xml", STAFF, true],
  ])("%j", async (rules, files, wholeSite = false) => {
    const reasons = files.length > 0 ? ["robots-txt"] : [];
    expect(await outcome({ "robots.txt": `User-agent: *\n${rules}\n` })).toEqual({
      files,
      reasons,
      wholeSite,
    });
  });

  test.each(["/docs/staff/", "/staff/"])("under a base path, %s counts", async (path) => {
    const rules = { "robots.txt": `User-agent: *\nDisallow: ${path}` };
    expect((await outcome(rules, { base: "/docs/" })).files).toEqual(STAFF);
  });

  test.each(["utf8", "utf16le"])("may be saved on Windows, as %s", async (encoding) => {
    const text = Buffer.from("\ufeffUser-agent: *\r\nDisallow: /staff/\r\n", encoding);
    expect((await outcome({ "robots.txt": text })).files).toEqual(STAFF);
  });
});

test.each([
  ["robots.txt", "User-agent: *\nDisallow: /staff/"],
  ["_headers", "/staff/*\n  Basic-Auth: a:b"],
])("%s counts through a symbolic link, and fails the build if it cannot be read", async (file, rules) => {
  const dir = writeFiles(PAGES);
  symlinkSync(join(writeFiles({ rules }), "rules"), join(dir, file));
  expect((await build({ dir })).leftOut.map(({ file }) => file)).toEqual(STAFF);

  // A link to itself is closed even to root.
  const closed = writeFiles(PAGES);
  symlinkSync(file, join(closed, file));
  await expect(build({ dir: closed })).rejects.toThrow(`${file} (ELOOP`);
  await build({ dir: closed, siteRules: false });
});

describe("_headers", () => {
  const NOINDEX = "\n  X-Robots-Tag: noindex\n";
  test.each([
    [`/staff/*${NOINDEX}`, STAFF, "noindex-header"],
    ["# Private\n/staff/*\n  basic-auth: ann:secret", STAFF, "basic-auth"],
    ["/a\n  X-Robots-Tag: nofollow, NONE", ["a.html"], "noindex-header"],
    [`/:team/pay.html${NOINDEX}/caf%C3%A9${NOINDEX}`, ["café.html", "staff/pay.html"], "noindex-header"],
    [`https://example.com/staff/*${NOINDEX}`, STAFF, "noindex-header"],
    [`/staff/*${NOINDEX}/staff/pay\n  ! X-Robots-Tag`, ["staff/index.html"], "noindex-header"],
    [`/a.html\n  X-Frame-Options: DENY\nhttps://:project.pages.dev/*${NOINDEX}`, []],
    [`/*.md${NOINDEX}`, []],
    ["/staff/*\n  X-Robots-Tag: max-image-preview: none, googlebot: nofollow, noindex", []],
    [`/*${NOINDEX}`, [], undefined, true],
    [`/*${NOINDEX}  Basic-Auth: a:b\n/staff/*\n  Basic-Auth: c:d`, STAFF, "basic-auth", true],
  ])("%j", async (rules, files, reason, wholeSite = false) => {
    const found = await outcome({ _headers: rules }, { site: "https://example.com/" });
    expect(found).toEqual({ files, reasons: reason ? [reason] : [], wholeSite });
  });
});

test("no text of such a page is written, unless the owner turns the rules off", async () => {
  const site = {
    ...PAGES,
    "robots.txt": "User-agent: *\nDisallow: /a.html",
    _headers: "/staff/*\n Basic-Auth: a:b",
  };
  expect(writtenText((await builtSite(site)).dir)).not.toMatch(/word[134]/i);
  expect((await builtSite(site, { siteRules: false })).report.leftOut).toEqual([]);
});

test("a page that is marked searchable is treated as a noindex one is, but a password wins", async () => {
  const marked = page("Pay", "<p>Wages.</p>", { head: '<meta name="sitehand:searchable" content="true">' });
  const site = { ...PAGES, "staff/pay.html": marked, "robots.txt": "User-agent: *\nDisallow: /staff/" };
  const { search, read } = await builtSite(site);
  expect(await search("wages")).toEqual(["/staff/pay.html"]);
  expect(read("llms-full.txt")).not.toContain("Wages");
  expect((await outcome({ ...site, _headers: "/staff/*\n Basic-Auth: a:b" })).files).toEqual(STAFF);
});

describe("pages that a script draws", () => {
  const DOCSIFY = {
    "index.html": '<title>Docs</title><div id="app"></div><script src="docsify.js"></script>',
    "README.md": "# Docs\n\nSee the [guide](guide.md) and the [pay](staff/pay.md).",
    "guide.md": "# Guide\n\nPlain words.",
    "staff/pay.md": "# Pay\n\nWages.",
  };

  test.each([
    [{ _headers: "/staff/*\n  Basic-Auth: a:b" }, ["basic-auth"]],
    [{ "robots.txt": "User-agent: *\nDisallow: /staff/" }, ["robots-txt"]],
    [{ "robots.txt": "User-agent: *\nDisallow: /*.md$", _headers: "/*.md\n  X-Robots-Tag: noindex" }, []],
  ])("follow the rules for their sources: %j", async (rules, reasons) => {
    const { report, search } = await builtSite({ ...DOCSIFY, ...rules }, { strict: true });
    expect(report.leftOut.map(({ reason }) => reason)).toEqual(reasons);
    expect(await search("wages")).toHaveLength(1 - reasons.length);
  });

  test("take nothing from an API description that is behind a password", async () => {
    const paths = { "/pay": { get: { summary: "Lists wages" } } };
    const site = {
      ...PAGES,
      "api.html": page("API", '<redoc spec-url="staff/api.json"></redoc>'),
      "staff/api.json": JSON.stringify({ openapi: "3.0.0", info: { title: "API" }, paths }),
    };
    expect(await (await builtSite(site)).search("wages")).toHaveLength(1);
    const { report, search } = await builtSite({ ...site, _headers: "/staff/*\n  Basic-Auth: a:b" });
    expect(await search("wages")).toEqual([]);
    expect(report.warnings.find(({ code }) => code === "source-unreadable").message).toContain("password");
  });
});
