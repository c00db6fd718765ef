import { createMcpHandler } from "@modelcontextprotocol/server";
import { Failure } from "../core/failure.ts";
import { catalogueFor } from "../core/messages/catalogues.ts";
import { fill } from "../core/messages/fill.ts";
import { NOWHERE } from "../core/paths.ts";
import { type Exchange, exchangeOf, type ReadFile } from "./exchange.ts";
import { textResponse, withoutNeedlessBody } from "./http.ts";
import { LiveSite } from "./live-site.ts";
import { siteResponse } from "./pages.ts";
import { createServer } from "./server.ts";
import { serverCard } from "./server-card.ts";

const MAX_BODY_BYTES = 64 * 1024;

export interface HandlerOptions {
  read: ReadFile;
  /** The path that the site is served under, as in `/docs/`. By default the origin's root. */
  base?: string;
}

export type Handler = (request: Request) => Promise<Response>;

/**
 * Serves a built site with its MCP endpoint at `/mcp`, and at `mcp` below its base. Create it once: it keeps what
 * the tools have loaded, up to a fixed size.
 */
export function createHandler({ read, base: given = "/" }: HandlerOptions): Handler {
  if (typeof read !== "function")
    throw new TypeError("createHandler needs { read }: a function that gives a Response for a file's path.");
  const base = new URL(`/${given}/`.replace(/\/+/g, "/"), NOWHERE).pathname;
  const live = new LiveSite();

  const get = async (exchange: Exchange): Promise<Response> => {
    const { request, url, source } = exchange;
    const endpoint = url.pathname.replace(/\/server-card$/, "");
    if (endpoint === url.pathname || !isEndpoint(endpoint, base)) return siteResponse(exchange, live.reader);
    return serverCard((await live.open(source, request.signal)).manifest, url.origin + endpoint);
  };

  return async (request) => {
    const exchange = exchangeOf(request, read, base);
    const reads = request.method === "GET" || request.method === "HEAD";
    try {
      if (isEndpoint(exchange.url.pathname, base)) return await mcpResponse(exchange, live);
      if (reads) return await withoutNeedlessBody(request, await get(exchange));
      return textResponse(405, `The MCP endpoint is ${base}mcp.`, { Allow: "GET, HEAD" });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const message = fill(catalogueFor("en").errors[error.key], { ...error.values });
      return Response.json({ jsonrpc: "2.0", id: null, error: { code: -32603, message } }, { status: 503 });
    }
  };
}

function isEndpoint(path: string, base: string): boolean {
  return path === "/mcp" || path === `${base}mcp`;
}

/** Stateless Streamable HTTP: each request has a server of its own. */
async function mcpResponse({ request, source }: Exchange, live: LiveSite): Promise<Response> {
  const site = await live.open(source, request.signal);
  return createMcpHandler(() => createServer(site), { maxRequestBodySize: MAX_BODY_BYTES }).fetch(request);
}
