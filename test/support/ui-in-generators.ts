import { expect, onTestFinished } from "vitest";
import { staticHost } from "./static-host.ts";
import { visit } from "./ui.ts";

/** Uses the controls on the second page of a site in test/fixtures/generators/, after following a link to it. */
export async function expectUiAcrossNavigation(browser, out, { page: path, router, searchButton }) {
  const host = await staticHost(out, { base: "/manual/" });
  onTestFinished(host.close);
  const { page, noise, copy, field, options } = await visit(browser, host.url);
  const button = page
    .locator(searchButton ? `${searchButton} sitehand-search` : "sitehand-actions")
    .getByRole("button", { name: "Search" });
  if (router) await page.waitForFunction(router);
  await button.waitFor();
  expect(await copy("Copy as Markdown")).toMatch(/^# Welcome\n/);

  await page.getByRole("link", { name: "Start here" }).click();
  await page.locator('sitehand-actions a[href*="watering"]').waitFor();
  expect(await copy("Copy as Markdown")).toContain("## Drip lines");
  expect(await page.locator("sitehand-search, sitehand-actions").count()).toBe(searchButton ? 2 : 1);

  await page.goBack();
  await page.getByRole("link", { name: "Start here" }).waitFor();
  await button.click();
  await field.fill("flush emitter");
  await options.first().waitFor();
  await page.keyboard.press("Enter");
  await page.waitForURL(`${host.url}${path}#drip-lines`);
  await button.click();
  await field.waitFor();
  // A hydration that meets a strange element logs an error.
  expect(noise).toEqual([]);
}
