import { ProtocolError, ProtocolErrorCode, Server, type Tool } from "@modelcontextprotocol/server";
import { SitehandError } from "../core/failure.ts";
import type { Site } from "../core/tools/descriptor.ts";
import { isErrorResult } from "../core/tools/results.ts";
import type { OpenedSite } from "./live-site.ts";
import { serverInfoOf } from "./server-card.ts";

/**
 * A site's tools as an MCP server. One that outlives a request is given `reopen`, and follows redeploys with it.
 * This is the SDK's low-level server, as the other would check inputs itself and word the errors its own way.
 */
export function createServer(opened: OpenedSite, reopen?: (signal: AbortSignal) => Promise<Site>): Server {
  const server = new Server(serverInfoOf(opened.manifest), {
    capabilities: { tools: { listChanged: reopen !== undefined } },
  });
  let site: Site = opened;

  server.setRequestHandler("tools/list", async (_request, { mcpReq: { signal } }) => {
    if (reopen) site = await reopen(signal);
    return { tools: site.tools as object[] as Tool[] };
  });

  server.setRequestHandler("tools/call", async ({ params }, { mcpReq: { signal } }) => {
    if (reopen) {
      const listed = JSON.stringify(site.tools);
      site = await reopen(signal);
      if (JSON.stringify(site.tools) !== listed) await server.sendToolListChanged();
    }
    const result = await site.call(params.name, params.arguments, { signal }).catch((error: unknown) => {
      // The protocol makes an unknown tool an error of its own, unlike a tool's failure.
      throw error instanceof SitehandError
        ? new ProtocolError(ProtocolErrorCode.InvalidParams, error.message)
        : error;
    });
    return {
      content: [{ type: "text", text: JSON.stringify(result) }],
      structuredContent: result,
      ...(isErrorResult(result) && { isError: true }),
    };
  });

  return server;
}
