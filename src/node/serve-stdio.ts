import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { LiveSite } from "../mcp/live-site.ts";
import { createServer } from "../mcp/server.ts";
import { openSite, sourceOf } from "./open-site.ts";

/** Serves a site's tools on stdin and stdout, until the client closes them. */
export async function serveOnStdio(location: string): Promise<void> {
  // A wrong location is said at once, in the words of the other commands.
  await openSite(location);
  const source = sourceOf(location);
  const live = new LiveSite();
  const site = await live.open(source, new AbortController().signal);
  serveStdio(() => createServer(site, (signal) => live.open(source, signal)));
}
