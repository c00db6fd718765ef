// Fuzzes link resolution: npx tsx scripts/fuzz/links.ts [seconds] [first seed]
import { LINK_PROPERTIES } from "../../test/support/build-properties.ts";
import { fuzz } from "./run.ts";

await fuzz(LINK_PROPERTIES);
