import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { build } from "../../src/index.ts";
import { serve } from "../../src/node/serve/serve.ts";
import { docsHost, linking, mirrorOf, redirect } from "../support/docs-host.ts";
import { builtSite, page, readFiles, writeFiles, writtenText } from "../support/site.ts";

const FILES = {
  "index.html": page("Home", "<p>Welcome.</p>"),
  "a b/índex.html": page("Odd name", "<p>Published.</p>"),
  "plans.html": page("Plans", "<p>Not yet.</p>", { head: '<meta name="robots" content="noindex">' }),
  "staff/rota.html": page("Rota", "<p>Mondays.</p>"),
};

async function served(dir, config = undefined) {
  const preview = await serve({ dir, config });
  onTestFinished(preview.close);
  const ask = async (name) => (await fetch(preview.inspectorUrl + name)).json();
  const leftOut = async () => {
    const { groups, problem } = await ask("left-out.json");
    return { ...Object.fromEntries(groups.map(({ title, files }) => [title, files])), problem };
  };
  return { ...preview, ask, leftOut };
}

const configOf = (text) => join(writeFiles({ "config.json": text }), "config.json");

test("the report is the last build's own, whatever the config says, and the site does not hold it", async () => {
  const dir = writeFiles(FILES);
  const { warnings } = await build({ dir, exclude: "staff", content: ".none" });
  const before = readFiles(dir);
  const { leftOut, ask } = await served(dir, configOf('{ "exclude": "a b" }'));
  expect(await leftOut()).toEqual({ "Marked noindex": ["plans.html"], Excluded: ["staff/rota.html"] });
  expect((await ask("left-out.json")).warnings).toEqual(warnings);
  expect(warnings.map(({ code }) => code)).toContain("content-not-found");
  expect(readFiles(dir)).toEqual(before);
  expect(writtenText(dir)).not.toMatch(/plans\.html|rota\.html|__sitehand/);

  await build({ dir });
  expect(await leftOut()).toEqual({ "Marked noindex": ["plans.html"] });
  expect((await ask("left-out.json")).warnings).toEqual([]);
});

test("a build whose report was not kept gets a dry run with the config, and that is said", async () => {
  const dir = writeFiles(FILES);
  await build({ dir });
  await build({ dir, cache: false });
  expect(await (await served(dir, configOf('{ "exclude": "staff" }'))).leftOut()).toEqual({
    "Marked noindex": ["plans.html"],
    Excluded: ["staff/rota.html"],
    problem: expect.stringContaining("dry run"),
  });
});

test("a page says why agents cannot read it, or why a search does not find it", async () => {
  const dir = writeFiles({ ...FILES, "v1/index.html": page("Old", "<p>Brass.</p>") });
  const versions = [
    { name: "2", path: "/" },
    { name: "1", path: "/v1/", status: "deprecated" },
  ];
  await build({ dir, versions, unlisted: "staff" });
  const { ask } = await served(dir);
  const reasonAt = async (path) => (await ask(`standing.json?${new URLSearchParams({ path })}`)).reason;
  expect(await Promise.all(["", "plans#top", "staff/rota.html", "v1/"].map(reasonAt))).toEqual([
    undefined,
    ...[/noindex/, /"unlisted" option/, /deprecated/].map((reason) => expect.stringMatching(reason)),
  ]);
});

test("a mirror's pages count as published, whatever their files are called", async () => {
  const paths = ["a", "a/", "view.php?id=1"];
  const host = await docsHost({
    "/docs/": linking("Home", "Welcome.", "old", ...paths),
    "/docs/old": redirect("a"),
  });
  for (const path of paths) host.routes[`/docs/${path}`] = linking(path, `Text of ${path}.`);
  const mirror = mirrorOf(host);
  await mirror.run();
  expect(await (await served(mirror.dir)).leftOut()).toEqual({ Redirects: ["old.html"] });
});

test("it serves only its own files, under a strict policy, and to no other origin", async () => {
  const { inspectorUrl } = await served((await builtSite(FILES, { base: "/docs/" })).dir);
  const { headers } = await fetch(inspectorUrl.slice(0, -1));
  expect(headers.get("Content-Type")).toBe("text/html; charset=utf-8");
  expect(headers.get("Content-Security-Policy")).toMatch(/^default-src 'self';(?!.*unsafe)/);
  expect((await fetch(`${inspectorUrl}..%2Fcli.js`)).status).toBe(404);
  expect((await fetch(inspectorUrl, { method: "POST" })).status).toBe(405);
  const foreign = { headers: { Origin: "https://example.com" } };
  expect((await fetch(`${inspectorUrl}left-out.json`, foreign)).status).toBe(403);
});
