import type { EnvHttpProxyAgent } from "undici";
import { SitehandError } from "../../core/failure.ts";

/** The settings with which undici uses the proxies that the environment names. It reads `NO_PROXY` by itself. */
export function proxyOptions(): EnvHttpProxyAgent.Options {
  // As curl does, we ask for a tunnel only for https: many proxies allow no other.
  return { httpProxy: proxyIn("http_proxy"), httpsProxy: proxyIn("https_proxy"), proxyTunnel: false };
}

/** The proxy that a variable names. As with curl, "host:port" means http. The value may hold a password, so no message repeats it. */
function proxyIn(lowerCase: string): string | undefined {
  const name = process.env[lowerCase] === undefined ? lowerCase.toUpperCase() : lowerCase;
  const value = process.env[name];
  if (!value) return undefined;
  const url = value.includes("://") ? value : `http://${value}`;
  if (/^(?:https?|socks5?):/i.test(url) && URL.canParse(url)) return url;
  throw new SitehandError(
    `${name} is not a proxy's address; set it to one such as http://proxy.example.com:8080.`,
  );
}
