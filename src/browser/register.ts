/** Registers a site's tools from what the page itself says. It is bundled once for each language. */
import type { PageConfig } from "../core/format/page-config.ts";
import { fill } from "../core/messages/fill.ts";
import type { Descriptions } from "../core/messages/types.ts";
import { describeTool, offeredTools } from "../core/tools/describe.ts";
import type { ToolResult } from "../core/tools/descriptor.ts";
import { errorResult } from "../core/tools/results.ts";
import { specOf, type ToolName } from "../core/tools/specs.ts";
import { announce } from "./call-event.ts";
import { lazyEngine } from "./lazy-engine.ts";
import type { ModelContext } from "./model-context.ts";

/** `scriptUrl` is the URL of one of our scripts, from which the rest is found. */
export type Start = (modelContext: ModelContext, config: PageConfig, scriptUrl: URL) => void;

export function startWith(texts: Descriptions): Start {
  return (modelContext, config, scriptUrl) => {
    const engine = lazyEngine(scriptUrl, config);
    const call = async (name: ToolName, input: unknown, signal?: AbortSignal): Promise<ToolResult> => {
      const result = await engine(name, input, signal);
      if (result) return result;
      const { toolSet, searches } = specOf(name);
      return errorResult(
        toolSet,
        searches ? "search" : "index",
        fill(texts.codeUnavailable, { file: "sitehand/engine.js" }),
      );
    };
    const offered = offeredTools(config, true);
    for (const name of offered) {
      const descriptor = describeTool(name, offered, config, texts);
      const register = async (): Promise<unknown> =>
        modelContext.registerTool({
          ...descriptor,
          annotations: { ...descriptor.annotations, untrustedContentHint: true },
          async execute(input, options) {
            const result = await call(name, input, options?.signal);
            announce({ tool: descriptor.name, input, caller: "agent" }, result);
            return result;
          },
        });
      // A permissions policy, or a tool of the site's own with this name, makes a host refuse. The rest still count.
      register().catch(() => {});
    }
  };
}
