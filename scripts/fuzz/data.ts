// Fuzzes the decoders of the manifest, data files and postings: npx tsx scripts/fuzz/data.ts [seconds] [first seed]
import { FORMAT_PROPERTIES } from "../../test/support/format-properties.ts";
import { fuzz } from "./run.ts";

await fuzz(FORMAT_PROPERTIES);
