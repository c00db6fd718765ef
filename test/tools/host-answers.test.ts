import { deflateSync } from "node:zlib";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { openSite } from "../../src/index.ts";
import { builtSite, manyPages } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

let dir;
beforeAll(async () => {
  ({ dir } = await builtSite(manyPages(2)));
});

async function hosted() {
  const host = await staticHost(dir);
  onTestFinished(host.close);
  return { host, site: await openSite(host.url) };
}
const readPage = (site) => site.call("get_page", { url: "/s1/p1.html" });
const answer = (status, headers) => (_, response) => response.writeHead(status, headers).end();

const ANSWERS = [
  ["401", answer(401), /refused \S+ \(HTTP 401\). The site may need a login/],
  ["403", answer(403), /refused \S+ \(HTTP 403\). The site may need a login/],
  [
    "a login page",
    answer(302, { Location: "/login/?state=secret" }),
    /redirected .* to \S+\/login\/, .* login/,
  ],
  [
    "a login that needs cookies",
    (request, response) => answer(302, { Location: `/sso?from=${request.url}` })(request, response),
    /redirected .* to \/sso, .* login/,
  ],
  ["429 with a wait", answer(429, { "Retry-After": "120" }), /limiting .*HTTP 429.* Wait 120 seconds/],
  ["429 without one", answer(429), /Wait 60 seconds/],
  [
    "503 with a date",
    (_, response) =>
      answer(503, { "Retry-After": new Date(Date.now() + 3_650_000).toUTCString() })(_, response),
    /HTTP 503.* Wait 36\d\d seconds/,
  ],
];

test.each(ANSWERS)("%s is named, on opening and in a call", async (_, reply, message) => {
  const { host, site } = await hosted();
  for (const file of [".md", ".bin", "manifest.json"]) {
    host.intercept = (request, response) => {
      if (request.url.startsWith("/login/")) return response.end("<p>Sign in");
      return request.url.includes(file) && reply(request, response);
    };
    const { error } = await (file === ".bin" ? site.call("list_pages") : readPage(site));
    expect(error).toEqual({ code: "index_unavailable", message: expect.stringMatching(message) });
  }
  await expect(openSite(host.url)).rejects.toThrow(message);
  host.intercept = undefined;
  expect((await readPage(site)).title).toBe("Page 1");
});

test("a redirect that leads to the file is followed", async () => {
  const [{ host, site }, moved] = [await hosted(), await hosted()];
  host.intercept = (request, response) =>
    response.writeHead(301, { Location: new URL(request.url, moved.host.url).href }).end();
  expect((await readPage(site)).title).toBe("Page 1");
});

test("a 400 MB twin is cut off at the limit", async () => {
  const { host, site } = await hosted();
  const megabyte = Buffer.alloc(2 ** 20, "a");
  let sent = 0;
  host.intercept = (request, response) => {
    const send = () => (++sent < 400 ? response.write(megabyte, (error) => error || send()) : response.end());
    return request.url.includes(".md") && (send() || true);
  };
  expect((await readPage(site)).error.message).toContain("s1/p1.md is larger than the limit of 64 MB");
  expect(sent).toBeLessThan(100);
});

test("a small data file that unpacks past the limit is refused", async () => {
  const { host, site } = await hosted();
  const packed = deflateSync(Buffer.alloc(65 * 2 ** 20, " "), { level: 1 });
  host.intercept = (request, response, body) =>
    request.url.includes(".bin") && response.end(Buffer.concat([body.subarray(0, 6), packed]));
  expect((await readPage(site)).error.message).toContain("is not the file that this build wrote");
});
