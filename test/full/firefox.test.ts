// Playwright cannot drive a stock Firefox, so this uses Puppeteer, over WebDriver BiDi.
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { page } from "../support/site.ts";
import { uiHost, violationsIn } from "../support/ui.ts";

const filler = "<p>Some words to fill the page.</p>".repeat(60);

const FILES = {
  "index.html": page("Home", '<p>Welcome.</p><textarea aria-label="Notes"></textarea>', {
    head: '<link rel="stylesheet" href="dark.css">',
  }),
  "dark.css": "body { background: #111; color: #eee }",
  "keys.html": page(
    "Keys",
    `${filler}<h2 id="rotate">Rotating</h2><p>Swap each certificate monthly.</p>
     <h2 id="options">Options</h2><dl><dt>--all</dt><dd>${filler}</dd><dt>--prune</dt><dd>Removes withered keys.</dd></dl>`,
  ),
};

/** Nothing but the test's own host is asked for anything. */
const OFFLINE = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

let browser;
let host;
let tab;
const noise = [];
beforeAll(async () => {
  const executablePath = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
  [browser, host] = await Promise.all([
    puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox: OFFLINE, timeout: 120_000 }),
    uiHost(FILES),
  ]);
  tab = await browser.newPage();
  tab.on("console", (message) => noise.push(message.text()));
  tab.on("pageerror", (error) => noise.push(String(error)));
  await tab.setViewport({ width: 390, height: 700 });
});
afterAll(() => Promise.all([browser?.close(), host?.close()]));

const inPage = (read) => expect.poll(() => tab.evaluate(read).catch(() => undefined), { timeout: 30_000 });

/** Puppeteer's own waiting does not notice a change inside a shadow root. */
const find = (host, selector) => vi.waitUntil(() => tab.$(`${host} >>> ${selector}`), { timeout: 30_000 });

async function pressWithControl(key) {
  await tab.keyboard.down("Control");
  await tab.keyboard.press(key);
  await tab.keyboard.up("Control");
}

async function search(query) {
  await find("sitehand-dialog", "dialog[open]");
  await tab.keyboard.type(query);
  return find("sitehand-dialog", "dialog.answered");
}

test("in Firefox, on a phone's width and under a strict policy, a search leads to its section", async () => {
  await tab.goto(host.url);
  await pressWithControl("k");
  const dialog = await search("certificate");
  expect(await dialog.$eval("mark", ({ textContent }) => textContent)).toBe("certificate");
  expect(await dialog.evaluate((each) => getComputedStyle(each).colorScheme)).toBe("dark");
  const { x, width } = await dialog.boundingBox();
  expect(x >= 0 && x + width <= 390).toBe(true);
  expect(await violationsIn(tab)).toEqual([]);
  await tab.keyboard.press("Enter");
  await inPage(() => location.href).toBe(`${host.url}keys.html#rotate`);
  expect(noise).toEqual([]);
});

test("it leads to an entry that has no id", async () => {
  await tab.goto(host.url);
  await tab.keyboard.press("/");
  await search("withered");
  await tab.keyboard.press("Enter");
  await inPage(() => document.activeElement.textContent).toBe("--prune");
  await inPage(() => document.activeElement.getBoundingClientRect().top < innerHeight).toBe(true);
});

test("the page's Markdown can be copied, and pasted", async () => {
  await tab.goto(host.url);
  expect(await violationsIn(tab)).toEqual([]);
  await (await find("main", "#copy")).click();
  await find("main", "output:not(:empty)");
  await tab.focus("textarea");
  await pressWithControl("v");
  await inPage(() => document.querySelector("textarea").value).toMatch(/^# Home\n.*Welcome\./s);
});
