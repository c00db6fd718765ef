/** The patterns and the words that several hosts' rules have in common. */
import { decodePath } from "../../../core/paths.ts";
import { robotsDirectivesOf } from "../../model/robots-directives.ts";
import { type HostRule, UnclearRule } from "../../model/site-rule.ts";

export type FileTest = HostRule["matches"];

/** The statuses with which a host refuses a file that it has. */
export function refuses(status: unknown): boolean {
  return /^(?:401|403|404|410|451)$/.test(String(status));
}

/** Whether a redirect or a rewrite leads to a sign-in page, or to a script that asks for a login. */
export function leadsToSignIn(target: unknown): boolean {
  return /(?:^|\/)(?:(?:log|sign)[-_]?in\b(?!-)|(?:auth|protect|gate)[\w-]*\.(?:php|cgi|aspx?)\b)/i.test(
    String(target),
  );
}

export function unclear(): never {
  throw new UnclearRule();
}

/** A test by a host's regular expression. One that JavaScript lacks the syntax for is unclear once it is needed. */
export function regexTest(source: string, ignoresCase = false): (text: string) => boolean {
  // JavaScript would take these for plain letters.
  if (/\\[AZzQhK]|\[\[:/.test(source)) return unclear;
  const plain = source.replace(/\(\?i\)/g, "").replace(/\(\?i:/g, "(?:");
  try {
    const regex = new RegExp(plain.normalize("NFC"), ignoresCase || plain !== source ? "i" : "");
    return (text) => regex.test(text);
  } catch {
    return unclear;
  }
}

function escapeRegex(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}

/** A test by a pattern in which `*` is any text and `?` any character. */
export function wildcardTest(pattern: string): (text: string) => boolean {
  const source = escapeRegex(pattern).replaceAll("\\*", ".*").replaceAll("\\?", ".");
  return regexTest(`^${source.replace(/\\([[\]])/g, "$1")}$`, true);
}

export function anyAddress(test: (address: string) => boolean): FileTest {
  return ({ addresses }) => addresses.some(test);
}

/**
 * A path or a whole URL, in which `*` is any text, `:name` is one part and `{a,b}` is a choice. Where the hosts differ,
 * the wider reading is taken.
 */
export function routeMatcher(route: string): FileTest {
  const [, hostPattern, path = ""] = /^(?:https?:\/\/([^/]*))?\/?(.*)$/s.exec(route) ?? [];
  const isForHost = hostPattern ? routeTest(hostPattern, "[^.]+") : undefined;
  const isForPath = routeTest(`/${decodePath(path)}`, "[^/]+");
  return ({ addresses, host }) => (!isForHost || !host || isForHost(host)) && addresses.some(isForPath);
}

function routeTest(pattern: string, part: string): (text: string) => boolean {
  const source = escapeRegex(pattern.replace(/\/$/, ""))
    .replace(/:[a-z]\w*/gi, part)
    .replace(/\\\{(.*?)\\\}/g, (_, choices: string) => `(?:${choices.replaceAll(",", "|")})`)
    .replace(/\/\\\*$|(?:\\\*)+/g, (star) => (star.startsWith("/") ? "(?:/.*)?" : ".*"));
  return regexTest(`^${source}/?$`, true);
}

/** The rule for a header that is set or, with no value, taken away. Only `X-Robots-Tag` gives one. */
export function robotsTagRules(
  [name, value]: [unknown, unknown],
  rule: Omit<HostRule, "reason">,
  { replaces }: { replaces: boolean },
): HostRule[] {
  if (String(name).toLowerCase() !== "x-robots-tag") return [];
  if (robotsDirectivesOf(String(value ?? "")).noindex) return [{ ...rule, reason: "noindex-header" }];
  return replaces || !value ? [rule] : [];
}
