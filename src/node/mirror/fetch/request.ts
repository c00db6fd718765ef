import { type Dispatcher, EnvHttpProxyAgent, fetch } from "undici";
import { RELEASE } from "../../../pipeline/entry.ts";
import { proxyOptions } from "../../http/proxy.ts";

/** The name that robots.txt and `X-Robots-Tag` can address us by. */
export const AGENT = "sitehand";

/** How long a host may stay silent, before its answer or within it. */
const SILENCE_MS = 20_000;

export type HeaderList = [name: string, value: string][];

/** Makes one request. A redirect is given back as it is, so that the caller decides where requests go. */
export type Send = (
  url: string,
  options: { signal: AbortSignal; method?: "GET" | "HEAD"; headers?: HeaderList },
) => Promise<Response>;

/** Sends requests under our name, through the proxy that the environment names. Only `origin` gets the user's headers. */
export function senderWith(origin: string, userHeaders: HeaderList): Send {
  const dispatcher = new EnvHttpProxyAgent({
    ...proxyOptions(),
    headersTimeout: SILENCE_MS,
    bodyTimeout: SILENCE_MS,
  }).compose(keepRobotsTagsApart);
  return (url, { signal, method, headers = [] }) => {
    const all = new Headers([["User-Agent", `${AGENT}/${RELEASE} (documentation mirror)`], ...headers]);
    const own = url.startsWith(`${origin}/`) ? userHeaders : [];
    for (const [name] of own) all.delete(name);
    for (const [name, value] of own) all.append(name, value);
    // In its default mode fetch adds `Cache-Control: no-cache` to a conditional request, and Express then never says 304.
    const cache = "no-cache";
    const response = fetch(url, { dispatcher, signal, method, headers: [...all], redirect: "manual", cache });
    return response as Promise<unknown> as Promise<Response>;
  };
}

/**
 * fetch joins repeated headers with commas. A plain "noindex" after "googlebot: nofollow" would then seem to be for
 * that robot alone, so this says before each one that it starts anew.
 */
const keepRobotsTagsApart: Dispatcher.DispatcherComposeInterceptor = (dispatch) => (options, handler) =>
  dispatch(options, {
    onRequestStart: (...args) => handler.onRequestStart?.(...args),
    onResponseData: (...args) => handler.onResponseData?.(...args),
    onResponseEnd: (...args) => handler.onResponseEnd?.(...args),
    onResponseError: (...args) => handler.onResponseError?.(...args),
    onResponseStart(controller, status, headers, message) {
      const tags = headers["x-robots-tag"];
      const apart = Array.isArray(tags) ? { ...headers, "x-robots-tag": tags.join(", *:, ") } : headers;
      return handler.onResponseStart?.(controller, status, apart, message);
    },
  });
