// Fuzzes the tree builder and the Markdown writer: npx tsx scripts/fuzz/html.ts [seconds] [first seed]
import { PROPERTIES } from "../../test/support/html-properties.ts";
import { fuzz } from "./run.ts";

await fuzz(PROPERTIES);
