import { getCurrentPage } from "../tools/docs/get-current-page.ts";
import { getPage } from "../tools/docs/get-page.ts";
import { getSiteInfo } from "../tools/docs/get-site-info.ts";
import { listPages } from "../tools/docs/list-pages.ts";
import { searchDocumentation } from "../tools/docs/search-documentation.ts";
import type { Handlers } from "./call.ts";

/** All that a page loads on a site without a blog. */
export const DOCS_HANDLERS = {
  tools: {
    search_documentation: searchDocumentation,
    get_page: getPage,
    list_pages: listPages,
    get_current_page: getCurrentPage,
    get_site_info: getSiteInfo,
  },
} satisfies Handlers;
