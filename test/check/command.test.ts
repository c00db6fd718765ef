import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { KINDS } from "../../src/node/check/finding-kinds.ts";
import { findChromium } from "../../src/node/find-chromium.ts";
import { describeInBrowser } from "../support/browser.ts";
import { hosted, twoPages } from "../support/check.ts";
import { sitehand } from "../support/cli.ts";
import { builtSite, tempDir, writeFiles } from "../support/site.ts";

test("without a browser it says how to get one", async () => {
  const { dir } = await builtSite(twoPages());
  const env = { ...process.env, SITEHAND_CHROMIUM: join(dir, "none") };
  const { code, stderr } = await sitehand(["check", dir], { env });
  expect(code).toBe(1);
  expect(stderr).toMatch(/no browser at .*none; install one .* --browser/);
});

test("a program that is no browser is named", async () => {
  const { dir } = await builtSite(twoPages());
  for (const browser of [process.execPath, join(dir, "index.html")]) {
    const { code, stderr } = await sitehand(["check", dir, "--browser", browser]);
    expect(code).toBe(1);
    expect(stderr).toContain(`error: ${browser} did not start`);
  }
});

test("a folder without a build fails, and a wrong count is wrong usage", async () => {
  const dir = writeFiles(twoPages());
  expect(await sitehand(["check", dir])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("never built"),
  });
  expect((await sitehand(["check", dir, "--pages", "0"])).code).toBe(2);
});

test("the manual has every code, with its severity", () => {
  const rows = readFileSync("docs/reference/check.md", "utf8").matchAll(
    /^\| `([a-z-]+)` \| (error|advice) \|/gm,
  );
  expect([...rows].map(([, code, severity]) => [code, severity])).toEqual(
    Object.entries(KINDS).map(([code, { severity }]) => [code, severity]),
  );
});

describeInBrowser("sitehand check", () => {
  test("exits 0 on advice, prints one JSON value and leaves no profile behind", async () => {
    const { dir } = await builtSite(twoPages());
    const TMPDIR = tempDir();
    const { code, stdout } = await sitehand(["check", dir, "--json"], { env: { ...process.env, TMPDIR } });
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, findings: [{ severity: "advice" }] });
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test("exits 1 on an error, and says where it is and what to do", async () => {
    const host = await hosted({ headers: { "Permissions-Policy": "tools=()" } });
    const { code, stdout } = await sitehand(["check", host.url]);
    expect(code).toBe(1);
    expect(stdout).toContain("    /keys/  (Permissions-Policy: tools=())\n  Fix: Allow tools=(self)");
    expect(stdout).toContain("Failed with 1 error");
  });

  test("says when a host cannot be reached", async () => {
    const host = await hosted({ intercept: (request) => request.destroy() });
    expect((await sitehand(["check", host.url])).stderr).toContain(`${host.url} cannot be reached`);
  });

  test.skipIf(process.platform === "win32")("works in a browser without WebMCP, and says so", async () => {
    const { dir } = await builtSite(twoPages());
    const script = `#!/bin/sh\nexec "${findChromium()}" "$@" --enable-features= --disable-features=WebMCP\n`;
    const browser = join(writeFiles({ browser: script }), "browser");
    chmodSync(browser, 0o755);
    const { code, stdout } = await sitehand(["check", dir, "--browser", browser]);
    expect(stdout).toMatch(/advice \(browser-without-webmcp\).*Passed: 5 tools on 2 pages/s);
    expect(code).toBe(0);
  });
});
