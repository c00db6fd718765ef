import type { Implementation } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { messageOf } from "../../core/failure.ts";
import { type ServedSite, serverFor } from "../../mcp/server.ts";
import { serverInfoOf } from "../../mcp/server-card.ts";
import { RELEASE } from "../../pipeline/entry.ts";
import { shortList } from "../sites/describe-sites.ts";
import { sharedSignal } from "../sites/waiting.ts";
import { type GatheredSources, type GatherSettings, gatherSources, joinedError } from "./gather.ts";
import type { GivenSources } from "./given.ts";

/** Serves the sources' tools on stdin and stdout, until the client closes them. */
export async function serveOnStdio(
  given: GivenSources,
  settings: Omit<GatherSettings, "signal">,
): Promise<void> {
  const { log } = settings;
  const closed = new AbortController();
  const signal = sharedSignal(closed.signal);
  const gathered = await gatherSources(given, { ...settings, signal, refreshesSmall: true });
  const { site, members, project, openings } = gathered;
  // The server goes on, as an install may follow. Until then, each call gives this error too.
  if (project?.problem) log(`${members.length > 0 ? "warning" : "error"}: ${project.problem.message}`);
  process.stdin.once("end", () => {
    if (project?.problem && members.length === 0) process.exitCode = 1;
    closed.abort();
  });
  // A mirror takes a while, so the server starts at once. Otherwise it starts when one site has answered.
  if (!settings.mirrors)
    await Promise.any(openings).catch(({ errors }: AggregateError) => Promise.reject(joinedError(errors)));
  const settled = openings.map((opening) =>
    opening.catch((error: unknown) => void (signal.aborted || log(`warning: ${messageOf(error)}`))),
  );
  serveStdio(() => {
    const { server, announce } = serverFor(infoOf(gathered), site);
    for (const opened of settled) void opened.then(() => announceTools(site, announce, signal));
    return server;
  });
  void project?.start();
}

async function announceTools(
  site: ServedSite,
  announce: () => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  // The client may have gone by now.
  await site
    .refresh?.(signal)
    .then(announce)
    .catch(() => {});
}

function infoOf({ members: [first, second], project, site }: GatheredSources): Implementation {
  if (first?.manifest && !second && !project) return serverInfoOf(first.manifest);
  const title = project ? "Installed packages" : shortList(site.titles ?? [], 100, "en");
  return { name: "sitehand", version: RELEASE, title };
}
