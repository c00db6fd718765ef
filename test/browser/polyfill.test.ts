import { existsSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { build } from "../../src/index.ts";
import { describeInBrowser, launch, openPolyfilledTab, openTab } from "../support/browser.ts";
import { builtSite, page } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

const FILES = { "index.html": page("Home", "<p>The kettle is on.</p>") };

test("the polyfill and its licence are in a site only while it is asked for", async () => {
  const { dir, read } = await builtSite(FILES, { polyfill: true });
  expect(read("sitehand/polyfill.js")).toContain("World Wide Web Consortium");
  expect(read("sitehand/polyfill.LICENSE.txt")).toContain("Apache License");
  await build({ dir });
  expect(existsSync(`${dir}/sitehand/polyfill.js`)).toBe(false);
  expect(existsSync(`${dir}/sitehand/polyfill.LICENSE.txt`)).toBe(false);
});

test("an origin-trial token comes before the loader, once, and goes when the option does", async () => {
  const { dir, read } = await builtSite(FILES, { originTrial: "Ab+/c0==" });
  await build({ dir, originTrial: "Ab+/c0==" });
  expect(read("index.html").match(/origin-trial" content="[^"]*"|loader\.js/g)).toEqual([
    'origin-trial" content="Ab+/c0=="',
    "loader.js",
  ]);
  await build({ dir });
  expect(read("index.html")).not.toContain("origin-trial");
  await expect(build({ dir, originTrial: '"><script>' })).rejects.toThrow("originTrial");
});

describeInBrowser.each([true, false])("with the polyfill option, where WebMCP is %s", (webmcp) => {
  let browser;
  let host;
  beforeAll(async () => {
    const { dir } = await builtSite(FILES, { polyfill: true });
    const headers = { "Content-Security-Policy": "default-src 'self'" };
    [host, browser] = await Promise.all([staticHost(dir, { headers }), launch({ webmcp })]);
  });
  afterAll(() => Promise.all([browser.close(), host.close()]));

  test("the tools work, and the polyfill is loaded only if it is needed", async () => {
    const tab = await (webmcp ? openTab : openPolyfilledTab)(browser, host.url);
    expect((await tab.call("search_documentation", { query: "kettle" })).results[0].url).toBe(host.url);
    expect(host.requests.some(({ path }) => path.includes("polyfill"))).toBe(!webmcp);
    expect(tab.noise).toEqual([]);
  });
});

test("an expired origin-trial token is a warning that gives its day", async () => {
  const tokenFor = (expiry) => btoa("\0".repeat(69) + JSON.stringify({ feature: "WebMCP", expiry }));
  const { report } = await builtSite(FILES, { originTrial: [1_700_000_000, 9_000_000_000].map(tokenFor) });
  expect(report.warnings).toEqual([
    { code: "origin-trial-expired", message: expect.stringContaining("expired on 2023-11-14") },
  ]);
});
