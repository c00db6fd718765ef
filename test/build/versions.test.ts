import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { build, openSite } from "../../src/index.ts";
import { builtSite, NOINDEX, page, writeFiles } from "../support/site.ts";

const redirectTo = (url) => `<!doctype html><meta http-equiv="refresh" content="0; url=${url}">`;

/** A small manual in each of the folders. */
function manuals(folders, head = () => "") {
  const pages = folders.flatMap((folder) =>
    [
      ["index", "Loom", "Weaves cloth from thread."],
      ["warp", "Warping", "Wind the warp around the pegs, and keep its tension even."],
      ["weft", "Weaving", "Pass the shuttle through the shed, and beat the weft down."],
      ["care", "Care", "Oil the treadles once a year, and keep the reed dry."],
    ].map(([name, title, text]) => [
      join(folder, `${name}.html`),
      page(title, `<p>${text} Edition ${folder}.</p>`, { head: head(name, folder) }),
    ]),
  );
  return Object.fromEntries(pages);
}

async function versionsOf(site) {
  const { versions } = await site.call("get_site_info", {});
  return versions?.map(({ name, status }) => `${name} ${status}`).join(", ");
}

describe("folders that are versions", () => {
  test.each([
    [["v1.9", "v1.10", "dev"], "v1.10 current, v1.9 supported, dev unreleased"],
    [["2.0.0-rc.1", "1.7.0", "1.x"], "1.7.0 current, 1.x supported, 2.0.0-rc.1 unreleased"],
    [["latest", "stable", "3.1"], "stable current, 3.1 supported, latest unreleased"],
    [["latest", "3.1"], "latest current, 3.1 supported"],
    [["docs/15", "docs/16"], "16 current, 15 supported"],
    [["", "dev"], "latest current, dev unreleased"],
    [["release-2.1", "release-2.2", "main"], "release-2.2 current, release-2.1 supported, main unreleased"],
  ])("%j", async (folders, expected) => {
    expect(await versionsOf(await builtSite(manuals(folders)))).toBe(expected);
  });

  test("the current one comes first in results and in llms.txt, and none is left out", async () => {
    const site = await builtSite(manuals(["next", "v1", "v2"]));
    expect((await site.search("shuttle"))[0]).toBe("/v2/weft.html");
    expect(await site.search("shuttle", { version: "next" })).toEqual(["/next/weft.html"]);
    expect(site.read("llms.txt").match(/^## .*/gm)).toEqual([
      "## Pages (v2)",
      "## Pages (v1)",
      "## Pages (next, unreleased)",
    ]);
    expect(site.read("v1/index.html")).toContain("&quot;unreleased&quot;:[&quot;next&quot;]");
    expect(site.report.notices.map(({ code }) => code)).toContain("versions-found");
  });

  test.each([
    ["a redirect", { "index.html": redirectTo("v1/") }],
    ["a stub called latest", { "latest/index.html": redirectTo("../v1/warp.html") }],
    ["mike's list", { "versions.json": '[{"version":"v2"},{"version":"v1","aliases":["latest"]}]' }],
    [
      "a switcher's list",
      { "switcher.json": '[{"version":"1","url":"https://a.test/v1/","preferred":true}]' },
    ],
    ["canonical links", manuals(["v2"], (name) => `<link rel="canonical" href="/v1/${name}.html">`)],
  ])("the site points to an older one with %s", async (_, files) => {
    const site = await builtSite({ ...manuals(["v1", "v2"]), ...files });
    expect(await versionsOf(site)).toBe("v1 current, v2 supported");
  });

  test("folders of any name count if a list or canonical links say so", async () => {
    const listed = await builtSite({ ...manuals(["oak", "elm"]), "versions.json": '["oak", "elm"]' });
    expect(await versionsOf(listed)).toBe("oak current, elm supported");
    const toOak = (name) => `<link rel="canonical" href="/oak/${name}.html">`;
    expect(await versionsOf(await builtSite(manuals(["elm", "oak"], toOak)))).toBe(
      "oak current, elm supported",
    );
  });

  test("an alias that is a copy is the same version, and is listed once", async () => {
    const files = manuals(["1.0", "2.0"]);
    for (const [file, html] of Object.entries(manuals(["2.0"]))) files[file.replace("2.0", "latest")] = html;
    const site = await builtSite({ ...files, "versions.json": '[{"version":"2.0","aliases":["latest"]}]' });
    expect(await versionsOf(site)).toBe("2.0 current, 1.0 supported");
    expect(await site.search("shuttle", { version: "2.0" })).toEqual(["/2.0/weft.html"]);
  });

  test("a number whose alias is dev is unreleased", async () => {
    const site = await builtSite({
      ...manuals(["0.7", "0.8"]),
      "versions.json": '[{"version":"0.8","aliases":["dev"]}]',
    });
    expect(await versionsOf(site)).toBe("0.7 current, 0.8 unreleased");
  });

  test("the site's address and name come from its versions, although its root only redirects", async () => {
    const toStable = (name) => `<link rel="canonical" href="https://loom.test/docs/stable/${name}.html">`;
    const { report } = await builtSite({
      ...manuals(["v1", "v2"], toStable),
      "index.html": redirectTo("v2/"),
    });
    expect(report).toMatchObject({ site: "https://loom.test/docs/", title: "Loom" });
  });

  test("a version that is not readable is not the current one, and a broken list is no list", async () => {
    const files = manuals(["v1", "v2", "v3"], (_, folder) => (folder === "v3" ? NOINDEX : ""));
    const site = await builtSite({ ...files, "versions.json": "[null" });
    expect(await versionsOf(site)).toBe("v2 current, v1 supported");
  });

  test("an empty list of the owner's turns the search for them off", async () => {
    expect(await versionsOf(await builtSite(manuals(["v1", "v2"]), { versions: [] }))).toBeUndefined();
  });

  test("a version's own error page is left out, but not a page about that error", async () => {
    const lost = page("404 - Not found", "<p>Sorry.</p>");
    const { report } = await builtSite({ "1.8/404.html": lost, "1.8/errors/404.html": lost });
    expect(report.leftOut).toEqual([{ file: "1.8/404.html", reason: "not-found" }]);
  });
});

