/** `vercel.json`: its headers, its redirects for those who have not signed in, and its `routes`. */
import type { HostRule, RuleFile } from "../../model/site-rule.ts";
import { type ConfigFields, fieldsOf, itemsOf, parseJson } from "./config-data.ts";
import {
  anyAddress,
  type FileTest,
  leadsToSignIn,
  refuses,
  regexTest,
  robotsTagRules,
  unclear,
} from "./patterns.ts";

export async function readVercelJson({ text, mountIn }: RuleFile): Promise<HostRule[]> {
  const config = parseJson(text);
  // Vercel itself reads a `source` with this release of the library.
  const { pathToRegexp } = await import("path-to-regexp");
  const sourceTest = (source: string): ((address: string) => boolean) => {
    try {
      const regex = pathToRegexp(source, [], { strict: true, sensitive: true, delimiter: "/" });
      return (address) => regex.test(address) || regex.test(encodeURI(address));
    } catch {
      return unclear;
    }
  };
  const ruleOf = (entry: ConfigFields, list: string): HostRule => {
    const pattern = String(entry.src ?? entry.source);
    const isFor = anyAddress(entry.src ? regexTest(`^(?:${pattern})$`, true) : sourceTest(pattern));
    const matches: FileTest = (served) => isForVisitors(entry, served.host) && isFor(served);
    return { list, text: pattern, matches, mount: mountIn(config.outputDirectory) };
  };
  // The routes after `handle` are only for addresses that have no file.
  const all = itemsOf(config.routes).map(withoutAliases);
  const end = all.findIndex(({ handle }) => handle);
  const routes = all
    .slice(0, end < 0 ? undefined : end)
    .filter(({ methods }) => /GET/i.test(String(methods ?? "GET")));
  const headers = [...itemsOf(config.headers), ...routes].flatMap((entry) =>
    headersOf(entry).flatMap((each) =>
      robotsTagRules(each, ruleOf(entry, "Vercel headers"), { replaces: true }),
    ),
  );
  const access = [...itemsOf(config.redirects), ...routes].flatMap((entry): HostRule[] => {
    if (keepsBack(entry)) return [{ ...ruleOf(entry, "Vercel routes"), reason: "restricted" }];
    const servesFile = entry.src && !(entry.continue ?? entry.status ?? entry.has ?? entry.dest);
    return servesFile ? [ruleOf(entry, "Vercel routes")] : [];
  });
  return [...headers.reverse(), ...access];
}

/** A route may use the names that a redirect has. Its `source` is a regular expression all the same. */
function withoutAliases({ source, destination, statusCode, ...route }: ConfigFields): ConfigFields {
  return { src: source, dest: destination, status: statusCode, ...route };
}

function headersOf({ headers }: ConfigFields): [unknown, unknown][] {
  return Array.isArray(headers)
    ? itemsOf(headers).map(({ key, value }) => [key, value])
    : Object.entries(fieldsOf(headers));
}

function keepsBack({ status, mitigate, missing, dest, destination = dest, headers }: ConfigFields): boolean {
  const target = destination ?? fieldsOf(headers).Location;
  const needsProof = itemsOf(missing).some(
    ({ type, key }) => /^(?:cookie|header)$/.test(String(type)) && !/lang|locale/i.test(String(key)),
  );
  return (
    refuses(status) ||
    fieldsOf(mitigate).action === "deny" ||
    leadsToSignIn(target) ||
    (needsProof && !!target)
  );
}

/** Whether an entry's conditions hold for a visitor who has no cookie, no query and no special header. */
function isForVisitors({ has, missing }: ConfigFields, host: string | undefined): boolean {
  const isHost = ({ value }: ConfigFields): boolean =>
    host !== undefined && typeof value === "string" && regexTest(`^(?:${value})$`, true)(host);
  return (
    itemsOf(has).every(
      (each) => each.type === "host" && (!host || typeof each.value !== "string" || isHost(each)),
    ) && !itemsOf(missing).some((each) => each.type === "host" && isHost(each))
  );
}
