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
