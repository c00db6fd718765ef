/**
 * `_headers`, `_redirects` and `netlify.toml`. Cloudflare reads the first two as well. Neither host's parser can be
 * used: Cloudflare's is not published, and Netlify's needs Node 22 and misreads a rule that starts with a host's name.
 */
import type { HostRule, RuleFile } from "../../model/site-rule.ts";
import { fieldsOf, itemsOf, textsOf } from "./config-data.ts";
import { leadsToSignIn, refuses, robotsTagRules, routeMatcher, unclear } from "./patterns.ts";

interface NetlifyRedirect {
  from: string;
  to?: string;
  status?: number;
  /** Without it, a file that exists is served in spite of the rule. */
  force: boolean;
  /** The names of its conditions and query parameters, in lower case. */
  conditions: string[];
}

export function readHeadersFile({ text }: RuleFile): HostRule[] {
  let route = "";
  const rules = text.split("\n").flatMap((written) => {
    const line = written.trim();
    if (/^(?:\/|https?:\/\/)/.test(line)) route = line;
    // Cloudflare takes a header away again with `! Name`.
    const [, name, value] = /^([\w-]+)\s*:\s*(.*)$/.exec(line) ?? /^!\s*(\S+)$/.exec(line) ?? [];
    return name && route ? headerRules(route, name, value) : [];
  });
  // Rules apply from the top, so the last one decides.
  return rules.reverse();
}

export function readRedirectsFile({ text }: RuleFile): HostRule[] {
  return text.split("\n").flatMap((line, index) => {
    const [from, ...words] = line.replace(/(?:^|\s)#.*/, "").match(/\S+/g) ?? [];
    if (!from) return [];
    const status = words.find((word) => /^\d{3}!?$/.test(word));
    const redirect = {
      from,
      to: words.find((word) => /^(?:\/|https?:)/.test(word)),
      status: status ? Number.parseInt(status, 10) : undefined,
      force: status?.endsWith("!") ?? false,
      conditions: words.flatMap((word) => /^([\w-]+)=/.exec(word.toLowerCase())?.[1] ?? []),
    };
    return redirectRules(redirect).map((rule) => ({ ...rule, line: index + 1 }));
  });
}

export async function readNetlifyToml({ text, mountIn }: RuleFile): Promise<HostRule[]> {
  const config = (await import("smol-toml")).parse(text);
  const { base, publish } = fieldsOf(config.build);
  const mount = publish ? (mountIn(`${base ?? "."}/${publish}`) ?? mountIn(publish)) : undefined;
  const headers = itemsOf(config.headers).flatMap((block) =>
    Object.entries(fieldsOf(block.values)).flatMap(([name, value]) =>
      headerRules(String(block.for), name, String(value)),
    ),
  );
  const redirects = itemsOf(config.redirects).flatMap(({ from, to, status, force, conditions, query }) =>
    redirectRules({
      from: String(from),
      to: textsOf(to)[0],
      status: status ? Number(status) : undefined,
      force: force === true,
      conditions: Object.keys({ ...fieldsOf(conditions), ...fieldsOf(query) }).map((key) =>
        key.toLowerCase(),
      ),
    }),
  );
  const guards = itemsOf(config.edge_functions)
    .filter((each) => /auth(?!ors?\b)|log-?in|passw|protect/i.test(String(each.function)))
    .map(({ function: name, path }): HostRule => {
      const routes = textsOf(path ?? "/*").map(routeMatcher);
      const matches: HostRule["matches"] = (served) => routes.some((route) => route(served)) && unclear();
      return { list: "edge functions", reason: "restricted", text: String(name), matches };
    });
  return [...headers.reverse(), ...redirects, ...guards].map((rule) => ({ ...rule, mount }));
}

function headerRules(route: string, name: string, value: string | undefined): HostRule[] {
  const rule = { text: route, matches: routeMatcher(route) };
  if (name.toLowerCase() === "basic-auth")
    return [{ ...rule, list: "Netlify passwords", reason: value ? "basic-auth" : undefined }];
  return robotsTagRules([name, value], { ...rule, list: "Netlify headers" }, { replaces: false });
}

function redirectRules({
  from,
  to,
  status = to ? 301 : 200,
  force,
  conditions,
}: NetlifyRedirect): HostRule[] {
  const ruleFor = (route: string, reason?: "restricted"): HostRule => ({
    list: "Netlify redirects",
    reason,
    text: from,
    matches: routeMatcher(route),
  });
  const target = to?.replace(":splat", "*") ?? from;
  // A redirect with a role only sends those who have signed in elsewhere. A rewrite shows them what it leads to.
  if (conditions.includes("role") && (status === 200 || target === from))
    return [from, ...(target.endsWith("*") ? [target] : [])].map((route) => ruleFor(route, "restricted"));
  if (conditions.length > 0) return [];
  if (status === 200 && target === from) return [ruleFor(from)];
  return force && (refuses(status) || leadsToSignIn(to)) ? [ruleFor(from, "restricted")] : [];
}
