import { parseUrl } from "../../../core/paths.ts";

/** Whether a Content-Security-Policy lets a page load our scripts, and them fetch, from the site at `root`. */
export function allowsLoader(policy: string, root: string | undefined): boolean {
  const directives = policy
    .toLowerCase()
    .split(";")
    .map((directive) => directive.trim().split(/\s+/));
  const sourcesOf = (...names: string[]): string[] | undefined =>
    names
      .map((name) => directives.find(([each]) => each === name))
      .find(Boolean)
      ?.slice(1);
  const host = parseUrl(root ?? "")?.host;
  const isSite = (source: string): boolean => {
    const named = source.replace(/^https?:\/\/|\/$/g, "");
    if (named.startsWith("*.")) return host?.endsWith(named.slice(1)) ?? false;
    return ["'self'", "*", "https:", "http:", host].includes(named);
  };
  const scripts = sourcesOf("script-src-elem", "script-src", "default-src") ?? ["*"];
  const connections = sourcesOf("connect-src", "default-src") ?? ["*"];
  // With 'strict-dynamic' a browser ignores every source but nonces and hashes.
  return scripts.some(isSite) && !scripts.includes("'strict-dynamic'") && connections.some(isSite);
}
