import { type Read, readOverHttp } from "../core/reader/read.ts";
import { proxyOptions } from "./http/proxy.ts";

/**
 * Reads a deployed site. The way to a login page often fails for a client without cookies, as a loop or on a host
 * that only the company's network reaches. Then this gives the redirect itself, so that the error can name it.
 */
export function readUrl(root: string): Read {
  const send = proxiedFetch();
  const [following, stopping] = [readOverHttp(root, undefined, send), readOverHttp(root, "manual", send)];
  return (path, options) =>
    following(path, options).catch(async (error: unknown) => {
      const first = await stopping(path, options);
      if (first.headers.has("Location")) return first;
      await first.body?.cancel();
      throw error;
    });
}

/** Node's own `fetch` ignores the proxy variables. The library that heeds them is loaded only if one is set. */
function proxiedFetch(): typeof fetch | undefined {
  const options = proxyOptions();
  if (!options.httpProxy && !options.httpsProxy) return undefined;
  const loading = import("undici").then(({ fetch, EnvHttpProxyAgent }) => ({
    fetch,
    dispatcher: new EnvHttpProxyAgent(options),
  }));
  return async (url, init) => {
    const { fetch, dispatcher } = await loading;
    const response = fetch(String(url), { signal: init?.signal, redirect: init?.redirect, dispatcher });
    return response as Promise<unknown> as Promise<Response>;
  };
}
