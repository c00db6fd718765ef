/** A site's folder and what its owner does to it, with a simple model of what must be true of it. */
import assert from "node:assert/strict";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { hostname } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, brotliDecompressSync, gunzipSync, gzipSync } from "node:zlib";
import { build, clean } from "../../src/index.ts";
import { RULE_FILES } from "./rule-files.ts";
import { DRAFT, NOINDEX, page, readFiles, tempDir, writeFiles, writtenText } from "./site.ts";

/** Each page has a word of its own in its title, its description and its text. */
export const WORDS = {
  "index.html": "zorbak",
  "a.html": "quindol",
  "a/index.html": "vexmur",
  "a/b é.html": "jaltok",
  "blog/one.html": "wopnik",
  "blog/two.html": "fyzgar",
  "wiki/text/deep/guide.md": "kelbix",
  "spec/api.json": "murdev",
};

const OWN_FILES = {
  "wiki/index.html": `<head><title>Wiki</title></head><script>window.$docsify = { basePath: "text/" }</script>`,
  "wiki/text/README.md": "# Wiki\n\nSee [more](deep/guide.md).\n",
  "notes.md": "# Notes\n\n> [Source](https://example.org/x)\n",
  "a/style.css": "p{}",
};
const PACKERS = { ".gz": [gzipSync, gunzipSync], ".br": [brotliCompressSync, brotliDecompressSync] };
const NO_SUCH_PROCESS = 2 ** 30;

function apiDescription(word, edits) {
  const paths = { "/items": { get: { summary: `Edit ${edits} of ${word}` } } };
  return JSON.stringify({ openapi: "3.0.0", info: { title: `The ${word}` }, paths });
}

export class Folder {
  dir = tempDir();
  /** For each page: how it is withdrawn, if it is, and how often it was edited. */
  pages = new Map(Object.keys(WORDS).map((file) => [file, { hiddenBy: undefined, edits: 0 }]));
  /** The owner's files, as they were last written. */
  owned = new Map();
  /** Whether the ledger was lost at some time, and which of our files were edited. */
  hasLostLedger = false;
  edited = new Set();
  wasKilled = false;

  constructor() {
    this.generate();
  }

  /** Runs the generator. `empties` says which names it deletes first. */
  generate(empties = () => false) {
    // A build that is killed has not yet written the ledger's copy.
    this.hasLostLedger ||= this.wasKilled && empties("sitehand");
    for (const name of fs.readdirSync(this.dir).filter(empties)) this.remove(name);
    for (const [path, text] of Object.entries(OWN_FILES)) this.#write(path, text);
    for (const file of this.pages.keys()) this.change(file, {});
  }

