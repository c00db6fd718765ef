import { decodePath, NOWHERE } from "../../../core/paths.ts";
import { parseRobots } from "../../source/robots.ts";
import type { RuleSet } from "./rule-set.ts";

/** The rules that a `robots.txt` has for all robots. Its groups for single robots are not about a site's own tools. */
export function robotsRules(lines: string[]): RuleSet {
  const robots = parseRobots(`${NOWHERE}/robots.txt`, lines.join("\n"));
  /** The index of the line that disallows a path. */
  const lineAgainst = (path: string): number | undefined =>
    robots.isAllowed(NOWHERE + path, "*") ? undefined : robots.getMatchingLineNumber(NOWHERE + path, "*") - 1;
  const patternAgainst = (path: string): string | undefined =>
    /:\s*([^\s#$]+)/.exec(lines[lineAgainst(path) ?? -1] ?? "")?.[1];
  // Many sites disallow `/*.html`, `/*/index.html` or `/*.md` only to keep second addresses out of search engines.
  // So a rule counts for another address of a page only if it names that very address, and never for the home page.
  // For a page's source, it counts if it has no `*`.
  const isNamed = (path: string): boolean => decodePath(patternAgainst(path) ?? "") === decodePath(path);
  return {
    blocks: ({ main, others, source, isHome }) =>
      lineAgainst(main) !== undefined ||
      (!isHome && others.some(isNamed)) ||
      (source !== undefined && patternAgainst(source)?.includes("*") === false),
    withoutRoot({ main }) {
      const index = lineAgainst(main) ?? -1;
      const line = lines[index];
      // An empty rule stays in its place, so that the groups around it do not join.
      return {
        rest: robotsRules(line ? lines.with(index, "Disallow:") : lines),
        dropped: line ? [line.trim()] : [],
      };
    },
  };
}
