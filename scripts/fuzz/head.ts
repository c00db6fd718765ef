// Fuzzes the splicing of tags into a page: npx tsx scripts/fuzz/head.ts [seconds] [first seed]
import { SPLICE_PROPERTIES } from "../../test/support/build-properties.ts";
import { fuzz } from "./run.ts";

await fuzz(SPLICE_PROPERTIES);
