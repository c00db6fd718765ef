import { chromium } from "playwright-core";
import { describe } from "vitest";
import { findChromium } from "../../src/node/find-chromium.ts";

/** `describe`, skipped without a Chromium. announce-browser.ts says so, and makes it a failure in CI. */
export const describeInBrowser = describe.skipIf(!findChromium());

/** Starts Chromium, by default with its own WebMCP turned on. */
export function launch({ webmcp = true } = {}) {
  const feature = webmcp ? "--enable-features=WebMCP" : "--disable-features=WebMCP";
  return chromium.launch({ executablePath: findChromium(), args: [feature, "--disable-quic"] });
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
