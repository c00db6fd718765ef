import { findChromium } from "../../src/node/find-chromium.ts";

const MISSING = "No Chromium was found. Install one, or set SITEHAND_CHROMIUM to its path.";

/** Runs once around all tests: browser tests are never skipped quietly, and in CI never at all. */
export default function announceBrowser() {
  if (findChromium()) return undefined;
  if (process.env.SITEHAND_REQUIRE_BROWSER) throw new Error(MISSING);
  return () =>
    console.warn(`\n${"!".repeat(80)}\nTHE BROWSER TESTS WERE SKIPPED.\n${MISSING}\n${"!".repeat(80)}\n`);
}
