import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeInBrowser } from "../../support/browser.ts";
import { checked, hosted, twoPages } from "../../support/check.ts";
import { readFiles, writeFiles } from "../../support/site.ts";

/** An `intercept` that sets headers on the paths that match. */
const sending = (pattern, headers) => (request, response) => {
  if (pattern.test(request.url)) response.setHeaders(new Headers(headers));
};

describeInBrowser("check, on a host", () => {
  test("that does everything right, under a base path, finds nothing", async () => {
    const intercept = sending(/\.(?:md|txt)/, {
      "Content-Type": "text/plain; charset=UTF-8",
      "X-Robots-Tag": "noindex",
    });
    const headers = { "Content-Security-Policy": "default-src 'self'", "Permissions-Policy": "tools=(self)" };
    const host = await hosted({ base: "/docs/", headers, intercept }, twoPages(), { polyfill: true });
    expect(await checked(host.url)).toMatchObject({ ok: true, findings: [], checked: { pages: 2 } });
  });

  test("with careless types gives advice, and passes", async () => {
    const host = await hosted({ intercept: sending(/\.md/, { "Content-Type": "text/markdown" }) });
    const { ok, advice } = await checked(host.url);
    expect(ok).toBe(true);
    expect(advice["text-charset"]).toContain("/index.md: text/markdown");
    expect(advice["text-type"]).toContain("/llms.txt: application/octet-stream");
    expect(Object.keys(advice)).toEqual(expect.arrayContaining(["twins-indexable", "webmcp-not-enabled"]));
  });

  test("that lacks files names them", async () => {
    const host = await hosted();
    for (const path of ["keys/index.md", "llms.txt", ".well-known"])
      rmSync(join(host.dir, path), { recursive: true });
    const { ok, errors, advice } = await checked(host.url);
    expect(ok).toBe(false);
    expect(errors["file-missing"]).toEqual(["/keys/index.md: HTTP 404", "/llms.txt: HTTP 404"]);
    expect(errors["call-failed"]).toContainEqual(
      expect.stringMatching(/^get_page on \/keys\/: index_unavailable/),
    );
    expect(advice["discovery-missing"]).toContain("/.well-known/ai-catalog.json: HTTP 404");
  });

  test("with a fallback page is not fooled by it", async () => {
    const host = await hosted();
    const home = readFiles(host.dir)["index.html"];
    host.intercept = (_request, response, body) =>
      !body && response.setHeader("Content-Type", "text/html").end(home);
    for (const path of ["keys/index.html", "index.md"]) rmSync(join(host.dir, path));
    const { errors, advice } = await checked(host.url);
    expect(errors["file-is-html"]).toEqual(["/index.md: an HTML page"]);
    expect(errors["url-missing"]).toEqual(["/keys/: the host's fallback page"]);
    expect(advice).toHaveProperty("html-fallback");
  });

  test.each([
    [403, "may need a login"],
    [429, "Wait 30 seconds"],
  ])("that answers %i names that cause, and no other", async (status, cause) => {
    const host = await hosted({
      intercept: (_, response) => response.writeHead(status, { "Retry-After": 30 }).end(),
    });
    expect((await checked(host.url)).errors).toEqual({ "host-refuses": [expect.stringContaining(cause)] });
  });

  test("with no build, or a damaged one, says so without a browser", async () => {
    const host = await hosted();
    writeFiles({ "sitehand/manifest.json": "{}" }, host.dir);
    expect(Object.keys((await checked(host.url)).errors)).toEqual(["build-unreadable"]);
    const { errors, browser } = await checked(`${host.url}keys/`);
    expect(errors["file-missing"]).toEqual(["/sitehand/manifest.json: HTTP 404"]);
    expect(browser).toBeUndefined();
  });

  test("that sends scripts as plain text fails", async () => {
    const host = await hosted({ intercept: sending(/\.js\?/, { "Content-Type": "text/plain" }) });
    const { errors } = await checked(host.url, 1);
    expect(errors["script-type"]).toEqual(["/sitehand/loader.js: text/plain"]);
    expect(errors["tools-not-registered"]).toHaveLength(1);
  });

  test.each([
    ["Permissions-Policy", "camera=(self), tools=()", "header-blocks-webmcp", "Permissions-Policy: tools=()"],
    ["Origin-Agent-Cluster", "?0", "header-blocks-webmcp", "Origin-Agent-Cluster: ?0"],
    ["Content-Security-Policy", "script-src 'none'", "csp-blocks-tools", "script-src-elem"],
    ["Content-Security-Policy", "connect-src 'none'", "csp-blocks-tools", "connect-src"],
  ])("that sends %s: %s fails", async (name, value, code, detail) => {
    const host = await hosted({ headers: { [name]: value } });
    const { errors } = await checked(host.url, 1);
    expect(Object.entries(errors)[0]).toEqual([code, [`/: ${detail}`]]);
  });

  test("that is not a secure origin fails", async () => {
    // The same loopback server, by an address that browsers do not count as local.
    const url = (await hosted()).url.replace("127.0.0.1", "[::ffff:127.0.0.1]");
    expect(Object.keys((await checked(url, 1)).errors)).toEqual(["insecure-origin"]);
  });

  test("under another path than its base fails", async () => {
    const host = await hosted({ base: "/docs/" }, twoPages(), { base: "/manual/" });
    expect((await checked(host.url, 1)).errors).toEqual({
      "wrong-base": [expect.stringContaining("/manual/sitehand/loader.js")],
    });
  });
});
