// `npm run screenshot`: retakes docs/inspector.png, a search on the demo site in the inspector.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { requireChromium } from "../src/node/check/chromium.ts";
import { serve } from "../src/node/serve/serve.ts";
import { build } from "../src/pipeline/build.ts";

const QUESTION = "How do I stop the cache from filling my disk?";

const dir = mkdtempSync(join(tmpdir(), "sitehand-demo-"));
cpSync("demo/site", dir, { recursive: true });
await build({ dir });
const preview = await serve({ dir });
const browser = await chromium.launch({ executablePath: requireChromium(undefined) });
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 750 } });
  await page.goto(preview.inspectorUrl);
  await page.getByLabel("query").fill(QUESTION);
  await page.getByRole("button", { name: "Call" }).click();
  await page.getByRole("heading", { name: "Cost" }).waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: process.argv[2] ?? "docs/inspector.png" });
} finally {
  await Promise.all([browser.close(), preview.close()]);
  rmSync(dir, { recursive: true });
}
