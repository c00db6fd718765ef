import fc from "fast-check";
import { test } from "vitest";
import { LEDGER_PROPERTIES, LINK_PROPERTIES, SPLICE_PROPERTIES } from "../support/build-properties.ts";
import { FORMAT_PROPERTIES } from "../support/format-properties.ts";

const PROPERTIES = { ...SPLICE_PROPERTIES, ...LEDGER_PROPERTIES, ...LINK_PROPERTIES, ...FORMAT_PROPERTIES };

test.each(Object.entries(PROPERTIES))("%s", async (_, property) => {
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
