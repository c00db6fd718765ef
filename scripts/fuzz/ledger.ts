// Fuzzes the ledger of written files: npx tsx scripts/fuzz/ledger.ts [seconds] [first seed]
import { LEDGER_PROPERTIES } from "../../test/support/build-properties.ts";
import { fuzz } from "./run.ts";

await fuzz(LEDGER_PROPERTIES);
