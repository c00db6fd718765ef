/**
 * The style sheets that keep room for the controls of the `ui` option from the first paint. They are files, as a
 * Content-Security-Policy may refuse a `<style>` element.
 */
import { type RowPlace, STARTED_MARK, type UiConfig } from "../../../core/format/page-config.ts";
import { hashText } from "../../../core/text.ts";
import type { Page } from "../../model/page.ts";

interface RoomSheet {
  name: string;
  css: string;
}

/** The sheet for the elements that the owner has placed by hand. */
const PLACED_SHEET = "ui.css";

const WAITING = `:root:not([${STARTED_MARK}])`;

/** The sizes are those of browser/ui/page/controls.css. */
const EM = "var(--sitehand-font-size,16px)";
const ROW_HEIGHT = `calc(2.5*${EM} + 24px)`;
const BUTTON_BOX = `content:"";display:inline-block;vertical-align:middle;padding:calc(1.25*${EM})`;

/** The sheets that a page links to. A sheet delays the first paint, so a page gets only those that it needs. */
export function roomSheetsOf({ search, actions, button, twin, row }: UiConfig, page: Buffer): string[] {
  const [hasButton, hasRow] = [holds(page, "<sitehand-search"), holds(page, "<sitehand-actions")];
  const hasOurRow = !hasRow && ((actions && twin) || (search && button === undefined && !hasButton));
  const own = roomSheetOf(hasOurRow ? row : undefined, search && !hasButton && button);
  return [...(hasButton || hasRow ? [PLACED_SHEET] : []), ...(own ? [own.name] : [])];
}

/** All that `roomSheetsOf` may name for these pages. Which it is depends on what a page's owner has placed. */
export function everyRoomSheet(pages: Page[], button: UiConfig["button"]): RoomSheet[] {
  const places = new Map(pages.map(({ facts: { rowPlace } }) => [JSON.stringify(rowPlace), rowPlace]));
  return [undefined, ...places.values()].flatMap((row) =>
    [button, false as const].flatMap((each) => roomSheetOf(row, each) ?? []),
  );
}

/**
 * The sheet that keeps room for our row, and for our button in the element that `button` selects. The pages of one
 * template share it. It is named by its content, so no cache can hold an old one.
 */
function roomSheetOf(row: RowPlace | undefined, button: UiConfig["button"]): RoomSheet | undefined {
  const rules = [
    row?.title && `${WAITING} ${row.title}{margin-bottom:${ROW_HEIGHT}!important}`,
    row?.content && `${WAITING} ${row.content}::before{content:"";display:block;height:${ROW_HEIGHT}}`,
    button && `${WAITING} :is(${button})::after{${BUTTON_BOX}}`,
  ].filter(Boolean);
  const css = `@media(scripting){${rules.join("")}}`;
  return rules.length > 0 ? { name: `ui-room.${hashText(css).toString(36)}.css`, css } : undefined;
}

/** The second test finds the text in either UTF-16. */
function holds(page: Buffer, text: string): boolean {
  return page.includes(text) || page.includes(Buffer.from(text, "utf16le"));
}
