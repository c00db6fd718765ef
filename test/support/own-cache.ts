import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs once around all tests, so that they neither read nor fill the user's cache. */
export default function ownCache() {
  const folder = mkdtempSync(join(tmpdir(), "sitehand-test-cache-"));
  process.env.SITEHAND_CACHE = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
