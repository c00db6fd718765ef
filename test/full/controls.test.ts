// The row of controls on real, fully styled sites. generators.test.ts does the same for the generators' themes.
import { cpSync, existsSync, mkdirSync, readdirSync, readlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { realSite } from "../../scripts/real-sites.js";
import { build } from "../../src/index.ts";
import { describeInBrowser, launch } from "../support/browser.ts";
import { expectControlsClear } from "../support/controls.ts";
import { tempDir } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

/** `installed` is where Debian puts the site, whose links to shared scripts start from there. */
const SITES = {
  python: {
    installed: "/usr/share/doc/python3.11/html",
    title: ".body h1",
    pages: ["index.html", "library/json.html", "library/fileinput.html"],
  },
  django: {
    installed: "/usr/share/doc/python-django-doc/html",
    title: "#yui-main h1",
    pages: ["index.html", "topics/cache.html", "ref/utils.html"],
  },
};

/** Some of a site's pages, with all of its styles and scripts. */
function styledSample(name) {
  const { installed, pages } = SITES[name];
  const [from, dir] = [realSite(name), tempDir()];
  mkdirSync(join(dir, "_static"));
  for (const entry of readdirSync(join(from, "_static"), { withFileTypes: true })) {
    const file = join("_static", entry.name);
    const source = entry.isSymbolicLink()
      ? resolve(installed, dirname(file), readlinkSync(join(from, file)))
      : join(from, file);
    if (existsSync(source)) cpSync(source, join(dir, file), { recursive: true, dereference: true });
  }
  const scripts = readdirSync(from).filter((file) => file.endsWith(".js") && file !== "searchindex.js");
  for (const file of [...pages, ...scripts]) cpSync(join(from, file), join(dir, file));
  return dir;
}

describeInBrowser("the controls", () => {
  let browser;
  beforeAll(async () => {
    browser = await launch({ webmcp: false });
  });
  afterAll(() => browser.close());

  async function hostOf(name) {
    const dir = styledSample(name);
    await build({ dir, ui: true });
    const host = await staticHost(dir);
    onTestFinished(host.close);
    return host;
  }

  test.each(Object.keys(SITES))(
    "on the %s docs they cover nothing, and nothing covers them",
    async (name) => {
      const { url } = await hostOf(name);
      const { pages, title } = SITES[name];
      for (const page of pages) await expectControlsClear(browser, url + page, { title });
    },
  );

  test("on a phone, the site's open menu lies over the row, and the dialog fits the screen of a wider page", async () => {
    const { url } = await hostOf("python");
    const page = await browser.newPage({ viewport: { width: 390, height: 760 }, isMobile: true });
    onTestFinished(() => page.close());
    await page.goto(`${url}library/fileinput.html`);
    expect(await page.evaluate(() => innerWidth)).toBeGreaterThan(390);
    const button = page.locator("sitehand-actions").getByRole("button", { name: "Search" });
    const box = await button.boundingBox();
    const isMenuOnTop = ({ x, y }) =>
      document.elementFromPoint(x + 9, y + 9).closest(".menu-wrapper") !== null;
    await page.locator(".toggler__label").click();
    await page.waitForFunction(isMenuOnTop, box);
    await page.locator(".toggler__label").click();
    await button.click();
    const { x, width } = await page.getByRole("dialog").boundingBox();
    expect(x >= 0 && x + width <= 390 && width > 350).toBe(true);
  });
});
