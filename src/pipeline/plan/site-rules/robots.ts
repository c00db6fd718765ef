import { decodePath } from "../../../core/paths.ts";
import { type RobotsRule, ruleAgainst } from "../../source/robots/robots-txt.ts";
import type { RuleSet } from "./rule-set.ts";

/** The rules that a `robots.txt` has for all robots. Its groups for single robots are not about a site's own tools. */
export function robotsRules(rules: RobotsRule[]): RuleSet {
  const patternAgainst = (path: string): string | undefined =>
    ruleAgainst(rules, path)?.pattern.replace(/\$$/, "");
  // Many sites disallow `/*.html`, `/*/index.html` or `/*.md` only to keep second addresses out of search engines.
  // So a rule counts for another address of a page only if it names that very address, and never for the home page.
  // For a page's source, it counts if it has no `*`.
  const isNamed = (path: string): boolean => decodePath(patternAgainst(path) ?? "") === decodePath(path);
  return {
    blocks: ({ main, others, source, isHome }) =>
      patternAgainst(main) !== undefined ||
      (!isHome && others.some(isNamed)) ||
      (source !== undefined && patternAgainst(source)?.includes("*") === false),
    withoutRoot({ main }) {
      const rule = ruleAgainst(rules, main);
      return {
        rest: robotsRules(rules.filter((each) => each !== rule)),
        dropped: rule ? [`Disallow: ${rule.pattern}`] : [],
      };
    },
  };
}
