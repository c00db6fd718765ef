import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OWN_FOLDER } from "../../../core/format/manifest.ts";
import { languageOf } from "../../../core/language.ts";
import { compareText } from "../../../core/text.ts";
import type { Writer, Written } from "../../folder/writer.ts";
import type { Plan } from "../../model/plan.ts";
import type { Settings } from "../../options/settings.ts";
import { DIST_FOLDER } from "../../plumbing/release.ts";
import { everyRoomSheet } from "./room.ts";

export const BROWSER_CODE_FOLDER = join(DIST_FOLDER, "browser");

/** Copies the files that pages load. Those of an option that is off are left out. */
export function writeBrowserCode(
  writer: Writer,
  { lang, polyfill, search, ui, searchButton }: Settings,
  { pages, leftOut, profile }: Plan,
): Written[] {
  const isWantedByPrefix = { filters: profile.filters, polyfill, pagefind: search === "pagefind", ui };
  const stemmers = new Set(pages.map(({ facts }) => `stemmer.${languageOf(facts.lang ?? lang ?? "en")}.js`));
  const isWanted = (name: string): boolean =>
    name.startsWith("stemmer.")
      ? search === "builtin" && stemmers.has(name)
      : Object.entries(isWantedByPrefix).every(([prefix, isOn]) => isOn || !name.startsWith(prefix));
  const names = readdirSync(BROWSER_CODE_FOLDER).filter(isWanted);
  const files = new Map(names.map((name) => [name, readFileSync(join(BROWSER_CODE_FOLDER, name))]));
  for (const { name, css } of ui ? everyRoomSheet([...pages, ...leftOut], search && searchButton) : [])
    files.set(name, Buffer.from(css));
  return [...files]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, bytes]) => writer.own(`${OWN_FOLDER}/${name}`, bytes));
}
