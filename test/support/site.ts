import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { inflateSync } from "node:zlib";
import { afterAll } from "vitest";
import { build, openSite } from "../../src/index.ts";

const scratch = [];
afterAll(() => {
  for (const dir of scratch.splice(0)) rmSync(dir, { recursive: true, force: true });
});

/** An empty folder that is removed after the test file. */
export function tempDir() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "sitehand-test-")));
  scratch.push(dir);
  return dir;
}

/** A whole page around `body`. */
export function page(title, body, { head = "", lang = "en" } = {}) {
  return `<!doctype html>\n<html${lang ? ` lang="${lang}"` : ""}><head><meta charset="utf-8"><title>${title}</title>${head}</head>\n<body><main><h1>${title}</h1>${body}</main></body></html>\n`;
}

export const NOINDEX = '<meta name="robots" content="noindex">';
export const DRAFT = '<meta name="sitehand:draft" content="true">';

/** A home page and `count` more, `s0/p0.html` and so on, in three sections. Page 7 alone has the word `word7`. */
export function manyPages(count) {
  const pages = Array.from({ length: count }, (_, number) => [
    `s${number % 3}/p${number}.html`,
    page(
      `Page ${number}`,
      `<p>Back <a href="../">home</a>.</p><h2 id="more">More</h2><p>About word${number}.</p>`,
    ),
  ]);
  return { "index.html": page("Home", "<p>Welcome.</p>"), ...Object.fromEntries(pages) };
}

/** Writes `{ path: content }` into a folder, by default a new one. */
export function writeFiles(files, dir = tempDir()) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  return dir;
}

/** Every regular file below a folder, as `{ path: content }`. Latin-1 keeps each byte. */
export function readFiles(dir, encoding = "latin1") {
  const paths = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)));
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(dir, path), encoding)]));
}

/** Writes a site, builds it and opens it. */
export async function builtSite(files, options = {}) {
  const dir = writeFiles(files);
  const report = await build({ dir, ...options });
  const site = await openSite(dir);
  return {
    dir,
    report,
    site,
    call: site.call,
    read: (path) => readFileSync(join(dir, path), "utf8"),
    /** The URLs that a search gives. */
    search: async (query, input = {}) =>
      (await site.call("search_documentation", { query, ...input })).results.map(({ url }) => url),
  };
}

/** All the text that sitehand wrote into a folder, with its data files unpacked. */
export function writtenText(dir) {
  return Object.entries(readFiles(dir))
    .filter(([path]) => !/\.html?$|\.xml$/.test(path))
    .map(([path, content]) => {
      const bytes = Buffer.from(content, "latin1");
      return `${path}\n${path.endsWith(".bin") ? inflateSync(bytes.subarray(6)) : bytes}`;
    })
    .join("\n");
}
