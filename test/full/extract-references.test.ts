/** Manuals and API references, built with no options. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { copyRealSite } from "../../scripts/real-sites.js";
import { build, openSite } from "../../src/index.ts";
import { projectWith } from "../support/npm-tools.ts";
import { mustRunIn } from "../support/package.ts";
import { tempDir } from "../support/site.ts";

async function typedocSite(out) {
  const dir = await projectWith("typedoc", { typedoc: "0.28.20", typescript: "5.9.3", "p-queue": "9.0.0" });
  const entry = "node_modules/p-queue/dist/index.d.ts";
  writeFileSync(
    join(dir, "tsconfig.json"),
    JSON.stringify({ compilerOptions: { module: "nodenext" }, files: [entry] }),
  );
  const flags =
    "--name p-queue --readme node_modules/p-queue/readme.md --skipErrorChecking --exclude none --externalPattern none";
  await mustRunIn(dir, ["node_modules/.bin/typedoc", entry, "--out", out, ...flags.split(" ")]);
  return out;
}

/** `menu` is text of the site's template, and `aside` matches the files that must not be listed. */
const SITES = {
  nodejs: {
    name: "Node.js v18",
    page: ["dgram.html", "UDP/datagram sockets"],
    menu: /Code repository and issue tracker|View on single page/,
    aside: /^all\.html/,
    query: "dgram.createSocket",
  },
  git: {
    name: "git",
    page: ["git-add.html", "git-add(1) Manual Page"],
    menu: /Last updated\s+20/,
    aside: /^index\.html/,
    query: "git add",
  },
  apache: {
    name: "Apache HTTP Server Version 2.4",
    page: ["en/mod/mod_dir.html", "Apache Module mod_dir"],
    menu: /Available Languages:|Langues Disponibles:|\[Sitemap\].*\[Report a bug\]/,
    aside: /^da\/mod\/mod_dir/,
    query: "DirectoryIndex",
  },
  doxygen: {
    name: "JsonCpp",
    page: ["class_json_1_1_reader.html", "Json::Reader Class Reference"],
    menu: /JsonCpp project page|Generated on/,
    aside: /_source\.html|-members\.html|^functions/,
    query: "Reader parse document",
  },
  javadoc: {
    name: "Apache Commons Lang 3",
    page: ["org/apache/commons/lang3/BitField.html", "Class BitField"],
    menu: /Skip navigation links|All rights reserved/,
    aside: /src-html|class-use|package-use/,
    query: "BitField",
  },
  rustdoc: {
    name: "syn, proc_macro2, quote, …",
    page: ["syn/struct.Field.html", "Struct syn::Field"],
    menu: /Change settings|rust-logo/,
    aside: /^src\/|\/all\.html/,
    query: "syn::Field",
  },
  typedoc: {
    name: "p-queue",
    page: ["classes/TimeoutError.html", "Class TimeoutError"],
    menu: /Member Visibility|On This Page|Generated using/,
    aside: /^hierarchy/,
    query: "TimeoutError",
  },
};

describe.each(Object.entries(SITES))("%s", (key, { name, page: [file, title], menu, aside, query }) => {
  let report;
  let listed;
  beforeAll(async () => {
    const dir = join(tempDir(), key);
    report = await build({
      dir: key === "typedoc" ? await typedocSite(dir) : copyRealSite(key, dir),
      cache: false,
    });
    const unlisted = new Set(report.unlisted?.map((page) => page.file));
    listed = report.pages.filter((page) => !unlisted.has(page.file));
  });

  test("has its name, and no warning about its text", () => {
    expect(report.title.slice(0, name.length)).toBe(name);
    expect(report.warnings.filter(({ code }) => /text|titles/.test(code))).toEqual([]);
  });

  test("each listed page has its own title", () => {
    expect(listed.find((page) => page.file === file).title).toBe(title);
    expect(listed.filter((page) => page.title === page.file)).toEqual([]);
    const inOneLanguage = listed.filter((page) => key !== "apache" || page.file.startsWith("en/"));
    expect(inOneLanguage.length - new Set(inOneLanguage.map((page) => page.title)).size).toBe(0);
  });

  test("no twin holds the menu", () => {
    const withMenu = listed.filter(
      (page) => page.file !== "index.html" && menu.test(readFileSync(join(report.dir, page.twin), "utf8")),
    );
    expect(withMenu.map((page) => page.file)).toEqual([]);
  });

  test("no copy or source listing is listed or found", async () => {
    expect(listed.filter((page) => aside.test(page.file))).toEqual([]);
    const { results } = await (await openSite(report.dir)).call("search_documentation", {
      query,
      limit: 20,
    });
    const files = results.map(({ url }) => url.replace(/^\/|#.*/g, ""));
    expect(files).toContain(file);
    expect(files.filter((found) => aside.test(found))).toEqual([]);
  });
});
