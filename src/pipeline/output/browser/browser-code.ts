import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OWN_FOLDER } from "../../../core/format/manifest.ts";
import { languageOf } from "../../../core/language.ts";
import type { Writer, Written } from "../../folder/writer.ts";
import type { Plan } from "../../model/plan.ts";
import type { Settings } from "../../options/settings.ts";
import { DIST_FOLDER } from "../../plumbing/release.ts";

export const BROWSER_CODE_FOLDER = join(DIST_FOLDER, "browser");

/** The style sheet that keeps room for the elements of the `ui` option. */
export const ROOM_SHEET = "ui.css";

/** Copies the files that pages load. Those of an option that is off are left out. */
export function writeBrowserCode(
  writer: Writer,
  { lang, polyfill, search, ui, searchButton }: Settings,
  { pages }: Plan,
): Written[] {
  const isWantedByPrefix = { polyfill, pagefind: search === "pagefind", ui };
  const stemmers = new Set(pages.map(({ facts }) => `stemmer.${languageOf(facts.lang ?? lang ?? "en")}.js`));
  const isWanted = (name: string): boolean =>
    name.startsWith("stemmer.")
      ? search === "builtin" && stemmers.has(name)
      : Object.entries(isWantedByPrefix).every(([prefix, isOn]) => isOn || !name.startsWith(prefix));
  const contentOf = (name: string): Buffer => {
    const added = name === ROOM_SHEET && searchButton && search ? roomForButton(searchButton) : "";
    return Buffer.concat([readFileSync(join(BROWSER_CODE_FOLDER, name)), Buffer.from(added)]);
  };
  return readdirSync(BROWSER_CODE_FOLDER)
    .filter(isWanted)
    .sort()
    .map((name) => writer.own(`${OWN_FOLDER}/${name}`, contentOf(name)));
}

/** An empty box of the button's size, which holds its place until the button is there. */
function roomForButton(selector: string): string {
  const size = "font-size:var(--sitehand-font-size,medium);width:2.25em;height:2.25em";
  const box = `content:"";display:inline-block;flex:none;vertical-align:middle;${size}`;
  return `:where(:root:not(:has(sitehand-search)) :is(${selector}))::after{${box}}\n`;
}
