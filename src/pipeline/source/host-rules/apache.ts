/** Apache's `.htaccess`, which counts for its folder and all below it. */
import { posix } from "node:path";
import type { HostRule, RuleFile } from "../../model/site-rule.ts";
import { accessRules } from "./apache-access.ts";
import { environmentOf } from "./apache-environment.ts";
import { type Environment, expressionOf } from "./apache-expressions.ts";
import { redirectRules, rewriteRules, rewritesIn } from "./apache-rewrite.ts";
import { type Directive, forReading, named, parseDirectives } from "./apache-syntax.ts";
import { regexTest, robotsTagRules, unclear, wildcardTest } from "./patterns.ts";
import { allOf, anyOf, type Condition, not, rulesWhere } from "./visitor.ts";

export function readHtaccess({ text, folder }: RuleFile): HostRule[] {
  const top = forReading(parseDirectives(text));
  const env = environmentOf(top, folder);
  const rulesIn = (directives: Directive[], scope: Condition, rank: number): HostRule[] => {
    const own = [
      ...accessRules(directives, scope, env),
      ...rewritesIn(directives, env, folder).flatMap((each) => rewriteRules(each, scope)),
      ...redirectRules(directives, scope),
      ...named(directives, /^header$/)
        .reverse()
        .flatMap((each) => headerRules(each, scope, env)),
    ];
    // Apache applies all folders' own directives, then their `<Files>`, then their `<If>`. The last one decides.
    const inner = sectionsIn(directives)
      .reverse()
      .flatMap(([{ name, children = [] }, condition]) =>
        rulesIn(forReading(children), allOf([scope, condition]), rank + (name.startsWith("files") ? 1 : 2)),
      );
    return [...inner, ...own.map((rule) => ({ ...rule, rank }))];
  };
  return rulesIn(top, ({ file }) => Number(file.startsWith(folder)), 0);
}

/** Each section with the condition under which it counts. */
function sectionsIn(directives: Directive[]): [Directive, Condition][] {
  let earlier: Condition[] = [];
  return directives
    .filter(({ name, children }) => children && !name.startsWith("require"))
    .map((section) => {
      const { name, args } = section;
      if (name.startsWith("files")) {
        const pattern = args.at(-1) ?? "";
        const test = name === "filesmatch" || args[0] === "~" ? regexTest(pattern) : wildcardTest(pattern);
        return [section, ({ file }) => Number(test(posix.basename(file)))];
      }
      if (!/^(?:if|elseif|else)$/.test(name)) return [section, unclear];
      if (name === "if") earlier = [];
      const own = name === "else" ? [] : [expressionOf(args.join(" "))];
      const condition = allOf([not(anyOf(earlier)), ...own]);
      earlier = [...earlier, ...own];
      return [section, condition];
    });
}

function headerRules({ args, text, line }: Directive, scope: Condition, env: Environment): HostRule[] {
  const [action = "", name, ...rest] = args.filter((word) => !/^(?:always|onsuccess|early)$/i.test(word));
  const [, kind, test = ""] = /^(env|expr)=(.*)/is.exec(rest.at(-1) ?? "") ?? [];
  const holds = kind ? allOf([scope, kind === "env" ? env(test) : expressionOf(test)]) : scope;
  const value = /^unset$/i.test(action) ? undefined : rest[0];
  const rule = { list: "Apache headers", text, line, matches: () => true };
  return robotsTagRules([name?.replace(/:$/, ""), value], rule, { replaces: /^set$/i.test(action) }).flatMap(
    (each) => rulesWhere(holds, each),
  );
}