describe("folders that only look like versions", () => {
  const each = (folders, pagesOf) =>
    Object.fromEntries(
      folders.flatMap((folder, at) =>
        pagesOf(folder, ["spin flax", "dye wool"][at]).map(([name, title, text]) => [
          `${folder}/${name}.html`,
          page(title, `<p>${text}</p>`),
        ]),
      ),
    );
  test.each([
    [
      "release notes",
      each(["v1.1", "v1.2"], (name, topic) => [["index", `Release ${name}`, `Now ${topic}.`]]),
    ],
    [
      "chapters",
      each(["1.1", "1.2"], (_, topic) => [
        ["index", `How to ${topic}`, "Read on."],
        ["exercises", "Exercises", `First ${topic} slowly.`],
      ]),
    ],
    ["a blog's years", each(["2023", "2024"], (_, topic) => [["index", "Archive", topic]])],
    [
      "docs for developers",
      { ...manuals([""]), "dev/index.html": page("Loom", "<p>How to build it from its sources.</p>") },
    ],
  ])("%s", async (_, files) => {
    expect(await versionsOf(await builtSite(files))).toBeUndefined();
  });
});

test("previews can be read, but are not searched or listed, and press releases are no previews", async () => {
  const press = { "pr/12/index.html": page("We have moved", "<p>The shuttle bus stops here.</p>") };
  const site = await builtSite({ ...manuals(["", "pr-preview/pr-31"]), ...press });
  expect((await site.search("shuttle")).sort()).toEqual(["/pr/12/", "/weft.html"]);
  expect(site.report.unlisted.map(({ reason }) => reason)).toEqual(Array(4).fill("preview"));
  expect((await site.call("get_page", { url: "/pr-preview/pr-31/weft.html" })).title).toBe("Weaving");
});

test("a symbolic link to a folder is another address of its pages, and may name the current version", async () => {
  const dir = writeFiles(manuals(["v1", "v2"]));
  symlinkSync("v1", join(dir, "stable"));
  symlinkSync(writeFiles(manuals([""])), join(dir, "outside"));
  symlinkSync("loop", join(dir, "loop"));
  await build({ dir });
  const site = await openSite(dir);
  expect(await versionsOf(site)).toBe("v1 current, v2 supported");
  expect((await site.call("get_page", { url: "/stable/" })).url).toBe("/v1/");
  expect((await site.call("get_page", { url: "/stable/weft.md" })).url).toBe("/v1/weft.html");
  expect((await site.call("get_page", { url: "/outside/" })).error.code).toBe("not_found");
});

test("so is a link that git has checked out as a file", async () => {
  const { call } = await builtSite({ ...manuals(["docs/v1"]), "docs/latest": "v1" });
  expect((await call("get_page", { url: "/docs/latest/care.html" })).url).toBe("/docs/v1/care.html");
});
