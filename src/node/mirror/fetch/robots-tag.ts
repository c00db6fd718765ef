import { AGENT } from "./request.ts";

export interface RobotsRules {
  noindex?: true;
  nofollow?: true;
}

/** Rules that have a colon of their own, so that their name is not a robot's. */
const RULE_WITH_VALUE = /^(?:max-|unavailable_after$)/;

/**
 * What an `X-Robots-Tag` header or a robots meta tag asks of us. In "googlebot: noindex, nofollow" both rules
 * are for that robot alone.
 */
export function robotsRulesOf(value: string): RobotsRules {
  const rules: RobotsRules = {};
  let isForUs = true;
  for (const part of value.toLowerCase().split(",")) {
    const [, name, rule = ""] = /^\s*(?:([a-z*][\w*-]*)\s*:)?(.*)$/s.exec(part) ?? [];
    if (name && RULE_WITH_VALUE.test(name)) continue;
    if (name) isForUs = name === AGENT || name === "*";
    const words = isForUs ? rule.split(/\s+/) : [];
    if (words.includes("noindex") || words.includes("none")) rules.noindex = true;
    if (words.includes("nofollow") || words.includes("none")) rules.nofollow = true;
  }
  return rules;
}
