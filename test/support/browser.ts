import { chromium } from "playwright-core";
import { describe, expect } from "vitest";
import { findChromium } from "../../src/node/find-chromium.ts";

/** `describe`, skipped without a Chromium. announce-browser.ts says so, and makes it a failure in CI. */
export const describeInBrowser = describe.skipIf(!findChromium());

/** Starts Chromium, by default with its own WebMCP turned on. Playwright turns the back/forward cache off. */
export function launch({ webmcp = true, bfcache = false } = {}) {
  const feature = webmcp ? "--enable-features=WebMCP" : "--disable-features=WebMCP";
  return chromium.launch({
    executablePath: findChromium(),
    args: [feature, "--disable-quic"],
    ignoreDefaultArgs: bfcache ? ["--disable-back-forward-cache"] : [],
  });
}

/** Opens a URL in a fresh profile. `noise` collects what the page logs or throws; `init` runs before its scripts. */
export async function openTab(browser, url, init = undefined) {
  const page = await (await browser.newContext()).newPage();
  const noise = [];
  page.on("console", (message) => {
    if (!message.location().url.endsWith("/favicon.ico")) noise.push(message.text());
  });
  page.on("pageerror", (error) => noise.push(String(error)));
  if (init) await page.addInitScript(init);
  await page.goto(url);
  const tools = async () => {
    await page.evaluate(async () => {
      for (let tries = 0; tries < 200 && (await document.modelContext.getTools()).length === 0; tries++) {
        await new Promise((resolve) => setTimeout(resolve, 25));
      }
    });
    return page.webmcp.tools();
  };
  const call = async (name, input = {}) => {
    await tools();
    return page.webmcp.callTool(name, input);
  };
  return { page, noise, tools, call };
}

/** As `openTab`, for a page whose API is a polyfill. The browser knows nothing of that, so calls go through the page. */
export async function openPolyfilledTab(browser, url) {
  const { page, noise } = await openTab(browser, url);
  const listed = () =>
    page.evaluate(async () =>
      (await document.modelContext?.getTools())?.map(({ name, description }) => ({ name, description })),
    );
  const tools = async () => {
    await expect.poll(listed, { timeout: 20_000 }).toHaveProperty("0");
    return listed();
  };
  const call = async (name, input = {}) => {
    await tools();
    return page.evaluate(
      async ([name, input]) => {
        const tool = (await document.modelContext.getTools()).find((each) => each.name === name);
        return JSON.parse(await document.modelContext.executeTool(tool, input));
      },
      [name, input],
    );
  };
  return { page, noise, tools, call };
}