  change(file, change) {
    // Only HTML has meta tags.
    if (!file.endsWith(".html") && /noindex|draft/.test(change.hiddenBy)) change = { hiddenBy: "exclude" };
    const { hiddenBy, edits } = Object.assign(this.pages.get(file), change);
    const word = WORDS[file];
    const date = file.startsWith("blog/")
      ? '<meta property="article:published_time" content="2025-01-02">'
      : "";
    const head = `<meta name="description" content="About ${word}">${date}${{ noindex: NOINDEX, draft: DRAFT }[hiddenBy] ?? ""}`;
    if (hiddenBy === "deletion") this.remove(file);
    else if (file.endsWith(".md")) this.#write(file, `# The ${word}\n\nEdit ${edits} of the ${word} page.\n`);
    else if (file.endsWith(".json")) this.#write(file, apiDescription(word, edits));
    else this.#write(file, page(`The ${word}`, `<p>Edit ${edits} of the ${word} page.</p>`, { head }));
    const urls = (how) => this.#hidden(how).map((each) => encodeURI(`/${each}`.replace("/index.html", "/")));
    // The last page is never withdrawn, so that no rule covers the whole site.
    this.#write("last.html", page("Last", "<p>Always here.</p>"));
    this.#write(
      "robots.txt",
      `User-agent: *\n${urls("robots")
        .map((url) => `Disallow: ${url}$\n`)
        .join("")}`,
    );
    for (const [how, [path, textFor]] of Object.entries(RULE_FILES))
      this.#write(path, textFor(this.#hidden(how)));
  }

  remove(path) {
    fs.rmSync(join(this.dir, path), { recursive: true, force: true });
    this.owned.delete(path);
  }

  /** The files outside `sitehand/` that a build has added. */
  added() {
    const isOther = (path) =>
      this.owned.has(path) || /^sitehand\/|\.(?:gz|br)$|\.sitehand|nojekyll/.test(path);
    return Object.keys(readFiles(this.dir)).filter((path) => !isOther(path));
  }

  compress(extension) {
    for (const [path, text] of Object.entries(readFiles(this.dir)))
      if (/\.(?:md|txt|json)$/.test(path) && !this.pages.has(path))
        writeFiles({ [path + extension]: PACKERS[extension][0](Buffer.from(text, "latin1")) }, this.dir);
  }

  loseLedger(paths) {
    for (const path of paths) this.remove(path);
    this.hasLostLedger = true;
  }

  editOurs(number, edit) {
    const added = this.added();
    const path = added[number % added.length];
    if (!path) return;
    writeFiles({ [path]: edit(fs.readFileSync(join(this.dir, path), "utf8")) }, this.dir);
    this.edited.add(path);
  }

  /** A build either leaves no withdrawn text, or it changes nothing and names just the files that hold some. */
  async build(options) {
    const { ".sitehand-lock": _oldLock, ...before } = readFiles(this.dir);
    const report = await this.#build(options).catch((error) => {
      assert.match(error.message, /still hold text/);
      assert.deepEqual(readFiles(this.dir), before);
      const named = [...error.message.matchAll(/^ {2}(?:The page of (.+) is no|(.+?) holds text)/gm)];
      for (const [, twin, path = twin] of named) {
        assert.ok(this.#withdrawnIn(this.#textOf(path, before[path])), `${path} was named for nothing`);
        const isOursAlone = !this.hasLostLedger && !this.edited.has(path) && !/\.(?:gz|br)$/.test(path);
        assert.ok(!isOursAlone, `${path} could have been removed`);
        this.remove(path);
      }
      return this.#build(options);
    });
    const readable = [...this.#hidden(undefined), "last.html", "wiki/index.html"];
    assert.deepEqual(report.pages.map(({ file }) => file).sort(), readable.sort());
    for (const [path, content] of Object.entries(readFiles(this.dir)))
      if (!this.pages.get(path)?.hiddenBy)
        assert.equal(
          this.#withdrawnIn(this.#textOf(path, content)),
          undefined,
          `${path} holds withdrawn text`,
        );
    assert.equal(
      this.#withdrawnIn(writtenText(join(this.dir, "sitehand"))),
      undefined,
      "the data holds withdrawn text",
    );
  }

  /** Every page gets its bytes back. A file of ours stays only if it may hold edits, and then it is named. */
  async clean() {
    const { kept } = await clean({ dir: this.dir });
    const files = readFiles(this.dir, "utf8");
    for (const [path, { text }] of this.owned) assert.equal(files[path], text);
    for (const path of this.added()) {
      assert.ok(this.hasLostLedger || this.edited.has(path), `${path} outlived clean`);
      if (this.#wordIn(files[path], Object.keys(WORDS)))
        assert.ok(kept.includes(path), `${path} was not named`);
    }
    assert.ok(!fs.existsSync(join(this.dir, "sitehand")));
    if (!this.hasLostLedger && !this.wasKilled && kept.length === 0)
      assert.ok(!fs.existsSync(join(this.dir, "wiki/deep")));
    // What stays is no longer in any ledger.
    this.hasLostLedger ||= kept.length > 0;
  }

  /** Runs a build or a clean, and lets only its first few changes reach the disk, as a kill does. */
  async kill(command, changes, options) {
    const real = { ...fs };
    let left = changes;
    for (const name of ["appendFileSync", "mkdirSync", "openSync", "rmSync"]) {
      fs[name] = (path, ...rest) => {
        const isChange = String(path).startsWith(this.dir) && (name !== "openSync" || rest[0] === "wx");
        if (isChange && left-- <= 0) throw new Error("killed");
        return real[name](path, ...rest);
      };
    }
    syncBuiltinESMExports();
    const ended = await (command === "clean" ? clean({ dir: this.dir }) : this.#build(options)).catch(
      (error) => assert.match(error.message, /killed|still hold text/),
    );
    for (const name of ["appendFileSync", "mkdirSync", "openSync", "rmSync"]) fs[name] = real[name];
    syncBuiltinESMExports();
    this.wasKilled ||= left < 0;
    if (left < 0) writeFiles({ ".sitehand-lock": `${NO_SUCH_PROCESS} ${hostname()}\n` }, this.dir);
    this.hasLostLedger ||= command === "clean" && (ended ? ended.kept.length > 0 : this.edited.size > 0);
  }

  /** True after every step: each of the owner's files is whole, with its mode and its owner. */
  assertUnharmed() {
    for (const [path, { text, access }] of this.owned) {
      const now = fs.readFileSync(join(this.dir, path), "utf8");
      assert.equal(now.replace(/<meta name="sitehand" .*(?=<\/head>)/, ""), text);
      assert.deepEqual(this.#accessOf(path), access, `the mode or owner of ${path} changed`);
    }
  }

  #build(options) {
    const exclude = this.#hidden("exclude");
    return build({
      dir: this.dir,
      posts: "blog/**",
      openapi: "spec/*.json",
      ...options,
      ...(exclude.length > 0 && { exclude }),
    });
  }

  #write(path, text) {
    writeFiles({ [path]: text }, this.dir);
    fs.chmodSync(join(this.dir, path), [0o640, 0o666, 0o755][path.length % 3]);
    if (process.getuid() === 0) fs.chownSync(join(this.dir, path), 1000 + path.length, 33);
    this.owned.set(path, { text, access: this.#accessOf(path) });
  }

  #accessOf(path) {
    const { mode, uid, gid } = fs.statSync(join(this.dir, path));
    return { mode, uid, gid };
  }

  #hidden(how) {
    return [...this.pages].filter(([, { hiddenBy }]) => hiddenBy === how).map(([file]) => file);
  }

  #withdrawnIn(text) {
    return this.#wordIn(
      text,
      Object.keys(WORDS).filter((file) => this.pages.get(file).hiddenBy),
    );
  }

  #wordIn(text, files) {
    return files.map((file) => WORDS[file]).find((word) => text.includes(word));
  }

  #textOf(path, content) {
    return String(PACKERS[path.slice(-3)]?.[1](Buffer.from(content, "latin1")) ?? content);
  }
}
