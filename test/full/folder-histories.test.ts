import fc from "fast-check";
import { test } from "vitest";
import { FOLDER_PROPERTY } from "../support/folder-properties.ts";

test("whatever is done to a folder, no withdrawn text stays, and clean gives it back", async () => {
  await fc.assert(FOLDER_PROPERTY, { seed: 2, numRuns: Number(process.env.SITEHAND_HISTORIES ?? 40) });
});
