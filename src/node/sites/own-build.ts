import { statSync } from "node:fs";
import { Failure } from "../../core/failure.ts";
import type { Read } from "../../core/reader/read.ts";
import { followRedirects, locationOf } from "../../core/redirects.ts";
import type { HeaderList } from "../mirror/fetch/request.ts";
import { takeSlot } from "../mirror/fetch/slots.ts";
import { resolveLink, Scope } from "../mirror/model/scope.ts";
import { isWebUrl } from "../open-site.ts";
import { BuiltSite } from "./member.ts";

/** The site, if it has a build of its own that can be read. If it is down, the mirror's fetch will say so. */
export async function ownBuildOf(
  location: string,
  headers: HeaderList,
  signal: AbortSignal,
): Promise<BuiltSite | undefined> {
  if (!isWebUrl(location) && !statSync(location).isDirectory()) return undefined;
  const scope = isWebUrl(location) ? new Scope(location) : undefined;
  const site = new BuiltSite(
    location,
    scope && { root: scope.folder, read: await politeReader(scope, headers) },
  );
  try {
    await site.open(signal);
    return site;
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** Reads a deployed site as a mirror would: with the user's headers and proxy, and never from another origin. */
async function politeReader(scope: Scope, headers: HeaderList): Promise<Read> {
  const send = (await import("../mirror/fetch/request.ts")).senderWith(scope.origin, headers);
  return async (path, { signal, version }) => {
    const first = `${scope.folder}${path}${version ? `?v=${version}` : ""}`;
    const answer = await followRedirects(first, async (url) => {
      const release = await takeSlot(new URL(url).host);
      const response = await send(url, { signal }).finally(release);
      const location = locationOf(response);
      const next = location && resolveLink(location, url);
      if (!next || !scope.has(next)) return { answer: response };
      await response.body?.cancel();
      return { next };
    });
    if (!answer) throw new Error("too many redirects");
    return answer;
  };
}
