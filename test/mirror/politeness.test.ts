import { readdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PoliteClient } from "../../src/node/mirror/fetch/host.ts";
import { FileNames } from "../../src/node/mirror/folder/file-names.ts";
import { docsHost, linking, mirrorOf, plain, redirect } from "../support/docs-host.ts";
import { readFiles, tempDir, writeFiles } from "../support/site.ts";

const numbered = (count) => Array.from({ length: count }, (_, number) => `p${number}`);

test("it keeps to the origin and the path, through links and redirects", async () => {
  const other = await docsHost({ "*": linking("Other", "Elsewhere.") });
  const host = await docsHost({
    "/robots.txt": plain(`Sitemap: ${other.origin}/sitemap.xml`),
    "/docs/": linking(
      "Home",
      "Welcome.",
      "/blog/",
      `${other.origin}/docs/`,
      "away",
      "up",
      "loop",
      "..%2Fblog/",
    ),
    "/docs/away": redirect(`${other.origin}/docs/away`),
    "/docs/up": redirect("/blog/"),
    "/docs/loop": redirect("loop"),
    "/sitemap.xml": redirect(`${other.origin}/sitemap.xml`),
  });
  const { pages, failed } = await mirrorOf(host).run();
  expect(pages).toBe(1);
  expect(failed.map(({ reason }) => reason)).toEqual([
    `it redirects to ${other.origin}/docs/away, outside the mirror`,
    "too many redirects",
    `it redirects to ${host.origin}/blog/, outside the mirror`,
  ]);
  expect(other.requests).toEqual([]);
  expect(host.paths().filter((path) => path.includes("blog"))).toEqual([]);
});

test("a redirect on the first URL is reported with the address to use", async () => {
  const host = await docsHost({
    "/old/": redirect("/docs/"),
    "/stub/": '<meta http-equiv="refresh" content="0; url=/docs/">',
    "/docs": redirect("/docs/"),
    "/docs/": linking("Home", "Welcome."),
  });
  for (const path of ["/old/", "/stub/"])
    await expect(mirrorOf(host, path).run()).rejects.toThrow(
      `redirects to ${host.origin}/docs/, which is outside it`,
    );
  const mistyped = mirrorOf(host, "/dcos/");
  await expect(mistyped.run()).rejects.toThrow("HTTP 404");
  expect(readdirSync(dirname(mistyped.dir))).toEqual([]);
  expect(host.paths()).not.toContain("/docs/");
  expect((await mirrorOf(host, "/docs").run()).notes).toEqual([
    `${host.origin}/docs redirects to ${host.origin}/docs/.`,
  ]);
});

test("robots.txt and X-Robots-Tag are obeyed, also when they change", async () => {
  const tagged = (rule, body) => ({ body, headers: { "X-Robots-Tag": rule } });
  const host = await docsHost({
    "/robots.txt": plain("User-agent: *\nDisallow: /\n\nUser-agent: sitehand\nDisallow: /docs/private"),
    "/docs/": linking("Home", "Welcome.", "private", "hidden", "closed", "open"),
    "/docs/hidden": tagged(["googlebot: nofollow", "noindex"], linking("Hidden", "Narwhal.", "behind")),
    "/docs/closed": tagged("nofollow", linking("Closed", "Shut.", "unfollowed")),
    "/docs/open": tagged("googlebot: noindex", linking("Open", "Walrus.")),
    "/docs/behind": linking("Behind", "Reached."),
  });
  const mirror = mirrorOf(host);
  expect((await mirror.run()).skipped.map(({ reason }) => reason)).toEqual(["X-Robots-Tag", "robots.txt"]);
  expect(await mirror.listed()).toEqual(["/docs/", "/docs/behind", "/docs/closed", "/docs/open"]);
  expect(host.paths().filter((path) => /private|unfollowed/.test(path))).toEqual([]);
  expect(JSON.stringify(readFiles(mirror.dir))).not.toContain("Narwhal");

  host.routes["/docs/hidden"].headers = {};
  host.routes["/docs/open"].headers["X-Robots-Tag"] = "none";
  host.routes["/robots.txt"] = plain("User-agent: *\nDisallow: /docs/closed");
  await mirror.run();
  expect(await mirror.listed()).toEqual(["/docs/", "/docs/behind", "/docs/hidden"]);
  expect(JSON.stringify(readFiles(mirror.dir))).not.toContain("Walrus");
});

test("nothing is fetched if robots.txt forbids it or cannot be read", async () => {
  const host = await docsHost({
    "/robots.txt": plain("User-agent: *\nDisallow: /"),
    "*": linking("Home", "Hi."),
  });
  await expect(mirrorOf(host).run()).rejects.toThrow("robots.txt does not allow");
  host.routes["/robots.txt"] = { status: 503, headers: { "Retry-After": "0" } };
  await expect(mirrorOf(host).run()).rejects.toThrow("robots.txt (HTTP 503)");
  host.routes["/robots.txt"] = plain("User-agent: *\nCrawl-delay: 86400");
  await expect(mirrorOf(host).run()).rejects.toThrow("Crawl-delay");
  expect(new Set(host.paths())).toEqual(new Set(["/robots.txt"]));
});

