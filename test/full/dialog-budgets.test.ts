// The dialog's budgets on real sites. `npm run bench dialog` measures the same beside Pagefind's dialog.
import { expect, onTestFinished, test } from "vitest";
import { DIALOGS, foundUnfinished, keywordQueries, typingCost } from "../../bench/dialog.ts";
import { median } from "../../bench/programs.ts";
import { launch } from "../../bench/wire.ts";
import { copyRealSite } from "../../scripts/real-sites.js";
import { build } from "../../src/index.ts";
import { describeInBrowser } from "../support/browser.ts";
import { tempDir } from "../support/site.ts";

/** Half of what Pagefind's dialog loads for these queries. */
const MAX_TYPING_BYTES = 385_000 / 2;

describeInBrowser("on the PostgreSQL docs", () => {
  test("typing a query stays within its bytes, and four letters of its last word find the page", async () => {
    const dir = copyRealSite("postgresql", tempDir());
    const [browser, queries] = await Promise.all([
      launch(),
      keywordQueries("postgresql"),
      build({ dir, ui: true }),
    ]);
    onTestFinished(() => browser.close());

    const found = await foundUnfinished(browser, dir, queries);
    expect(found.filter(Boolean).length / found.length).toBeGreaterThanOrEqual(0.8);

    const bytes = [];
    for (const { query } of queries)
      bytes.push((await typingCost(browser, dir, DIALOGS.sitehand, query)).bytes);
    expect(median(bytes)).toBeLessThanOrEqual(MAX_TYPING_BYTES);
  });
});
