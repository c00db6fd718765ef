import {
  type Implementation,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type Tool,
} from "@modelcontextprotocol/server";
import { SitehandError } from "../core/failure.ts";
import type { Site } from "../core/tools/descriptor.ts";
import { isErrorResult } from "../core/tools/results.ts";
import { instructionsFor } from "./instructions.ts";
import type { OpenedSite } from "./live-site.ts";
import { outputSchemaOf } from "./output-schemas.ts";
import { serverInfoOf } from "./server-card.ts";

/** Tools to serve. If it has `refresh`, then `tools` may change with that or with any call. */
export interface ServedSite extends Site {
  refresh?(signal: AbortSignal): Promise<void>;
  /** The names of its sites, if those are more or better than the server's own title. */
  titles?: string[];
  /** Whether those are the packages that the user's project has installed. */
  isProject?: boolean;
  /** What calls are waiting for at the moment, such as a mirror's first fetch. */
  waitingFor?(): string | undefined;
}

const PROGRESS_EVERY_MS = 1000;

/** A server for one request, with the tools of one build. */
export function createServer(site: OpenedSite): Server {
  return serverFor(serverInfoOf(site.manifest), site).server;
}

/**
 * Tools as an MCP server. `announce` tells the client if they are no longer the ones that it knows.
 * This is the SDK's low-level server, as the other would check inputs itself and word the errors its own way.
 */
export function serverFor(
  info: Implementation,
  site: ServedSite,
): { server: Server; announce(): Promise<void> } {
  const server = new Server(info, {
    capabilities: { tools: { listChanged: site.refresh !== undefined } },
    instructions: instructionsFor(site.titles ?? [info.title ?? info.name], site.isProject),
  });
  let known: string | undefined;

  const announce = async (): Promise<void> => {
    const [before, now] = [known, JSON.stringify(site.tools)];
    if (before === undefined || before === now) return;
    known = now;
    await server.sendToolListChanged();
  };

  server.setRequestHandler("tools/list", async (_request, { mcpReq: { signal } }) => {
    await site.refresh?.(signal);
    known = JSON.stringify(site.tools);
    const tools: object[] = site.tools.map((tool) => ({ ...tool, outputSchema: outputSchemaOf(tool.name) }));
    return { tools: tools as Tool[] };
  });

  server.setRequestHandler("tools/call", async ({ params }, { mcpReq: { signal, notify } }) => {
    const progressToken = params._meta?.progressToken;
    let progress = 0;
    // The count is of seconds, as the protocol wants a number that only grows, and a mirror's stages each start at 0.
    const reporting = setInterval(() => {
      const message = site.waitingFor?.();
      if (progressToken === undefined || message === undefined) return;
      const report = { progressToken, progress: ++progress, message };
      // The client may have gone by now.
      notify({ method: "notifications/progress", params: report }).catch(() => {});
    }, PROGRESS_EVERY_MS);
    try {
      const result = await site.call(params.name, params.arguments, { signal });
      return {
        content: [{ type: "text", text: JSON.stringify(result) }],
        structuredContent: result,
        ...(isErrorResult(result) && { isError: true }),
      };
    } catch (error) {
      // The protocol makes an unknown tool an error of its own, unlike a tool's failure.
      throw error instanceof SitehandError
        ? new ProtocolError(ProtocolErrorCode.InvalidParams, error.message)
        : error;
    } finally {
      clearInterval(reporting);
      await announce();
      known ??= JSON.stringify(site.tools);
    }
  });

  return { server, announce };
}
