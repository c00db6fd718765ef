// A mirror as release 0.2 made it, less its scripts. It must work in every later release, so never make it anew.
import { cpSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { build, clean } from "../../src/index.ts";
import { docsHost, linking, mirrorOf, plain, redirect } from "../support/docs-host.ts";
import { readFiles } from "../support/site.ts";

const ORIGIN = "http://larder.test";

/** The site as it was then, but for `/docs/jars`, which gave a bot check. */
const LARDER = {
  "/docs/": linking("Larder", "Welcome.", "salt", "old", "jars", "api"),
  "/docs/salt": linking("Salt", "Keep it dry."),
  "/docs/old": redirect("salt"),
  "/docs/jars": linking("Jars", "Boil the lids."),
  "/docs/api": '<title>API</title><redoc spec-url="api.yaml"></redoc><script src="redoc.js"></script>',
  "/docs/api.yaml": plain(
    "openapi: 3.0.0\ninfo: { title: API }\npaths: { /tins: { get: { summary: List tins } } }",
  ),
  "/docs/llms.txt": plain("- [Pickles](pickles.md)"),
  "/docs/pickles.md": plain("# Pickles\n\nUse vinegar."),
};

test("a mirror of release 0.2 opens, refreshes, cleans and builds", async () => {
  // The mirror's origin is fixed and a test's port is not, so the host stands in as a proxy.
  const host = await docsHost({ "*": ({ url }) => LARDER[url.slice(ORIGIN.length)] });
  for (const [name, value] of Object.entries({ http_proxy: host.origin, no_proxy: "" }))
    vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const mirror = mirrorOf({ origin: ORIGIN });
  cpSync(new URL("../fixtures/mirror-0.2", import.meta.url), mirror.dir, { recursive: true });
  const firstFound = async (...words) => (await Promise.all(words.map(mirror.found))).map(([path]) => path);
  const found = ["/docs/salt", "/docs/pickles.md", expect.stringMatching(/^\/docs\/api#/)];
  expect(await firstFound("dry", "vinegar", "tins")).toEqual(found);

  expect(await mirror.run()).toMatchObject({ removed: [], failed: [] });
  expect(host.requests.find(({ path }) => path.endsWith("/salt")).status).toBe(304);
  expect(await firstFound("dry", "vinegar", "tins", "lids")).toEqual([...found, "/docs/jars"]);
  expect(JSON.stringify(readFiles(mirror.dir))).not.toContain("Verify you");

  expect((await clean({ dir: mirror.dir })).kept).toEqual([]);
  await build({ dir: mirror.dir });
  expect(await firstFound("dry", "vinegar", "tins")).toEqual(found);
  expect(await mirror.call("get_page", { url: "/docs/old" })).toMatchObject({ title: "Salt" });
});
