// The discovery files, as other people's programs read them.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { checkTool } from "../../scripts/check-tools.js";
import { node24 } from "../../scripts/node24.js";
import { findChromium } from "../../src/node/find-chromium.ts";
import { describeInBrowser } from "../support/browser.ts";
import { builtSite, manyPages, tempDir } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

const run = promisify(execFile);

async function hosted(options, base) {
  const host = await staticHost((await builtSite(manyPages(2), { title: "Acme", ...options })).dir, { base });
  onTestFinished(host.close);
  return host;
}

describeInBrowser("Lighthouse", () => {
  const flags = [
    "--headless --disable-quic --no-proxy-server --host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'",
    process.getuid?.() === 0 ? "--no-sandbox" : "",
  ];

  test.each([
    [{}, "/"],
    [{ site: "https://example.com/docs/", mcpUrl: "https://example.com/mcp" }, "/docs/"],
  ])("gives its ard-schema audit full marks with %j", async (options, base) => {
    const host = await hosted(options, base);
    const { stdout } = await run(
      node24(),
      [
        join(checkTool("lighthouse"), "cli/index.js"),
        `${host.url}s1/p1.html`,
        "--only-audits=ard-schema,llms-txt",
        "--output=json",
        "--no-enable-error-reporting",
        `--chrome-flags=${flags.join(" ")}`,
      ],
      { env: { ...process.env, CHROME_PATH: findChromium() }, maxBuffer: 2 ** 26 },
    );
    const { audits } = JSON.parse(stdout);
    expect(audits["ard-schema"].details?.items).toBeUndefined();
    expect(audits["ard-schema"].score).toBe(1);
    // Lighthouse looks for llms.txt only at the origin's root.
    expect(audits["llms-txt"].score).toBe(base === "/" ? 1 : null);
  });
});

test("the skills command finds the skill, and accepts its digest", async () => {
  const host = await hosted({}, "/");
  const home = tempDir();
  const command = [join(checkTool("skills"), "bin/cli.mjs"), "add", host.url, "--list"];
  const env = { PATH: process.env.PATH, HOME: home, DISABLE_TELEMETRY: "1", NO_COLOR: "1" };
  const { stdout } = await run(process.execPath, command, { cwd: home, env });
  expect(stdout).toContain("Finds and reads the pages of Acme");
});
