import type { UiConfig } from "../../../core/format/page-config.ts";
import type { Settings } from "../../options/settings.ts";

/** What every page is told about the dialog and the actions. It is `undefined` without the `ui` option. */
export function uiConfigOf({
  ui,
  search,
  searchButton,
  pageActions,
  mcpUrl,
}: Settings): UiConfig | undefined {
  return ui ? { search: search !== false, actions: pageActions, button: searchButton, mcpUrl } : undefined;
}

const ELEMENT_START = "<sitehand-";

/** Whether a page's bytes hold `<sitehand-search>` or `<sitehand-actions>`. The second test finds either UTF-16. */
export function placesElements(page: Buffer): boolean {
  return page.includes(ELEMENT_START) || page.includes(Buffer.from(ELEMENT_START, "utf16le"));
}
