import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OWN_FOLDER } from "../../core/format/manifest.ts";
import type { Writer, Written } from "../folder/writer.ts";
import { DIST_FOLDER } from "../release.ts";

export const BROWSER_CODE_FOLDER = join(DIST_FOLDER, "browser");

/** Copies the scripts that pages load. */
export function writeBrowserCode(writer: Writer): Written[] {
  return readdirSync(BROWSER_CODE_FOLDER)
    .sort()
    .map((name) => writer.own(`${OWN_FOLDER}/${name}`, readFileSync(join(BROWSER_CODE_FOLDER, name))));
}
