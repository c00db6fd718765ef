/** Stops other sites' pages from reading the preview, by a cross-origin request or by DNS rebinding. */
import { hostname, networkInterfaces } from "node:os";
import { parseUrl } from "../../core/paths.ts";
import { textResponse } from "../../mcp/http.ts";

/** An address or a name as it stands in a URL. */
export function urlHostOf(host: string): string {
  return parseUrl(`http://${host.includes(":") ? `[${host}]` : host}`)?.hostname ?? host;
}

/** Whether listening on `host` means listening on every address. */
export function isWildcard(host: string): boolean {
  return ["0.0.0.0", "[::]"].includes(urlHostOf(host));
}

/** The names that a server listening on `host` answers to. */
export function ownNames(host: string): Set<string> {
  const addresses = (): string[] =>
    Object.values(networkInterfaces()).flatMap((list = []) => list.map(({ address }) => address));
  const others = isWildcard(host) ? [hostname(), ...addresses()] : [];
  return new Set(["localhost", "127.0.0.1", "::1", host, ...others].map(urlHostOf));
}

/** A 403 for a request with a foreign `Host` or `Origin`. Any port will do for `Host`, as it may be forwarded. */
export function refusalOf({ url, headers }: Request, names: Set<string>): Response | undefined {
  const target = new URL(url);
  if (!names.has(target.hostname) || parseUrl(`http://${headers.get("Host")}`)?.host !== target.host)
    return textResponse(403, "This preview does not answer to that Host; name it with --host.");
  if (!headers.has("Origin")) return undefined;
  const origin = parseUrl(headers.get("Origin") ?? "");
  const isOwn = origin?.protocol === "http:" && names.has(origin.hostname) && origin.port === target.port;
  return isOwn ? undefined : textResponse(403, "This preview does not answer pages of another Origin.");
}
