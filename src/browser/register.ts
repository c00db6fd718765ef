/** Registers a site's tools from what the page itself says. It is bundled once for each language. */
import type { PageConfig } from "../core/format/page-config.ts";
import { fill } from "../core/messages/fill.ts";
import type { Descriptions } from "../core/messages/types.ts";
import { describeTool, offeredTools } from "../core/tools/describe.ts";
import type { ToolResult } from "../core/tools/descriptor.ts";
import { errorResult } from "../core/tools/results.ts";
import { specOf, type ToolName } from "../core/tools/specs.ts";
import { announce } from "./call-event.ts";
import { configOf } from "./config.ts";
import { engineFile, lazyEngine } from "./lazy-engine.ts";
import type { ModelContext } from "./model-context.ts";

/** `scriptUrl` is the URL of one of our scripts, from which the rest is found. */
export type Start = (modelContext: ModelContext, config: PageConfig, scriptUrl: URL) => Promise<void>;

export function startWith(texts: Descriptions): Start {
  return async (modelContext, config, scriptUrl) => {
    if (isOfferedAbove(config)) return;
    const engine = lazyEngine(scriptUrl, config);
    const call = async (name: ToolName, input: unknown, signal?: AbortSignal): Promise<ToolResult> => {
      const result = await engine(name, input, signal);
      if (result) return result;
      const { toolSet, searches } = specOf(name);
      return errorResult(
        toolSet,
        searches ? "search" : "index",
        fill(texts.codeUnavailable, { file: `sitehand/${engineFile(config)}` }),
      );
    };
    const offered = offeredTools(config, true);
    const register = async (name: ToolName): Promise<unknown> => {
      const descriptor = describeTool(name, offered, config, texts);
      return modelContext.registerTool({
        ...descriptor,
        annotations: { ...descriptor.annotations, untrustedContentHint: true },
        async execute(input, options) {
          const result = await call(name, input, options?.signal);
          announce({ tool: descriptor.name, input, caller: "agent" }, result);
          return result;
        },
      });
    };
    // A permissions policy, or a tool of the site's own with this name, makes a host refuse. The rest still count.
    await Promise.allSettled(offered.map(register));
  };
}

/**
 * Whether this page is in a frame of a page that offers tools by the same names. The browser lists the tools of
 * all frames of one origin together. `frameElement` is null below a page of another origin.
 */
function isOfferedAbove(config: PageConfig, view: Window | null = window): boolean {
  const outer = view?.frameElement?.ownerDocument;
  if (!outer) return false;
  const above = configOf(outer);
  return (above && above.prefix === config.prefix) || isOfferedAbove(config, outer.defaultView);
}
