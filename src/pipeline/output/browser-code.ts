import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OWN_FOLDER } from "../../core/format/manifest.ts";
import type { Settings } from "../options/settings.ts";
import type { Writer, Written } from "../plumbing/folder/writer.ts";
import { DIST_FOLDER } from "../plumbing/release.ts";

export const BROWSER_CODE_FOLDER = join(DIST_FOLDER, "browser");

/** Copies the scripts that pages load. Those of an option that is off are left out. */
export function writeBrowserCode(writer: Writer, { polyfill, search }: Settings): Written[] {
  const isWanted = (name: string): boolean =>
    name.startsWith("polyfill") ? polyfill : !name.startsWith("pagefind") || search === "pagefind";
  return readdirSync(BROWSER_CODE_FOLDER)
    .filter(isWanted)
    .sort()
    .map((name) => writer.own(`${OWN_FOLDER}/${name}`, readFileSync(join(BROWSER_CODE_FOLDER, name))));
}
