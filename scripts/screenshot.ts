// `npm run screenshot`: retakes the manual's pictures, docs/inspector.png and docs/dialog.png.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { requireChromium } from "../src/node/check/chromium.ts";
import { type Preview, serve } from "../src/node/serve/serve.ts";
import { build } from "../src/pipeline/build.ts";
import { copyRealSite } from "./real-sites.js";

interface Picture {
  /** Puts the site into an empty folder. */
  copySite(dir: string): void;
  prepare(page: Page, preview: Preview): Promise<void>;
}

const PICTURES: Record<string, Picture> = {
  inspector: {
    copySite: (dir) => cpSync("demo/site", dir, { recursive: true }),
    async prepare(page, { inspectorUrl }) {
      await page.goto(inspectorUrl);
      await page
        .getByRole("textbox", { name: "query" })
        .fill("How do I stop the cache from filling my disk?");
      await page.getByRole("button", { name: "Call" }).click();
      await page.getByRole("heading", { name: "Cost" }).waitFor();
    },
  },
  dialog: {
    copySite: (dir) => copyRealSite("python", dir),
    async prepare(page, { url }) {
      await page.goto(`${url}library/json.html`);
      await page.keyboard.press("Control+k");
      await page.locator("sitehand-dialog input").fill("temporary direc");
      await page.locator("dialog.answered").waitFor();
    },
  },
};

const browser = await chromium.launch({ executablePath: requireChromium(undefined) });
for (const [name, { copySite, prepare }] of Object.entries(PICTURES)) {
  const dir = mkdtempSync(join(tmpdir(), "sitehand-picture-"));
  copySite(dir);
  await build({ dir, ui: true, cache: false });
  const preview = await serve({ dir });
  try {
    const page = await browser.newPage({ viewport: { width: 1200, height: 750 } });
    await prepare(page, preview);
    await page.mouse.move(0, 0);
    await page.screenshot({ path: `docs/${name}.png` });
  } finally {
    await preview.close();
    rmSync(dir, { recursive: true });
  }
}
await browser.close();
