/** The rewrites and redirects that refuse a file, or that send those without a login elsewhere. */
import type { HostRule } from "../../model/site-rule.ts";
import { type Environment, expressionOf } from "./apache-expressions.ts";
import { type Directive, named } from "./apache-syntax.ts";
import { leadsToSignIn, refuses, regexTest, unclear } from "./patterns.ts";
import { allOf, anyOf, type Condition, conditionOn, MAYBE, not, PROOF, rulesWhere } from "./visitor.ts";

/** A `RewriteRule` with the `RewriteCond`s above it. */
interface ApacheRewrite {
  directive: Directive;
  conditions: Directive[];
  holds: Condition;
}

/** A rule's pattern is matched against the path from `folder`, where its file is. */
export function rewritesIn(directives: Directive[], env: Environment, folder: string): ApacheRewrite[] {
  const pending: Directive[] = [];
  return named(directives, /^rewrite(?:cond|rule)$/).flatMap((directive) => {
    if (directive.name === "rewritecond") {
      pending.push(directive);
      return [];
    }
    const conditions = pending.splice(0);
    const [pattern = ""] = directive.args;
    const test = regexTest(pattern.replace(/^!/, ""), ignoresCase(directive));
    const isFor: Condition = ({ file }) => {
      const path = file.slice(folder.length);
      const paths = [path, path.replace(/(?<=^|\/)index\.html$/, "")];
      return Number(paths.some(test) !== pattern.startsWith("!"));
    };
    return { directive, conditions, holds: allOf([isFor, ...groupsOf(conditions, env)]) };
  });
}

export function rewriteRules({ directive, conditions, holds }: ApacheRewrite, scope: Condition): HostRule[] {
  const { args, text, line } = directive;
  const [rule, target] = [{ list: "RewriteRule", text, line }, args[1]];
  const hasFlag = (pattern: RegExp): boolean => flagsOf(directive).some((flag) => pattern.test(flag));
  const isRefusal =
    hasFlag(/^(?:f|forbidden|g|gone)$/) ||
    flagsOf(directive).some((flag) => refuses(/^r\w*=(.*)/.exec(flag)?.[1]));
  const needsProof = target !== "-" && conditions.some((each) => PROOF.test(each.args[0] ?? ""));
  if (isRefusal || needsProof || leadsToSignIn(target))
    return rulesWhere(allOf([scope, holds]), { ...rule, reason: "restricted" });
  const servesFile = target === "-" && hasFlag(/^(?:l|last|end)$/);
  return servesFile ? rulesWhere(ifClear(allOf([scope, holds])), rule) : [];
}

export function redirectRules(directives: Directive[], scope: Condition): HostRule[] {
  return named(directives, /^redirect(?:match)?$/).flatMap(({ name, args: [status, path], text, line }) => {
    if (!refuses(status) && status?.toLowerCase() !== "gone") return [];
    const start = (path ?? "").normalize("NFC").replace(/\/?$/, "/");
    const test =
      name === "redirect" ? (address: string) => `${address}/`.startsWith(start) : regexTest(path ?? "");
    const isFor: Condition = ({ addresses, mount, file }) => Number(test(addresses[0]) || test(mount + file));
    return rulesWhere(allOf([scope, isFor]), { list: "Redirect", reason: "restricted", text, line });
  });
}

/** An ordinary rewrite never stops a build. If we cannot follow it, it lets nothing through. */
function ifClear(condition: Condition): Condition {
  return (served) => {
    try {
      return condition(served);
    } catch {
      return 0;
    }
  };
}

/** The flag OR joins a condition to the next one. */
function groupsOf(conditions: Directive[], env: Environment): Condition[] {
  const groups: Condition[][] = [[]];
  for (const each of conditions) {
    groups.at(-1)?.push(conditionOf(each, env));
    if (!flagsOf(each).some((flag) => /^or(?:next)?$/.test(flag))) groups.push([]);
  }
  return groups.filter(({ length }) => length > 0).map(anyOf);
}

function conditionOf(directive: Directive, env: Environment): Condition {
  const [template = "", written = ""] = directive.args;
  const pattern = written.replace(/^!/, "");
  const variable = /^%\{ENV:(?!REDIRECT_)(.*)\}$/i.exec(template)?.[1];
  let condition: Condition;
  if (template === "expr") condition = expressionOf(pattern);
  // We ask only about files that exist. Any other file, such as one in a cache, is taken to be missing.
  else if (/^-[a-z]$/i.test(pattern))
    condition = () => Number(/^-[fs]$/i.test(pattern) && /(?:_FILENAME|REQUEST_URI)\}$/.test(template));
  // We do not know a variable's value, so one that is set for some paths leaves the rule unclear there.
  else if (variable) condition = (served) => (env(variable)(served) === 1 ? unclear() : MAYBE);
  else if (/^(?:[<>]|-(?:eq|ne|[gl][et]))/.test(pattern)) condition = () => MAYBE;
  else if (pattern.startsWith("="))
    condition = conditionOn(template, (text) => text === pattern.slice(1).replace(/^""$/, ""));
  else condition = conditionOn(template, regexTest(pattern, ignoresCase(directive)));
  return written.startsWith("!") ? not(condition) : condition;
}

function flagsOf({ args }: Directive): string[] {
  return args[2]?.toLowerCase().match(/[^[\],\s]+/g) ?? [];
}

function ignoresCase(directive: Directive): boolean {
  return flagsOf(directive).some((flag) => flag === "nc" || flag === "nocase");
}
