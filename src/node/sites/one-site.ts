import { catalogueFor } from "../../core/catalogues.ts";
import { describeTool } from "../../core/tools/describe.ts";
import type { ToolDescriptor } from "../../core/tools/descriptor.ts";
import { errorResult } from "../../core/tools/results.ts";
import type { ServedSite } from "../../mcp/server.ts";
import { namesOf } from "../names/source-names.ts";
import { DOCS_TOOLS, requireDocsTool } from "./docs-tools.ts";
import type { Member } from "./member.ts";
import { SiteList } from "./site-list.ts";
import { whyUnavailable } from "./unavailable.ts";
import { atMost, CALL_WAIT_MS, LIST_WAIT_MS } from "./waiting.ts";

/** One site's own tools. Until it can answer, they are the tools that every mirror has. */
export function oneSite(member: Member): ServedSite {
  const [name = ""] = namesOf([member.location]);
  const profile = { title: name, tools: DOCS_TOOLS };
  const { descriptions } = catalogueFor("en");
  let tools: ToolDescriptor[] = DOCS_TOOLS.map((tool) =>
    describeTool(tool, DOCS_TOOLS, profile, descriptions),
  );
  const open = async (signal: AbortSignal, waitMs: number): ReturnType<Member["open"]> => {
    const site = await member.open(signal, waitMs);
    tools = site.tools;
    return site;
  };
  return {
    get tools() {
      return tools;
    },
    get titles() {
      return new SiteList([member]).titles;
    },
    waitingFor: () => member.waitingFor?.(),
    refresh: (signal) => atMost(LIST_WAIT_MS, open(signal, LIST_WAIT_MS), signal),
    async call(tool, input, { signal = new AbortController().signal } = {}) {
      const site = await open(signal, CALL_WAIT_MS).catch((error: unknown) => ({ error }));
      if (!("error" in site)) return site.call(tool, input, { signal });
      signal.throwIfAborted();
      requireDocsTool(tool, DOCS_TOOLS);
      return errorResult("docs", "index", whyUnavailable(name, site.error, "en"));
    },
  };
}
