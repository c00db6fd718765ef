import type { PageCode, ToolContext } from "../tools/context.ts";
import { searchDocumentation } from "../tools/docs/search-documentation.ts";
import type { Handlers } from "./call.ts";

const onDemand =
  <Input>(choose: (code: PageCode) => (input: Input, context: ToolContext) => Promise<object>) =>
  async (input: Input, context: ToolContext): Promise<object> =>
    choose(await context.searchCode.pages())(input, context);

/** All that a page loads at its first call, on a site without a blog. */
export const DOCS_HANDLERS = {
  tools: {
    search_documentation: searchDocumentation,
    get_page: onDemand((code) => code.getPage),
    list_pages: onDemand((code) => code.listPages),
    get_current_page: onDemand((code) => code.getCurrentPage),
    get_site_info: onDemand((code) => code.getSiteInfo),
  },
} satisfies Handlers;