test("it names itself, has few requests in flight, and waits when the host says so", async () => {
  const host = await docsHost({
    "/docs/": linking("Home", "Welcome.", ...numbered(12)),
    "/docs/p0": () => {
      delete host.routes["/docs/p0"];
      return { status: 429, headers: { "Retry-After": "1" } };
    },
    "*": ({ url }) => (url.includes("/p") ? setTimeout(20, linking(url, `Text ${url}.`)) : undefined),
  });
  expect(await mirrorOf(host).run()).toMatchObject({ pages: 13, failed: [] });
  const [refused, again] = host.requests.filter(({ path }) => path === "/docs/p0");
  expect(again.at - refused.at).toBeGreaterThanOrEqual(990);
  expect(host.requests.at(-1).at - refused.at).toBeGreaterThanOrEqual(990);
  expect(host.mostInFlight).toBeLessThanOrEqual(4);
  for (const { headers } of host.requests) expect(headers["user-agent"]).toMatch(/^sitehand\/\d/);

  host.routes["/docs/p0"] = { status: 429, headers: { "Retry-After": "3600" } };
  await expect(mirrorOf(host).run()).rejects.toThrow("asks us to wait 3600 seconds");
});

test.each([
  [{ maxDepth: 3 }, "--max-depth", 15],
  [{ maxPages: 6 }, "--max-pages", 6],
  [{ maxBytes: 1400 }, "--max-bytes", 6],
])("an endless site ends at %j, with a message", async (limits, flag, pages) => {
  const host = await docsHost({
    "*": ({ url }) =>
      /^\/docs\/(?:\?|$)/.test(url)
        ? linking("Day", `At ${url.padEnd(20, ".")}`, ...["a", "b"].map((step) => `?${url.slice(7)}${step}`))
        : undefined,
  });
  const report = await mirrorOf(host).run({ limits });
  expect(report).toMatchObject({ pages, limits: [{ message: expect.stringContaining(flag) }] });
});

test("odd addresses get files inside the folder, and stay readable", async () => {
  const paths = [
    "a%2Fb",
    "a%5Cb",
    "%00",
    ".hidden/a",
    "sitehand/manifest.json/",
    "node_modules/a",
    "con",
    "x".repeat(300),
    "q?f=../../up",
  ];
  const host = await docsHost({
    "/docs/": linking("Home", "Welcome.", ...paths),
    ...Object.fromEntries(
      paths.map((path, number) => [`/docs/${path}`, linking(`Title ${number}`, `Text ${number}.`)]),
    ),
  });
  const mirror = mirrorOf(host);
  await mirror.run();
  expect(readdirSync(dirname(mirror.dir))).toEqual(["mirror"]);
  expect(await mirror.listed()).toEqual(["", ...paths].map((path) => `/docs/${path}`).sort());
});

test("any set of addresses gets names that are safe and differ on every file system", () => {
  const piece = fc.constantFrom(
    "a",
    "A",
    "/",
    "..",
    ".",
    "%2F",
    "%2e",
    "%5C",
    "%",
    ".html",
    "?",
    ":",
    "index",
    "%C3%A9",
    "e%CC%81",
  );
  const paths = fc.uniqueArray(
    fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join("")),
    { maxLength: 30 },
  );
  const property = fc.property(paths, (sitePaths) => {
    const names = new FileNames();
    const files = sitePaths.map((path) => names.forPage(path).normalize("NFC").toLowerCase());
    expect(new Set(files).size).toBe(files.length);
    for (const file of files) {
      expect(file).toMatch(/^(?:[^./\\:?][^/\\:?]*\/)*[^./\\:?][^/\\:?]*\.html$/);
      expect(files.filter((other) => other.startsWith(`${file}/`))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 15, numRuns: 200 });
});

test("it writes only into a folder of its own", async () => {
  const host = await docsHost({
    "/docs/": linking("Home", "Welcome.", "a/b"),
    "/docs/a/b": linking("B", "Bees."),
  });
  const foreign = writeFiles({ "notes.txt": "Mine." });
  await expect(mirrorOf(host).run({ dir: foreign })).rejects.toThrow("is not a mirror that sitehand made");
  expect(readdirSync(foreign)).toEqual(["notes.txt"]);
  expect(host.requests).toEqual([]);

  const mirror = mirrorOf(host);
  await mirror.run();
  await expect(mirror.run({ url: `${host.origin}/other/` })).rejects.toThrow(
    `is a mirror of ${host.origin}/docs/`,
  );
  const outside = tempDir();
  rmSync(join(mirror.dir, "a"), { recursive: true });
  symlinkSync(outside, join(mirror.dir, "a"));
  await expect(mirror.run()).rejects.toThrow("leads outside the mirror's folder");
  expect(readdirSync(outside)).toEqual([]);
});

test("a refused connection is tried again only if the host has answered before", async () => {
  const refused = Object.assign(new Error("refused"), { code: "ECONNREFUSED" });
  const answers = [refused, new Response("a"), refused, new Response("b")];
  const send = async () => {
    const answer = answers.shift();
    if (answer === refused) throw answer;
    return answer;
  };
  const host = new PoliteClient(send, new AbortController().signal);
  const ask = () => host.ask({ url: "http://127.0.0.1/", headers: [], wantsBody: () => true });
  expect((await ask()).problem).toBe("refused");
  expect([String((await ask()).body), String((await ask()).body)]).toEqual(["a", "b"]);
});
