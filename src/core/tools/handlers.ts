import type { Handler } from "./context.ts";
import { getCurrentPage } from "./docs/get-current-page.ts";
import { getPage } from "./docs/get-page.ts";
import { getSiteInfo } from "./docs/get-site-info.ts";
import { listPages } from "./docs/list-pages.ts";
import { searchDocumentation } from "./docs/search-documentation.ts";
import type { ToolName } from "./specs.ts";

export const HANDLERS: { [Name in ToolName]: Handler<Name> } = {
  search_documentation: searchDocumentation,
  get_page: getPage,
  list_pages: listPages,
  get_current_page: getCurrentPage,
  get_site_info: getSiteInfo,
};
