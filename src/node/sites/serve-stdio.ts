import { setMaxListeners } from "node:events";
import { resolve } from "node:path";
import type { Implementation } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { messageOf, SitehandError } from "../../core/failure.ts";
import { clip } from "../../core/text.ts";
import { type ServedSite, serverFor } from "../../mcp/server.ts";
import { serverInfoOf } from "../../mcp/server-card.ts";
import { RELEASE } from "../../pipeline/entry.ts";
import { explainFailure, isWebUrl } from "../open-site.ts";
import { BuiltSite, type Member } from "./member.ts";
import { MirroredSite, type MirrorSettings } from "./mirrored-site.ts";
import { namesOf } from "./names.ts";
import { oneSite } from "./one-site.ts";
import { severalSites } from "./several-sites.ts";

interface StdioOptions {
  /** With this, a site that has no build is mirrored. */
  mirror?: Omit<MirrorSettings, "signal" | "log">;
  log(line: string): void;
}

/** Serves the sites' tools on stdin and stdout, until the client closes them. */
export async function serveOnStdio(given: string[], { mirror, log }: StdioOptions): Promise<void> {
  const keyOf = (location: string): string =>
    isWebUrl(location) ? location.replace(/\/$/, "") : resolve(location);
  const locations = [...new Map(given.map((location) => [keyOf(location), location])).values()];
  const closed = new AbortController();
  const { signal } = closed;
  // Each site listens to it several times, and past ten listeners Node warns of a leak.
  setMaxListeners(0, signal);
  process.stdin.once("end", () => closed.abort());
  const members = mirror
    ? mirroredSites(locations, { ...mirror, log, signal, refreshesSmall: true })
    : locations.map((location) => new BuiltSite(location));
  const openings = members.map((member) =>
    member.open(signal, Number.POSITIVE_INFINITY).catch((error: unknown) => {
      throw explainFailure(member.location, error);
    }),
  );
  // A mirror takes a while, so the server starts at once. Otherwise it starts when one site has answered.
  if (!mirror)
    await Promise.any(openings).catch(({ errors }: AggregateError) => Promise.reject(joined(errors)));
  const site = locations.length > 1 ? severalSites(members) : oneSite(members[0] as Member);
  const settled = openings.map((opening) =>
    opening.catch((error: unknown) => void (signal.aborted || log(`warning: ${messageOf(error)}`))),
  );
  serveStdio(() => {
    const { server, announce } = serverFor(infoOf(members, locations), site);
    for (const opened of settled) void opened.then(() => announceTools(site, announce, signal));
    return server;
  });
}

/** A location that is neither a folder nor a URL is reported. It ends the command only if no other is left. */
function mirroredSites(locations: string[], settings: MirrorSettings): Member[] {
  const errors: unknown[] = [];
  const members = locations.map((location): Member => {
    try {
      return new MirroredSite(location, settings);
    } catch (error) {
      errors.push(error);
      return { location, manifest: undefined, open: () => Promise.reject(error) };
    }
  });
  if (errors.length === locations.length) throw joined(errors);
  return members;
}

function joined(errors: unknown[]): Error {
  return new SitehandError(errors.map(messageOf).join("\n"));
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

function infoOf([first, second]: Member[], locations: string[]): Implementation {
  if (first?.manifest && !second) return serverInfoOf(first.manifest);
  return { name: "sitehand", version: RELEASE, title: clip(namesOf(locations).join(", "), 100) };
}
