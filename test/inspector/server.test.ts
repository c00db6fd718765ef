import { writeFileSync } from "node:fs";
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
  const leftOut = async () => {
    const { groups, problem } = await (await fetch(`${preview.inspectorUrl}left-out.json`)).json();
    return { ...Object.fromEntries(groups.map(({ title, files }) => [title, files])), problem };
  };
  return { ...preview, leftOut };
}

const configOf = (text) => join(writeFiles({ "config.json": text }), "config.json");

test("left-out pages have their reasons, and asking writes nothing", async () => {
  const { dir } = await builtSite(FILES, { exclude: "staff" });
  const before = readFiles(dir);
  const { leftOut } = await served(
    dir,
    configOf('{ "exclude": "staff", "strict": true, "content": ".none" }'),
  );
  expect(await leftOut()).toEqual({ "Marked noindex": ["plans.html"], Excluded: ["staff/rota.html"] });
  expect(readFiles(dir)).toEqual(before);
  expect(writtenText(dir)).not.toMatch(/plans\.html|rota\.html|__sitehand/);
});

test("the build on disk decides which pages are left out, not the config", async () => {
  const { dir } = await builtSite(FILES, { exclude: "staff" });
  const { leftOut } = await served(dir, configOf('{ "exclude": "a b" }'));
  expect(await leftOut()).toEqual({
    "Marked noindex": ["plans.html"],
    "Not in this build": ["staff/rota.html"],
  });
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

test("a request after a new build does not get the answer about the old one", async () => {
  const { dir } = await builtSite(FILES);
  // The config holds the dry runs until the test lets it go on.
  const config = writeFiles({ "config.mjs": "await globalThis.holdDryRun(); export default {};" });
  const held = new Promise((isHeld) => {
    globalThis.holdDryRun = () => new Promise((resolve) => isHeld(resolve));
  });
  const { leftOut, inspectorUrl } = await served(dir, join(config, "config.mjs"));
  const old = leftOut();
  const goOn = await held;
  writeFileSync(join(dir, "plans.html"), page("Plans", "<p>Now public.</p>"));
  await build({ dir });
  const now = leftOut();
  await fetch(`${inspectorUrl}site.json`);
  goOn();
  await old;
  expect(await now).toEqual({});
});

test("with a broken config the pages are still listed", async () => {
  const { leftOut } = await served((await builtSite(FILES)).dir, configOf("{"));
  expect(await leftOut()).toEqual({
    "Not in this build": ["plans.html"],
    problem: expect.stringContaining("config.json cannot be read"),
  });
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
