import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { messageOf, SitehandError } from "../../core/failure.ts";
import { NOWHERE } from "../../core/paths.ts";
import { handlerWith } from "../../mcp/handler.ts";
import { textResponse } from "../../mcp/http.ts";
import { INSPECTOR_PATH, inspectorRoute } from "../inspector/routes.ts";
import { isWebUrl, manifestAt, openSite, sourceOf } from "../open-site.ts";
import { isWildcard, ownNames, refusalOf, urlHostOf } from "./guard.ts";
import { staticFiles } from "./static-files.ts";

export interface ServeOptions {
  dir: string;
  /** By default, any free port. */
  port?: number;
  host?: string;
  /** The config file whose options tell the inspector why a page was left out. By default, the usual one. */
  config?: string;
}

export interface Preview {
  /** The URL of the site's root, with its base. It ends in a slash. */
  url: string;
  inspectorUrl: string;
  close(): Promise<void>;
}

/** Answers a request, or gives `undefined` to leave it to the next route. */
type ServerRoute = (request: Request) => Response | undefined | Promise<Response | undefined>;

/** Serves a built site, with its MCP endpoint, until it is closed. */
export async function serve({ dir, port = 0, host = "127.0.0.1", config }: ServeOptions): Promise<Preview> {
  const base = await baseOf(dir);
  const names = ownNames(host);
  const site = handlerWith({ read: staticFiles(resolve(dir), base), base }, sourceOf(dir).pagefind);

  // What comes before the site, in order.
  const routes: ServerRoute[] = [(request) => refusalOf(request, names), inspectorRoute(dir, base, config)];

  const respond = async (request: Request): Promise<Response> => {
    for (const route of routes) {
      const response = await route(request);
      if (response) return response;
    }
    return site(request);
  };
  const server = createServer(
    getRequestListener(
      (request) => respond(request).catch((error: unknown) => textResponse(500, messageOf(error))),
      { overrideGlobalObjects: false },
    ),
  );
  await listen(server, port, host);
  const origin = `http://${isWildcard(host) ? "localhost" : urlHostOf(host)}:${(server.address() as AddressInfo).port}`;
  return {
    url: origin + base,
    inspectorUrl: origin + INSPECTOR_PATH,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** The path that the site was built for. Throws if there is no build in `dir`. */
async function baseOf(dir: string): Promise<string> {
  if (isWebUrl(dir)) throw new SitehandError(`${dir} is a URL; name the folder that holds the built site.`);
  await openSite(dir);
  const { site } = await manifestAt(dir);
  return new URL(site.root ?? "/", NOWHERE).pathname;
}

async function listen(server: Server, port: number, host: string): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const advice: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use; stop what is using it, or choose another with --port.`,
      EACCES: `Port ${port} needs more rights than you have; choose one above 1023 with --port.`,
    };
    const otherwise = `Could not listen on ${host} (${messageOf(cause)}); give --host an address of this machine.`;
    throw new SitehandError(advice[(cause as NodeJS.ErrnoException).code ?? ""] ?? otherwise, { cause });
  }
}
