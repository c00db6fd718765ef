/** What the tests of the dialog and the page actions share. */
import axeCore from "axe-core";
import { expect, onTestFinished } from "vitest";
import { openTab } from "./browser.ts";
import { builtSite } from "./site.ts";
import { staticHost } from "./static-host.ts";

/** Every test runs under this, and under Trusted Types, which refuse any string as HTML. */
export const STRICT = { "Content-Security-Policy": "default-src 'self'; require-trusted-types-for 'script'" };

/** Builds a site with `ui`, and serves it until `close`. */
export async function uiHost(files, options = {}) {
  const { dir } = await builtSite(files, { ui: true, ...options });
  return staticHost(dir, { base: "/docs/", headers: STRICT });
}

/** Opens a page for one test. */
export async function visit(browser, url, init = undefined) {
  const { page, noise } = await openTab(browser, url, init);
  onTestFinished(() => page.context().close());
  return { page, noise, ...controlsOf(page) };
}

function controlsOf(page) {
  const dialog = page.getByRole("dialog");
  const field = page.locator("sitehand-dialog input");
  return {
    dialog,
    field,
    options: page.getByRole("listbox").getByRole("option"),
    /** Opens the dialog if need be, and waits for the answer to `query`. */
    async search(query) {
      if (!(await dialog.isVisible())) await page.keyboard.press("Control+k");
      await field.fill(query);
      await page.locator("dialog.answered").waitFor();
    },
    /** Presses one of the page actions, and gives what it put on the clipboard. */
    async copy(name) {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await page.evaluate(() => navigator.clipboard.writeText(""));
      await page.getByRole("button", { name }).click();
      const read = () => page.evaluate(() => navigator.clipboard.readText().catch(() => ""));
      await expect.poll(read, { timeout: 20_000 }).not.toBe("");
      return read();
    },
  };
}

/** What axe-core finds on a page, by all its default rules. It works with Playwright's and Puppeteer's pages. */
export async function violationsIn(page) {
  await page.evaluate(`${axeCore.source};0`);
  return page.evaluate(async () =>
    (await axe.run({ preload: false })).violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`,
    ),
  );
}

/** An init script that keeps the detail of each `sitehand:call` event in `calls`. */
export const RECORD_CALLS = `
  window.calls = [];
  document.addEventListener("sitehand:call", ({ detail }) => calls.push(detail));`;
