import { createMcpHandler } from "@modelcontextprotocol/server";
import { inEnglish } from "../core/catalogues.ts";
import { Failure } from "../core/failure.ts";
import { ARD_PATH, CATALOG_PATH } from "../core/format/identity.ts";
import type { RunPagefind } from "../core/pagefind/types.ts";
import { normalBase, parseUrl } from "../core/paths.ts";
import { type Exchange, exchangeOf, type ReadFile } from "./exchange.ts";
import { openToAnyOrigin, textResponse, withoutNeedlessBody } from "./http.ts";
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
export function createHandler(options: HandlerOptions): Handler {
  const handler = handlerWith(options);
  return async (request) =>
    request.method === "POST" && isFromOtherPage(request)
      ? textResponse(403, "This MCP endpoint does not answer pages of another Origin.")
      : handler(request);
}

/** Streamable HTTP asks for this check. A sandboxed frame sends "null". An app or an extension has a scheme of its own. */
function isFromOtherPage({ url, headers }: Request): boolean {
  if (!headers.has("Origin") || headers.get("Sec-Fetch-Site") === "same-origin") return false;
  const origin = parseUrl(headers.get("Origin") ?? "");
  return !origin || (/^https?:$/.test(origin.protocol) && origin.host !== new URL(url).host);
}

/** As `createHandler`. The preview of a local folder may also run that site's Pagefind. */
export function handlerWith({ read, base: given = "/" }: HandlerOptions, pagefind?: RunPagefind): Handler {
  if (typeof read !== "function")
    throw new TypeError("createHandler needs { read }: a function that gives a Response for a file's path.");
  const base = normalBase(given);
  const live = new LiveSite();

  return async (request) => {
    try {
      const response = await route(exchangeOf(request, read, base, pagefind), base, live);
      return isRead(request) ? await withoutNeedlessBody(request, response) : response;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const hint =
        error.key === "notBuilt" ? ` If the site is not under ${base}, give createHandler its base.` : "";
      const message = inEnglish(error) + hint;
      return Response.json({ jsonrpc: "2.0", id: null, error: { code: -32603, message } }, { status: 503 });
    }
  };
}

async function route(exchange: Exchange, base: string, live: LiveSite): Promise<Response> {
  const { request, url } = exchange;
  const isEndpoint = (path: string): boolean => path === "/mcp" || path === `${base}mcp`;
  const isCard = isEndpoint(/^(.*)\/server-card$/.exec(url.pathname)?.[1] ?? "");
  if (isCard || [ARD_PATH, CATALOG_PATH].some((path) => url.pathname === base + path)) {
    if (request.method === "OPTIONS") return openToAnyOrigin(new Response(null, { status: 204 }));
    if (isRead(request))
      return openToAnyOrigin(await (isCard ? cardResponse : catalogResponse)(exchange, live));
  }
  if (!isRead(request)) {
    if (isEndpoint(url.pathname)) return mcpResponse(exchange, live);
    return textResponse(405, `This site's MCP endpoint is ${base}mcp.`, { Allow: "GET, HEAD" });
  }
  if (!isEndpoint(url.pathname)) return siteResponse(exchange, live.reader);
  // A stateless server does not use GET. So if the site has a page named "mcp", visitors can still open it.
  const wantsStream = request.headers.get("Accept")?.includes("text/event-stream");
  const page = wantsStream ? undefined : await siteResponse(exchange, live.reader);
  if (page && page.status !== 404) return page;
  await page?.body?.cancel();
  return textResponse(405, "This is an MCP endpoint; give its URL to an MCP client.", { Allow: "POST" });
}

function isRead({ method }: Request): boolean {
  return method === "GET" || method === "HEAD";
}

async function cardResponse({ request, url, source }: Exchange, live: LiveSite): Promise<Response> {
  const { manifest } = await live.open(source, request.signal);
  return serverCard(manifest, url.origin + url.pathname.replace(/\/server-card$/, ""));
}

/** The AI Catalog has a media type of its own, which no host knows. */
async function catalogResponse({ url, readFile }: Exchange): Promise<Response> {
  const file = await readFile(url.pathname);
  const response = new Response(file.body, file);
  if (file.ok && url.pathname.endsWith(CATALOG_PATH))
    response.headers.set("Content-Type", "application/ai-catalog+json");
  return response;
}

/** Stateless Streamable HTTP: each request has a server of its own. */
async function mcpResponse({ request, source }: Exchange, live: LiveSite): Promise<Response> {
  const site = await live.open(source, request.signal);
  return createMcpHandler(() => createServer(site), { maxRequestBodySize: MAX_BODY_BYTES }).fetch(request);
}
