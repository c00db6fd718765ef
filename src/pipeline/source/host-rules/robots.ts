import type { HostRule, RuleFile } from "../../model/site-rule.ts";
import { matchesRule, parseRobotsTxt } from "../robots/robots-txt.ts";

/** The rules that a `robots.txt` has for all robots. Its groups for single robots are not about a site's own tools. */
export function readRobotsTxt({ text }: RuleFile): HostRule[] {
  return parseRobotsTxt(text).rules.map((rule) => ({
    list: "robots.txt",
    reason: rule.allows ? undefined : "robots-txt",
    text: `${rule.allows ? "Allow" : "Disallow"}: ${rule.pattern}`,
    line: rule.line,
    // Many sites disallow `/*.html` or `/*/index.html` only to keep second addresses out of search engines. So a rule
    // counts for another address of a page only if it names that very address, and never for the home page.
    matches: ({ addresses, mount }) =>
      matchesRule(rule, addresses[0]) ||
      (!rule.allows && addresses[0] !== mount && addresses.includes(rule.pieces.join("*"))),
  }));
}
