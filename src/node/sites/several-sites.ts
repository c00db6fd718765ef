import { catalogueFor } from "../../core/catalogues.ts";
import { Failure } from "../../core/failure.ts";
import { fill } from "../../core/messages/fill.ts";
import { describeTool } from "../../core/tools/describe.ts";
import type { ToolDescriptor, ToolResult } from "../../core/tools/descriptor.ts";
import { checkInput } from "../../core/tools/input.ts";
import { errorResult, successResult } from "../../core/tools/results.ts";
import { type Param, paramsOf } from "../../core/tools/specs.ts";
import type { ServedSite } from "../../mcp/server.ts";
import { describeSites, listPages, readPage, type SitesCall } from "./browse.ts";
import { type DocsTool, requireDocsTool } from "./docs-tools.ts";
import type { Member } from "./member.ts";
import { searchSites } from "./search.ts";
import { SiteList, type ToolInput } from "./site-list.ts";
import { atMost, LIST_WAIT_MS } from "./waiting.ts";

const HANDLERS: Record<DocsTool, (call: SitesCall) => Promise<ToolResult>> = {
  search_documentation: searchSites,
  get_page: readPage,
  list_pages: listPages,
  get_site_info: describeSites,
};

/** One set of the docs tools for several sites. Each tool has one more input, `site`. */
export function severalSites(members: Member[]): ServedSite {
  const list = new SiteList(members);
  return {
    get tools() {
      return list.profile.tools.map((tool) => describe(tool, list));
    },
    refresh: (signal) =>
      atMost(
        LIST_WAIT_MS,
        Promise.allSettled(members.map((member) => member.open(signal, LIST_WAIT_MS))),
        signal,
      ),
    async call(name, input, { signal = new AbortController().signal } = {}) {
      const tool = requireDocsTool(name, list.profile.tools);
      try {
        return successResult("docs", await callSites(tool, input, list, signal));
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        return errorResult("docs", error.kind, fill(catalogueFor(list.lang).errors[error.key], error.values));
      }
    },
  };
}

function describe(tool: DocsTool, list: SiteList): ToolDescriptor {
  const { profile, lang, names } = list;
  const descriptor = describeTool(tool, profile.tools, profile, catalogueFor(lang).descriptions);
  descriptor.inputSchema.properties.site = {
    type: "string",
    enum: names,
    description: catalogueFor(lang).sites.site,
  };
  return descriptor;
}

async function callSites(
  tool: DocsTool,
  given: unknown,
  list: SiteList,
  signal: AbortSignal,
): Promise<ToolResult> {
  const { site: wanted, ...input } = (given ?? {}) as ToolInput;
  const siteParam: [string, Param] = ["site", { type: "string", enum: list.names }];
  const site = checkInput([siteParam], { site: list.nameOf(wanted) }).site as string | undefined;
  const owners = list.ownersOf(input.url ?? input.within);
  const sites = site ? [site] : owners.length > 0 ? owners : list.names;
  const ask = await list.open(sites, tool, signal);
  // Checked only now, as the sites that have just opened may have versions or languages.
  checkInput([...paramsOf(tool, list.profile), siteParam], input);
  return HANDLERS[tool]({ sites, input, ask, lang: list.lang, isNamed: site !== undefined });
}
